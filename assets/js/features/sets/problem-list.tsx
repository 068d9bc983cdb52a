import type { Tab } from "../../shell/feature.ts";
import { t } from "./messages/index.ts";
import type { Problem, ProblemSet } from "./set.ts";
import { problemName, titleOf } from "./words.ts";

interface ListOptions {
  set: ProblemSet;
  index: number;
  choose(index: number): void;
  /** What stands under the set's title. */
  text: string;
  /** What stands at the end of a problem's row. */
  note(problem: Problem): string;
}

export function problemsTab({ set, index, choose, text, note }: ListOptions): Tab {
  const view = (
    <div class="problem-list">
      <p>
        <b>{titleOf(set)}</b>
        {text}
      </p>
      <ol class="rows set-rows">
        {set.problems.map((problem, at) => (
          <li key={at}>
            <button type="button" aria-pressed={at === index} onClick={() => choose(at)}>
              <span>{problemName(problem, at)}</span>
              <small>{note(problem)}</small>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
  return { id: "problems", title: t("problems"), view };
}
