import { t as gameT } from "../../game/messages/index.ts";
import { openingOf } from "../../game/opening.ts";
import { positionOf } from "../../game/position.ts";
import { openingName } from "../../game/words.ts";
import { Switch } from "../../ui/fields.tsx";
import { closeMenu } from "../../ui/menu.tsx";
import type { Screen } from "../feature.ts";
import { t } from "../messages/index.ts";
import { activities, activity, addressOf, go, screen } from "../navigation.ts";
import { LanguageChoice } from "./language-choice.tsx";

export function Header() {
  const shown = screen.value;
  const listed = activities.value.filter(({ isUnlisted }) => !isUnlisted);
  return (
    <header class="masthead">
      <img src="assets/logo.svg" alt="" width="22" height="22" />
      <h1>{t("title")}</h1>
      <p id="setup-summary">{shown && summaryOf(shown)}</p>
      {shown?.toggle && <Switch {...shown.toggle} />}
      <button type="button" id="open-menu" class="button quiet" popovertarget="menu">
        {t("menu")}
      </button>
      <nav id="menu" popover="auto">
        {listed.map(({ id, title }) => (
          <a
            key={id}
            class="button quiet"
            href={addressOf(id)}
            aria-current={id === activity.value?.id ? "page" : undefined}
            onClick={(event) => follow(event, id)}
          >
            {title()}
          </a>
        ))}
        <LanguageChoice />
      </nav>
    </header>
  );
}

/** A click with a modifier key is left to the browser, which opens another tab. */
function follow(event: MouseEvent & { currentTarget: HTMLElement }, id: string): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  closeMenu(event);
  go(id);
}

function summaryOf({ game, ply }: Screen): string {
  const { opening } = positionOf(game, ply);
  const board = gameT("setupSummary", { rule: gameT(game.rule), size: game.size });
  return opening && !openingOf(game)?.text.startsWith("Swap")
    ? `${board} · ${openingName(opening)}`
    : board;
}
