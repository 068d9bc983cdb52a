import { Controller } from "./controller/controller.js";
import { browser } from "./platform.js";
import { createView } from "./view/view.js";

await new Controller({ ...browser, createView }).start();
