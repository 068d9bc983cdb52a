import { Switch } from "../../ui/fields.tsx";
import { closeMenu } from "../../ui/menu.tsx";
import type { Frame } from "../feature.ts";
import { t } from "../messages/index.ts";
import { activities, activity, addressOf, go, pageTitle } from "../navigation.ts";
import { LanguageChoice } from "./language-choice.tsx";

export function Header({ frame }: { frame: Frame | null }) {
  const open = activity.value;
  const listed = activities.value.filter(({ isUnlisted }) => !isUnlisted);
  return (
    <header class="masthead">
      <img src="assets/logo.svg" alt="" width="22" height="22" />
      <h1>{pageTitle()}</h1>
      <p id="setup-summary">{frame?.summary}</p>
      {frame?.toggle && <Switch {...frame.toggle} />}
      <button type="button" id="open-menu" class="button quiet" popovertarget="menu">
        {t("menu")}
      </button>
      <nav id="menu" popover="auto">
        {listed.map(({ id, title }, index) => (
          <a
            key={id}
            class="button quiet"
            href={addressOf(id)}
            aria-current={id === (open?.under ?? open?.id) ? "page" : undefined}
            onClick={(event) => follow(event, id)}
          >
            {index === 0 && open?.frame ? t("title") : title()}
          </a>
        ))}
        <LanguageChoice />
      </nav>
    </header>
  );
}

/** A click with a modifier key is left to the browser, which opens another tab. */
export function follow(event: MouseEvent & { currentTarget: HTMLElement }, id: string): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  closeMenu(event);
  go(id);
}
