import { useRef } from "preact/hooks";
import { go } from "../../shell/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "./messages/index.ts";
import { openFile } from "./opening.ts";
import { countSolved, sets } from "./store.ts";
import { titleOf } from "./words.ts";

export function SetsPage() {
  const chooser = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) void openFile(file);
    currentTarget.value = "";
  };
  return (
    <section class="card sets">
      <div class="field">
        <h2>{t("title")}</h2>
        <Button action={{ label: t("openFile"), run: () => chooser.current?.click() }} />
        <input ref={chooser} id="set-chooser" type="file" hidden onChange={onChange} />
      </div>
      <p class="help">{t("intro")}</p>
      <ul class="rows set-rows">
        {Object.entries(sets.current.value)
          .reverse()
          .map(([id, set]) => (
            <li key={id}>
              <button type="button" onClick={() => go(`solve/${id}`)}>
                <span>{titleOf(set)}</span>
                <small>
                  {t("solvedCount", { solved: countSolved(set), count: set.problems.length })}
                </small>
              </button>
              <Button action={{ label: t("edit"), run: () => go(`edit-set/${id}`) }} quiet />
            </li>
          ))}
      </ul>
    </section>
  );
}
