/** @import { Commands } from "../state/commands.js" */

/**
 * Keys that work anywhere, unless the control with the focus has its own use for them.
 * @param {Commands} commands
 */
export function createShortcuts(commands) {
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ArrowLeft: () => commands.stepBy(-1),
    ArrowRight: () => commands.stepBy(1),
    Home: () => commands.showPly(0),
    End: () => commands.showPly(Infinity),
    Escape: () => commands.dismiss(),
  };

  document.addEventListener("keydown", (event) => {
    const run = keys[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const taken =
      event.target instanceof Element &&
      event.target.closest("select, textarea, input[type=radio], dialog");
    if (
      !run ||
      modified ||
      taken ||
      document.querySelector(":popover-open") ||
      event.defaultPrevented
    )
      return;
    event.preventDefault();
    run();
  });
}
