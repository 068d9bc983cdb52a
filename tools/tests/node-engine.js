// Importing this gives the page's modules the rules, as loading the engine does in a browser.
import "../node/engine.js";
