// The tabs, which on a phone open as a sheet. Which one is open is no part of the game's state.

import { byId, onPress } from "./dom.js";

/** @type {Record<string, number | undefined>} */
const TAB_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function createDetails() {
  createTabs(["engine", "moves", "settings"]);
  createSheet();
}

/** @param {string[]} names */
function createTabs(names) {
  const tabs = names.map((name) => ({ tab: byId(`${name}-tab`), panel: byId(`${name}-panel`) }));

  /** @param {number} chosen */
  function select(chosen) {
    tabs.forEach(({ tab, panel }, index) => {
      tab.setAttribute("aria-selected", String(index === chosen));
      tab.tabIndex = index === chosen ? 0 : -1;
      panel.hidden = index !== chosen;
    });
  }

  tabs.forEach(({ tab }, index) => {
    onPress(tab, () => select(index));
    // A click leaves the focus alone, so that the arrow keys go on stepping through the game.
    tab.addEventListener("mousedown", (event) => event.preventDefault());
    tab.addEventListener("keydown", (event) => {
      const step = TAB_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const next = (index + step + tabs.length) % tabs.length;
      select(next);
      tabs[next].tab.focus();
    });
  });
  select(0);
}

function createSheet() {
  const sheet = byId("details");
  const toggle = byId("open-details");
  const isOpen = () => sheet.classList.contains("open");

  /** @param {boolean} open */
  function setOpen(open) {
    sheet.classList.toggle("open", open);
    toggle.setAttribute("aria-expanded", String(open));
    (open ? sheet : toggle).focus({ preventScroll: true });
  }

  onPress(toggle, () => setOpen(!isOpen()));
  onPress(byId("close-details"), () => setOpen(false));
  sheet.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && isOpen()) setOpen(false);
  });
}
