import { initSync, search } from "../../../wasm/go_ai.js";
import { serveShares } from "../../engine/serve-shares.js";
import { watchTermination } from "../../engine/termination.js";

const receive = serveShares(
  { initSync, search },
  (message) => postMessage(message),
  watchTermination,
);
addEventListener("message", (event) => receive(event.data));
