// Messages that stay beside the board until they are dealt with.

import { signal } from "@preact/signals";
import { Button } from "./button.tsx";
import { t } from "./messages/index.ts";

/** Its words are functions, so that they follow the language. */
export interface Notice {
  /** A later notice with the same id replaces this one. */
  id: string;
  text(): string;
  action?: { label(): string; run(): void };
  /** True if only its action can remove it. */
  stays?: boolean;
}

const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ id }) => id !== notice.id), notice];
}

export function withdrawNotice(id: string): void {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}

export function Notices() {
  return (
    <div id="notices" role="alert">
      {notices.value.map(({ id, text, action, stays }) => (
        <div key={id} class="notice">
          <p>{text()}</p>
          {action && <Button action={{ label: action.label(), run: action.run }} />}
          {!stays && <Button action={{ label: t("gotIt"), run: () => withdrawNotice(id) }} />}
        </div>
      ))}
    </div>
  );
}
