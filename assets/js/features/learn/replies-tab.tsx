import { BOOK_SIZE } from "../../game/books.ts";
import { t as gameT } from "../../game/messages/index.ts";
import { pointName } from "../../game/points.ts";
import { PROVEN_RULES } from "../../game/proofs.ts";
import { Select } from "../../ui/fields.tsx";
import { t } from "./messages/index.ts";
import { attemptOf, replyKey } from "./model.ts";
import { attempt, progress, replies, rule, setAttempt } from "./store.ts";

const MARKS = { clean: "★", helped: "✓" };

/** White's first replies, the most stubborn first, and which of them the player has beaten. */
export function RepliesTab() {
  const rows = replies.value.map(({ point }) => ({
    point,
    mark: progress.current.value.won[replyKey(rule.value, point)],
  }));
  return (
    <>
      <div class="choices filters">
        <Select
          label={gameT("rule")}
          value={rule.value}
          options={PROVEN_RULES}
          name={gameT}
          onChange={(rule) => setAttempt(attemptOf(rule))}
        />
      </div>
      {rows.length > 0 && (
        <p id="replies-won">
          {t("repliesWon", { won: rows.filter(({ mark }) => mark).length, count: rows.length })}
        </p>
      )}
      <ol class="rows replies" aria-label={t("replies")}>
        {rows.map(({ point, mark }) => (
          <li key={point}>
            <button
              type="button"
              aria-pressed={point === attempt.value.moves[1]}
              onClick={() => setAttempt(attemptOf(rule.value, point))}
            >
              {pointName(point, BOOK_SIZE)}{" "}
              {mark && (
                <span role="img" aria-label={t(mark)} title={t(mark)}>
                  {MARKS[mark]}
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
