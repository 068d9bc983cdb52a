import { CLOCKS } from "../state/clock.js";
import { FIRST_GAME, LEVELS, OPENINGS, SIDES, SIZES, STYLES } from "../state/game.js";
import { gameOf } from "../state/state.js";
import { byId, onPress, radios, setOptions, setText } from "./dom.js";
import { levelName } from "./format.js";

/** @import { Locale } from "../i18n/locale.js" */
/** @import { Commands } from "../state/commands.js" */
/** @import { Player, Setup } from "../state/game.js" */
/** @import { Render } from "./view.js" */

const CHOICES = /** @type {const} */ (["mode", "humanSide", "rule"]);

/**
 * @param {Commands} commands
 * @returns {Render}
 */
export function createNewGameDialog(commands) {
  const dialog = byId("new-game-dialog", HTMLDialogElement);
  const form = byId("new-game-form", HTMLFormElement);
  const [size, opening, clock] = ["size", "opening", "clock"].map((id) =>
    byId(id, HTMLSelectElement),
  );
  const players = {
    ai: createPlayerChoice("ai"),
    black: createPlayerChoice("black"),
    white: createPlayerChoice("white"),
  };
  const cancel = () => commands.setChoosingGame(false);
  let isContinuing = false;

  /** Shows only the choices that mean something. */
  function adapt() {
    const mode = radios(form, "mode").value;
    form.dataset.mode = mode;
    opening.disabled = isContinuing || mode === "aiVsAi";
    opening.options[OPENINGS.indexOf("aiOpens")].hidden = mode !== "humanVsAi";
    if (opening.disabled || opening.selectedOptions[0].hidden) opening.value = "free";
    byId("side-choice", HTMLFieldSetElement).disabled = opening.value !== "free";
  }

  form.addEventListener("change", adapt);
  onPress(byId("cancel-new-game"), cancel);
  dialog.addEventListener("cancel", cancel);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const choices = Object.fromEntries(CHOICES.map((name) => [name, radios(form, name).value]));
    const [black, white] = SIDES.map((side) =>
      players[choices.mode === "aiVsAi" ? side : "ai"].read(),
    );
    const rest = {
      size: Number(size.value),
      opening: opening.value,
      clock: CLOCKS[clock.selectedIndex - 1] ?? null,
    };
    commands.startGame(/** @type {Setup} */ ({ ...choices, ...rest, players: { black, white } }));
  });

  return (state, locale) => {
    const { choosingGame, continuing } = state;
    const { text } = locale;
    if (choosingGame === dialog.open) return;
    if (!choosingGame) {
      dialog.close();
      return;
    }
    // The last game's choices are the offer for the next.
    const last = gameOf(state, "play") ?? FIRST_GAME;
    const offer = continuing
      ? { ...last, ...continuing, humanSide: state.shown?.toMove ?? "black" }
      : last;
    for (const name of CHOICES) radios(form, name).value = offer[name];
    for (const side of SIDES) players[side].show(last.players[side], locale);
    players.ai.show(last.players.white, locale);
    setOptions(size, SIZES, (side) => text("boardSize", { size: side }));
    setOptions(opening, OPENINGS, text);
    const clocks = CLOCKS.map(({ initialMs, incrementMs }) =>
      text("timeControl", { minutes: initialMs / 60_000, seconds: incrementMs / 1000 }),
    );
    setOptions(clock, [text("noClock"), ...clocks], String);
    [size.value, opening.value] = [String(offer.size), offer.opening];
    clock.selectedIndex =
      1 + CLOCKS.findIndex(({ initialMs }) => initialMs === last.clock?.initialMs);

    isContinuing = continuing !== null;
    size.disabled = byId("rule-choice", HTMLFieldSetElement).disabled = isContinuing;
    setText(byId("new-game-title"), text(isContinuing ? "playFromHere" : "newGame"));
    adapt();
    dialog.showModal();
    byId("start").focus();
  };
}

/** @param {string} name */
function createPlayerChoice(name) {
  const [level, style] = ["level", "style"].map((part) =>
    byId(`${name}-${part}`, HTMLSelectElement),
  );
  return {
    /** @returns {Player} */
    read: () => ({ level: Number(level.value), style: STYLES[style.selectedIndex] }),
    /** @type {(player: Player, locale: Locale) => void} */
    show(player, locale) {
      setOptions(level, LEVELS, (number) => `${number} · ${levelName(number, locale)}`);
      setOptions(style, STYLES, locale.text);
      [level.value, style.value] = [String(player.level), player.style];
    },
  };
}
