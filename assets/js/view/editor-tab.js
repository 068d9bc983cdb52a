import { RULES, SIZES } from "../state/game.js";
import { byId, radios, setOptions, whenChanged } from "./dom.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Editor } from "../state/editor.js" */
/** @import { Side } from "../state/game.js" */
/** @import { Render } from "./view.js" */

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createEditorTab(commands) {
  const form = byId("editor-form", HTMLFormElement);
  const rule = byId("editor-rule", HTMLSelectElement);
  const size = byId("editor-size", HTMLSelectElement);
  const [brush, toMove] = [radios(form, "brush"), radios(form, "toMove")];
  form.addEventListener("change", () =>
    commands.changeEditor({
      rule: RULES[rule.selectedIndex],
      size: Number(size.value),
      brush: /** @type {Side} */ (brush.value),
      toMove: /** @type {Side} */ (toMove.value),
    }),
  );

  /** @type {(editor: Editor | null, locale: Locale) => void} */
  const draw = whenChanged((editor, { text }) => {
    if (!editor) return;
    setOptions(rule, RULES, text);
    setOptions(size, SIZES, (side) => text("boardSize", { size: side }));
    [rule.value, size.value] = [editor.rule, String(editor.size)];
    [brush.value, toMove.value] = [editor.brush, editor.toMove];
  });
  return ({ editor }, locale) => draw(editor, locale);
}
