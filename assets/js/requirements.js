// Tells a browser that cannot run the game what it lacks. It is a plain script, which such a
// browser can still read, and has its own words, since the catalogues are modules.
(() => {
  // The smallest module with a SIMD instruction.
  const SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
    11,
  ];
  /** @type {Record<string, () => unknown>} */
  const NEEDS = {
    WebAssembly: () => WebAssembly.Module,
    "WebAssembly SIMD": () => WebAssembly.validate(new Uint8Array(SIMD)),
    "Web Workers": () => Worker,
    "JavaScript 2023": () => [].with,
    "HTML dialogs and popovers": () => HTMLDialogElement && "popover" in document.documentElement,
    "CSS 2024": () =>
      CSS.supports("color", "light-dark(red, red)") &&
      CSS.supports("width", "round(down, 1px, 1px)"),
  };
  const missing = Object.keys(NEEDS).filter((name) => {
    try {
      return !NEEDS[name]();
    } catch (_error) {
      return true;
    }
  });
  if (missing.length === 0) return;

  addEventListener("DOMContentLoaded", () => {
    const list = missing.join(", ");
    const message = document.createElement("p");
    message.className = "unsupported";
    message.setAttribute("role", "alert");
    message.textContent = `This browser lacks ${list}. The game needs one from mid-2024 or later.\n此浏览器缺少 ${list}。本游戏需要 2024 年中或更新的浏览器。`;
    document.body.insertBefore(message, document.body.firstChild);
  });
})();
