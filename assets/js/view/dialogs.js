// Opens and closes the library, Share and the report on a bad file, and fills the last two.

import { button, byId, onPress, setText } from "./dom.js";
import { formatDownload, formatRemark } from "./remarks.js";

/** @import { Commands } from "../state/commands.js" */
/** @import { Render } from "./view.js" */

const DOWNLOADS = {
  "record-downloads": ["sgf", "txt", "psq", "pos"],
  "picture-downloads": ["png", "svg", "gif"],
};

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createDialogs(commands) {
  const dialogs = ["library", "share", "problem"].map((kind) => {
    const dialog = byId(`${kind}-dialog`, HTMLDialogElement);
    dialog.addEventListener(
      "cancel",
      (event) => event.target === dialog && commands.showPanel(null),
    );
    onPress(byId(`close-${kind}`), () => commands.showPanel(null));
    return { kind, dialog };
  });

  onPress(byId("open-share"), () => commands.openShare());
  onPress(byId("open-legal-part"), () => commands.openLegalPart());
  for (const [id, formats] of Object.entries(DOWNLOADS)) {
    byId(id).append(
      ...formats.map((format) =>
        button("button", () => commands.download(format), format.toUpperCase()),
      ),
    );
  }
  const [link, moves] = ["link", "text"].map((name) => {
    const field = byId(`share-${name}`, HTMLTextAreaElement);
    // Where the clipboard is closed to the page, the selection is there to copy by hand.
    onPress(byId(`copy-${name}`), () => {
      field.select();
      navigator.clipboard?.writeText(field.value).catch(() => {});
    });
    return field;
  });

  return ({ panel }, locale) => {
    if (panel?.kind === "share") {
      const address = new URL(panel.link, location.origin + location.pathname).href;
      if (link.value !== address || moves.value !== panel.text)
        [link.value, moves.value] = [address, panel.text];
      setText(byId("share-note"), panel.outcome ? formatDownload(panel.outcome, locale) : "");
    } else if (panel?.kind === "problem") {
      const isPartial = panel.problems.some(({ kind }) => kind === "othersOpened");
      setText(byId("problem-title"), locale.text(isPartial ? "cannotOpenAll" : "cannotOpen"));
      const lines = panel.problems.map((problem) => formatRemark(problem, locale));
      setText(byId("problem"), lines.join("\n"));
      byId("open-legal-part").hidden = panel.legalPart.length === 0;
    }
    for (const { kind, dialog } of dialogs) if (dialog.open && kind !== panel?.kind) dialog.close();
    for (const { kind, dialog } of dialogs)
      if (!dialog.open && kind === panel?.kind) dialog.showModal();
  };
}
