import { t as gameT } from "../../game/messages/index.ts";
import { OTHER_RULES } from "../../game/other-game.ts";
import type { Frame } from "../../shell/feature.ts";
import { t as shellT } from "../../shell/messages/index.ts";
import { addressOf } from "../../shell/navigation.ts";
import { follow } from "../../shell/views/header.tsx";
import { t } from "./messages/index.ts";

export function GamesPage() {
  return (
    <div class="more-games">
      {OTHER_RULES.map((rule) => (
        <a key={rule} class="card" href={addressOf(rule)} onClick={(event) => follow(event, rule)}>
          <span class={`sample ${rule}`} />
          <h2>{gameT(rule)}</h2>
          <p>{t(rule)}</p>
        </a>
      ))}
    </div>
  );
}

/** Stands in for a game that is on its way, or that could not be fetched. */
export function waitingFrame(hasFailed: boolean): Frame {
  const action = { id: "retry", label: shellT("retry"), run: () => location.reload() };
  return {
    board: <div id="board" />,
    status: hasFailed
      ? { headline: t("notLoaded"), detail: t("notLoadedHelp"), action }
      : { headline: shellT("loading"), isBusy: true },
    summary: "",
    ply: 0,
    players: [],
    actions: [],
    menu: [],
    tabs: [],
  };
}
