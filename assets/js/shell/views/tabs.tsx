import { useState } from "preact/hooks";
import type { Tab } from "../feature.ts";
import { t } from "../messages/index.ts";

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ tabs }: { tabs: Tab[] }) {
  const [chosen, choose] = useState(tabs[0].id);
  const selected = tabs.find(({ id }) => id === chosen) ?? tabs[0];

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const { id } = tabs[(tabs.indexOf(selected) + step + tabs.length) % tabs.length];
    choose(id);
    document.getElementById(`${id}-tab`)?.focus();
  }

  return (
    <section id="details" class="card" aria-label={t("details")}>
      <div role="tablist">
        {tabs.map(({ id, title }) => (
          <button
            key={id}
            type="button"
            id={`${id}-tab`}
            role="tab"
            aria-controls={`${id}-panel`}
            aria-selected={id === selected.id}
            tabIndex={id === selected.id ? 0 : -1}
            onClick={() => choose(id)}
            // A click leaves the focus alone, so that the arrow keys go on stepping through the game.
            onMouseDown={(event) => event.preventDefault()}
            onKeyDown={onKeyDown}
          >
            {title}
          </button>
        ))}
      </div>
      {tabs.map(({ id, view }) => (
        <div
          key={id}
          id={`${id}-panel`}
          role="tabpanel"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          aria-labelledby={`${id}-tab`}
          hidden={id !== selected.id}
        >
          {view}
        </div>
      ))}
    </section>
  );
}
