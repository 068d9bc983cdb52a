import { useLayoutEffect, useRef } from "preact/hooks";
import {
  askForPersistence,
  checkPersistence,
  type Entry,
  isPersistent,
} from "../../storage/library/index.ts";
import { Button } from "../../ui/button.tsx";
import { showDialog } from "../../ui/dialog.tsx";
import { chooseFiles, OpenDialog } from "../files/index.ts";
import { clearNotices, downloadBackup, lastBackup, openEntry, say } from "./commands.ts";
import { EditDialog } from "./edit-dialog.tsx";
import { t } from "./messages/index.ts";
import { entries, found, query, state, watchLibrary } from "./model.ts";
import { VirtualList } from "./virtual-list.tsx";
import { describeEntry, formatTime } from "./words.ts";

/** The list is where the player left it, until the search changes. */
let place = { query: "", scrollTop: 0 };

export function LibraryPage() {
  useLayoutEffect(() => {
    void checkPersistence();
    const stop = watchLibrary();
    return () => {
      stop();
      clearNotices();
    };
  }, []);
  return (
    <div class="library">
      <div class="library-top">
        <input
          class="text-field"
          type="search"
          aria-label={t("searchGames")}
          placeholder={t("searchGames")}
          value={query}
          onInput={({ currentTarget }) => (query.value = currentTarget.value)}
        />
        <Button
          action={{ label: t("openGame"), run: () => showDialog(<OpenDialog />), primary: true }}
        />
      </div>
      <Games />
      <Safety />
    </div>
  );
}

function Games() {
  const section = useRef<HTMLElement>(null);
  const { entries: matches, query: answered } = found.value;
  if (place.query !== answered) place = { query: answered, scrollTop: 0 };
  const edit = (entry: Entry) =>
    showDialog(<EditDialog entry={entry} onRemoved={() => section.current?.focus()} />);
  return (
    <section class="library-games card" ref={section} tabIndex={-1} aria-label={t("games")}>
      <Count />
      <VirtualList
        label={t("games")}
        items={matches}
        place={place}
        row={(entry) => <Row entry={entry} onEdit={edit} />}
      />
    </section>
  );
}

function Count() {
  const [count, matches] = [entries.value.length, found.value];
  const isBusy = state.value === "listing" || matches.query !== query.value;
  let text = matches.query.trim()
    ? t("foundCount", { found: matches.entries.length, count })
    : t("gameCount", { count });
  if (state.value === "blocked") text = t("blocked");
  else if (count === 0) text = t(state.value === "listing" ? "listing" : "empty");
  else if (state.value === "listing") text = t("stillListing", { count: text });
  return (
    <p class="library-count" role="status" aria-busy={isBusy}>
      {text}
    </p>
  );
}

function Row({ entry, onEdit }: { entry: Entry; onEdit(entry: Entry): void }) {
  const { title, origin, game } = describeEntry(entry);
  return (
    <>
      <button type="button" class="saved-game" onClick={() => openEntry(entry)}>
        <b>{title}</b> <small>{origin}</small> <small>{game}</small>
      </button>
      <button
        type="button"
        class="button quiet"
        aria-label={t("editGame", { name: title })}
        onClick={() => onEdit(entry)}
      >
        {t("edit")}
      </button>
    </>
  );
}

/** How safe the games are, and the ways to make them safer. */
function Safety() {
  const { madeAt } = lastBackup.current.value;
  const hasGames = entries.value.length > 0;
  const ask = async () => {
    await askForPersistence();
    if (!isPersistent.value) say(() => t("refused"));
  };
  return (
    <div class="library-safety">
      <div>
        {hasGames && isPersistent.value !== null && (
          <p>
            {t(isPersistent.value ? "persistent" : "notPersistent")}{" "}
            {!isPersistent.value && (
              <button type="button" onClick={ask}>
                {t("ask")}
              </button>
            )}
          </p>
        )}
        {hasGames && (
          <p>{madeAt ? t("lastBackup", { date: formatTime(madeAt) }) : t("noBackup")}</p>
        )}
      </div>
      <Button action={{ label: t("backUp"), run: downloadBackup, enabled: hasGames }} />
      <Button action={{ label: t("restore"), run: chooseFiles }} />
    </div>
  );
}
