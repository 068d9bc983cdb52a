// The tabs, which on a phone open as a sheet. Which one is open is no part of the game's state.

import { activityOf } from "../state/game.js";
import { canReview } from "../state/reviewing.js";
import { shownReview } from "../state/state.js";
import { byId, onPress, whenChanged } from "./dom.js";

/** @import { State } from "../state/state.js" */
/** @import { Render } from "./view.js" */

const TABS = ["editor", "openings", "puzzles", "engine", "moves", "review", "settings"];
/** @type {Record<string, number | undefined>} */
const TAB_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @returns {Render} */
export function createDetails() {
  const tabs = createTabs();
  const setSheetOpen = createSheet();

  // What has just begun gets its tab. The editor and a review are nothing without theirs.
  const follow = whenChanged(
    (/** @type {string} */ first, /** @type {string | undefined} */ reviewKey) => {
      tabs.select(reviewKey ? "review" : first);
      setSheetOpen(Boolean(reviewKey) || first === "editor");
    },
  );
  return (state) => {
    const names = tabsOf(state);
    tabs.offer(names);
    follow(names[0], state.editor ? undefined : shownReview(state)?.key);
  };
}

/** @param {State} state */
function tabsOf(state) {
  if (state.editor) return ["editor"];
  const activity = activityOf(state.game);
  if (activity === "puzzle") return ["puzzles", "moves", "settings"];
  if (activity === "explorer") return ["openings", "moves", "settings"];
  return [
    "engine",
    "moves",
    ...(canReview(state) || shownReview(state) ? ["review"] : []),
    "settings",
  ];
}

function createTabs() {
  const parts = TABS.map((name) => ({
    name,
    tab: byId(`${name}-tab`),
    panel: byId(`${name}-panel`),
  }));
  let offered = TABS;
  let selected = "";

  /** @param {string} chosen */
  function select(chosen) {
    selected = chosen;
    for (const { name, tab, panel } of parts) {
      tab.setAttribute("aria-selected", String(name === chosen));
      tab.tabIndex = name === chosen ? 0 : -1;
      panel.hidden = name !== chosen;
    }
  }

  /** @param {string[]} names */
  function offer(names) {
    offered = names;
    for (const { name, tab } of parts) tab.hidden = !names.includes(name);
    if (!names.includes(selected)) select(names[0]);
  }

  for (const { name, tab } of parts) {
    onPress(tab, () => select(name));
    // A click leaves the focus alone, so that the arrow keys go on stepping through the game.
    tab.addEventListener("mousedown", (event) => event.preventDefault());
    tab.addEventListener("keydown", (event) => {
      const step = TAB_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      select(offered[(offered.indexOf(name) + step + offered.length) % offered.length]);
      byId(`${selected}-tab`).focus();
    });
  }
  return { select, offer };
}

/** Returns the function that opens or closes the sheet, and leaves the focus alone. */
function createSheet() {
  const sheet = byId("details");
  const toggle = byId("open-details");
  const isOpen = () => sheet.classList.contains("open");

  /** @param {boolean} open */
  function setOpen(open) {
    sheet.classList.toggle("open", open);
    toggle.setAttribute("aria-expanded", String(open));
  }

  /** @param {boolean} open */
  function go(open) {
    setOpen(open);
    (open ? sheet : toggle).focus({ preventScroll: true });
  }

  onPress(toggle, () => go(!isOpen()));
  onPress(byId("close-details"), () => go(false));
  sheet.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && isOpen()) go(false);
  });
  return setOpen;
}
