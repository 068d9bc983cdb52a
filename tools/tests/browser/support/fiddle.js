/**
 * Runs in the page. Makes `count` random actions from `seed`, faster than a driver could, and throws
 * at the first that does harm. A control whose words are in `avoided` is left alone, and one whose
 * words are in `takingBack` may remove a comment. Gives what must not be lost from now on, and a
 * place for a double click.
 */
export async function fiddle({ seed, count, avoided, takingBack }) {
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const pick = (list) => list[below(list.length)];
  const KEYS = ["ArrowLeft", "ArrowRight", "Home", "End", "Escape"];
  const TEXTS = [
    "h8 i9 (h9) j10",
    "h8h8",
    "(;AB[aa]AW[bb];B[];W[cc]C[<b>])",
    "<i>x",
    "#size=9&moves=e5",
  ];
  const CONTROLS = "a, button, select, input, textarea, [role=slider]";

  const read = (area, key) => JSON.parse(area.getItem(key))?.data;
  const studies = () =>
    ["gomoku.analysis", "gomoku.explorer"].map((key) => read(sessionStorage, key));
  const notesIn = (study) => JSON.stringify(study?.tree ?? []).match(/<note \d+>/g) ?? [];
  const wordsOf = (control) => (control.labels?.[0] ?? control).textContent.trim();
  const layer = () => document.querySelector("dialog[open], :popover-open");
  const controls = (shunned) =>
    [...(layer() ?? document).querySelectorAll(CONTROLS)].filter(
      (each) =>
        each.checkVisibility() &&
        !each.matches(":disabled, [aria-disabled=true], [target], [download]") &&
        !shunned.includes(wordsOf(each)),
    );
  const placeOn = (board) => {
    const { left, top, width } = board.getBoundingClientRect();
    return [left, top].map((edge) => edge + (width * (30 + below(40))) / 100);
  };
  const found = { games: new Set(), notes: [], takenBack: [], log: [] };

  /** Gives the words of what it used. */
  function act() {
    const board = layer() ? null : document.getElementById("board");
    const roll = below(100);
    if (board && roll < 35) {
      const [clientX, clientY] = placeOn(board);
      board.dispatchEvent(new MouseEvent("click", { clientX, clientY }));
      return "the board";
    }
    if (board && roll < 40) {
      const key = pick(KEYS);
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      return key;
    }
    const comment = board && roll < 47 && document.getElementById("comment");
    const control = comment || pick(controls(avoided));
    if (!control) {
      layer().hidePopover();
      return "nothing";
    }
    const words = wordsOf(control);
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = below(control.options.length);
      control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control.matches("textarea:not([readonly]), [type=search], [type=text]")) {
      if (control.id === "comment") {
        found.notes.push(`<note ${seed}>`);
        control.value += found.notes.at(-1);
      } else control.value = pick(TEXTS).slice(0, control.type === "search" ? below(2) : undefined);
      control.dispatchEvent(new Event("input", { bubbles: true }));
    } else control.click();
    return words || control.id;
  }

  for (let action = 0; action < count; action++) {
    const [settings, before] = [read(localStorage, "gomoku.settings"), studies()];
    const words = act();
    found.log.push(words);
    // The longer pause lets the AI move.
    await new Promise((resolve) => setTimeout(resolve, action === count >> 1 ? 250 : 4));
    const fail = (fault) => {
      throw new Error(`${fault}, after ${found.log.join(" → ")}`);
    };

    const failure = document.body.textContent.match(
      /.{0,40}(engine failed|引擎出错|undefined|NaN).{0,40}/,
    );
    if (failure) fail(`the page says “${failure[0]}”`);
    const now = read(localStorage, "gomoku.settings");
    const changed = Object.keys(settings).filter((key) => now[key] !== settings[key]);
    if (changed.length > 1) fail(`one action changed the settings ${changed}`);
    for (const [index, study] of studies().entries()) {
      if (!takingBack.includes(words) || study?.id !== before[index]?.id) continue;
      found.takenBack.push(
        ...notesIn(before[index]).filter((note) => !notesIn(study).includes(note)),
      );
    }
    const game = read(sessionStorage, "gomoku.game");
    if (game?.moves.length > 0) found.games.add(game.id);
  }

  const target = pick(
    controls([...avoided, ...takingBack]).filter((each) => each.matches("a, button")),
  );
  target?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = (target ?? document.body).getBoundingClientRect();
  const place = { x: x + width / 2, y: y + height / 2, words: target && wordsOf(target) };
  return { ...found, games: [...found.games], seed, place };
}
