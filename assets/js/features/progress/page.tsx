import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { levelName, nearestLevel } from "../../game/levels.ts";
import { formatRating } from "../../game/rating.ts";
import { ratedGames, rating } from "../../shell/player.ts";
import { Button } from "../../ui/button.tsx";
import { lessonsDone, openLesson } from "../lessons/index.ts";
import { openTheme, puzzleRating } from "../puzzles/index.ts";
import { causeName, STUDY } from "../review/index.ts";
import { costliest } from "./insights.ts";
import { t } from "./messages/index.ts";
import { Names } from "./names.tsx";
import { Results } from "./results.tsx";
import { faults, games, isPaused, reviewable, state, watchGames } from "./store.ts";
import { Trend } from "./trend.tsx";

const SHOWN_CAUSES = 3;
const RECENT_GAMES = 10;

export function ProgressPage() {
  useEffect(watchGames, []);
  const hasGames = games.value.length > 0;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="progress-page" tabIndex={0}>
      <Section title={t("rating")}>
        <Ratings />
      </Section>
      <Section title={t("causes")}>
        {hasGames ? <Causes /> : <p class="help">{t(`${state.value}Games`)}</p>}
      </Section>
      <Accuracy />
      {hasGames && (
        <Section title={t("results", { games: games.value.length })}>
          <Results games={games.value} />
        </Section>
      )}
      <Section title={t("names")}>
        <Names />
      </Section>
    </div>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Ratings() {
  const values = ratedGames.value.map(({ rating }) => rating.rating);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const level = levelName(nearestLevel(rating.value.rating));
  return (
    <>
      <dl id="ratings">
        <div>
          <dt>{t("games")}</dt>
          <dd>{values.length > 0 ? formatRating(rating.value) : t("unrated")}</dd>
        </div>
        <div>
          <dt>{t("puzzles")}</dt>
          <dd>{formatRating(puzzleRating())}</dd>
        </div>
        <div>
          <dt>{t("lessons")}</dt>
          <dd>{t("lessonsDone", lessonsDone())}</dd>
        </div>
      </dl>
      <p class="help">{t("ratingHelp", { games: values.length, level })}</p>
      <Trend
        label={t("ratingTrend")}
        values={values}
        range={[100 * Math.floor(low / 100), 100 * Math.floor(high / 100) + 100]}
      />
    </>
  );
}

function Causes() {
  const [done, total] = [faults.value.length, reviewable.value.length];
  const causes = costliest(faults.value).slice(0, SHOWN_CAUSES);
  const pause = { label: t("pause"), pressed: isPaused.value };
  return (
    <>
      <ol id="causes">
        {causes.map(({ cause, times, loss }) => (
          <li key={cause}>
            <p>
              <b>{causeName(cause)}</b>
              <small>{t("cost", { times, points: Math.round((100 * loss) / done) })}</small>
            </p>
            <Button action={{ label: t("lesson"), run: () => openLesson(STUDY[cause][0]) }} />
            <Button action={{ label: t("puzzles"), run: () => openTheme(STUDY[cause][1]) }} />
          </li>
        ))}
      </ol>
      {done === total && causes.length === 0 && <p class="help">{t("noCauses")}</p>}
      <p id="reviewing" class="help">
        {t(done < total ? "reviewing" : "reviewed", { done, total })}
        {done < total && (
          <Button quiet action={{ ...pause, run: () => (isPaused.value = !isPaused.peek()) }} />
        )}
      </p>
    </>
  );
}

function Accuracy() {
  const values = faults.value.flatMap(({ accuracy }) => accuracy ?? []);
  const recent = values.slice(-RECENT_GAMES);
  if (recent.length === 0) return null;
  const percent = Math.round(recent.reduce((sum, value) => sum + value) / recent.length);
  return (
    <Section title={t("accuracy")}>
      <p id="recent-accuracy">{t("recentAccuracy", { percent, games: recent.length })}</p>
      <Trend label={t("accuracyTrend")} values={values} range={[0, 100]} />
    </Section>
  );
}
