// The saved games, and the ways in for others: a file, a drop, or pasted text.

import { button, byId, element, onPress, redraw, setText, whenChanged } from "./dom.js";
import { formatRemark } from "./remarks.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Entry } from "../state/library.js" */
/** @import { Render } from "./view.js" */

/** Search finds the others. */
const MOST_ROWS = 200;

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createLibraryDialog(commands) {
  const search = byId("library-search", HTMLInputElement);
  const [list, note, undo] = ["library-list", "library-note", "undo-remove"].map((id) => byId(id));
  onPress(byId("open-library"), () => commands.openLibrary());
  onPress(byId("back-up"), () => commands.backUp());
  onPress(undo, () => commands.undoRemove());
  listenForGames(commands);

  /** @type {(entries: Entry[] | "failed" | null, locale: Locale, query: string) => void} */
  const draw = whenChanged((entries, locale, query) => {
    const all = Array.isArray(entries)
      ? entries.map((entry) => ({ entry, ...words(entry, locale) }))
      : [];
    const terms = query.toLowerCase().split(/\s+/);
    const found = all.filter(({ title, facts }) =>
      terms.every((term) => `${title} ${facts}`.toLowerCase().includes(term)),
    );
    redraw(
      list,
      found.slice(0, MOST_ROWS).map((each) => row(each, commands, locale)),
    );
    const count = { shown: Math.min(found.length, MOST_ROWS), count: all.length };
    setText(
      byId("library-count"),
      entries && entries !== "failed"
        ? locale.text("gameCount", count)
        : entries
          ? locale.text("libraryFailed")
          : "",
    );
  });

  let redrawNow = () => {};
  search.addEventListener("input", () => redrawNow());
  return ({ panel, remarks }, locale) => {
    if (panel?.kind !== "library") return;
    redrawNow = () => draw(panel.entries, locale, search.value);
    redrawNow();
    if (!panel.canUndo && document.activeElement === undo) search.focus();
    undo.hidden = !panel.canUndo;
    const restored = remarks.filter(({ kind }) => kind === "restored");
    setText(note, restored.map((remark) => formatRemark(remark, locale)).join(" "));
  };
}

/** @param {Commands} commands */
function listenForGames(commands) {
  const [chooser, pasted] = [
    byId("file-chooser", HTMLInputElement),
    byId("pasted", HTMLTextAreaElement),
  ];
  for (const id of ["choose-file", "restore"]) onPress(byId(id), () => chooser.click());
  chooser.addEventListener("change", () => {
    for (const file of chooser.files ?? []) commands.openFile(file);
    chooser.value = "";
  });
  onPress(byId("open-pasted"), () => commands.openFile(new Blob([pasted.value])));

  const isField = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.matches("input, textarea");
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const receive = (event, data) => {
    const text = isField(event) ? "" : data?.getData("text/plain");
    const files = data?.files.length ? [...data.files] : text ? [new Blob([text])] : [];
    if (files.length > 0) event.preventDefault();
    for (const file of files) commands.openFile(file);
  };
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}

/**
 * @param {Entry} entry
 * @param {Locale} locale
 */
function words({ name, savedAt, summary }, { text, language }) {
  if (!summary) return { title: text("unreadableEntry"), facts: text("unreadableEntryDetail") };
  const { mode, rule, size, moves, result, players } = summary;
  const kind = text(
    mode === "humanVsAi" || mode === "twoPlayers" || mode === "aiVsAi" ? mode : "analysis",
  );
  const facts = [
    name && players,
    new Date(savedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    text("setupSummary", { rule: text(rule), size }),
    text("moveCount", { count: moves }),
    result && (result === "draw" ? text("draw") : text("wins", { side: text(result) })),
  ];
  return { title: name || players || kind, facts: facts.filter(Boolean).join(" · ") };
}

/**
 * @param {{ entry: Entry, title: string, facts: string }} game
 * @param {Commands} commands
 * @param {Locale} locale
 */
function row({ entry, title, facts }, commands, { text }) {
  const open = button(
    "saved-game",
    () => commands.openSaved(entry.id),
    element("b", {}, title),
    " ",
    element("small", {}, facts),
  );
  const rename = button("button quiet", startRenaming, text("rename"));
  rename.hidden = !entry.summary;

  function startRenaming() {
    if (!open.isConnected) return;
    const field = document.createElement("input");
    Object.assign(field, { value: entry.name, placeholder: title, ariaLabel: text("gameName") });
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== "Escape") return;
      event.preventDefault();
      if (event.key === "Escape") field.value = entry.name;
      rename.focus();
    });
    field.addEventListener("blur", () => commands.renameSaved(entry.id, field.value.trim()), {
      once: true,
    });
    open.replaceWith(field);
    field.select();
  }
  return element(
    "li",
    {},
    open,
    rename,
    button("button quiet", () => commands.removeSaved(entry.id), text("remove")),
  );
}
