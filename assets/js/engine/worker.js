import { serve } from "./serve.js";
import { watchTermination } from "./termination.js";

const receive = serve((message) => postMessage(message), watchTermination);
addEventListener("message", (event) => receive(event.data));
