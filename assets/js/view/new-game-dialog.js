import { SIZES } from "../state/game.js";
import { byId, onPress, setOptions } from "./dom.js";

/** @import { Commands } from "../state/commands.js" */
/** @import { Setup } from "../state/game.js" */
/** @import { Render } from "./view.js" */

const CHOICES = /** @type {const} */ (["mode", "humanSide", "rule"]);

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createNewGameDialog(commands) {
  const dialog = byId("new-game-dialog", HTMLDialogElement);
  const form = byId("new-game-form", HTMLFormElement);
  const size = byId("size", HTMLSelectElement);
  /** @param {string} name */
  const radios = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
  const cancel = () => commands.setChoosingGame(false);
  const enableSideChoice = () => {
    byId("side-choice", HTMLFieldSetElement).disabled = radios("mode").value !== "humanVsAi";
  };

  form.addEventListener("change", enableSideChoice);
  onPress(byId("cancel-new-game"), cancel);
  dialog.addEventListener("cancel", cancel);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const choices = Object.fromEntries(CHOICES.map((name) => [name, radios(name).value]));
    commands.startGame(/** @type {Setup} */ ({ ...choices, size: Number(size.value) }));
  });

  return ({ choosingGame, game }, { text }) => {
    if (choosingGame === dialog.open) return;
    if (!choosingGame) {
      dialog.close();
      return;
    }
    // The last game's choices are the offer for the next.
    for (const name of CHOICES) radios(name).value = game[name];
    enableSideChoice();
    setOptions(size, SIZES, (side) => text("boardSize", { size: side }));
    size.value = String(game.size);
    dialog.showModal();
    byId("start").focus();
  };
}
