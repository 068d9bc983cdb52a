// The names under which the player appears in imported games.

import { useId, useRef } from "preact/hooks";
import { isOwnName, names } from "../../shell/player.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "./messages/index.ts";
import { commonNames } from "./store.ts";

function add(name: string): void {
  if (name.trim() && !isOwnName(name)) names.update((old) => [...old, name.trim()]);
}

export function Names() {
  const [id, field] = [useId(), useRef<HTMLInputElement>(null)];
  const remove = (name: string) => names.update((old) => old.filter((each) => each !== name));
  function submit(event: Event): void {
    event.preventDefault();
    add(field.current?.value ?? "");
    field.current?.form?.reset();
  }
  return (
    <>
      <form class="names" onSubmit={submit}>
        <label for={id}>{t("namesHelp")}</label>
        <input
          class="text-field"
          id={id}
          ref={field}
          type="text"
          autocomplete="off"
          maxLength={200}
        />
        <button type="submit" class="button">
          {t("add")}
        </button>
      </form>
      <ul id="own-names">
        {names.current.value.map((name) => (
          <li key={name}>
            <b>{name}</b> <Button quiet action={{ label: t("remove"), run: () => remove(name) }} />
          </li>
        ))}
        {names.current.value.length === 0 &&
          commonNames.value.map((name) => (
            <li key={name}>
              <span>{name}</span>
              <Button quiet action={{ label: t("isMe"), run: () => add(name) }} />
            </li>
          ))}
      </ul>
    </>
  );
}
