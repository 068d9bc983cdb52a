import type { Outlook } from "../game.ts";

/** An outlook's words. A proof looks different from an estimate. */
export function Chance({ outlook, words }: { outlook: Outlook; words: string }) {
  return <span class={outlook.winIn === undefined ? "chance" : "chance proven"}>{words}</span>;
}
