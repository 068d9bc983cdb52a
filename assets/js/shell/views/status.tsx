import { Button } from "../../ui/button.tsx";
import type { Status } from "../feature.ts";

export function StatusLines({ status }: { status: Status }) {
  const { headline, detail = "", isBusy, link, action } = status;
  return (
    <div class="status-row">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div id="status" role="status" tabIndex={0} class={isBusy ? "busy" : undefined}>
        <p id="headline">{headline}</p>
        <p id="detail">
          {unbroken(detail)}
          {link && (
            <button type="button" class="link" onClick={link.run}>
              {link.label}
            </button>
          )}
        </p>
      </div>
      {action && <Button key={action.id} action={action} />}
    </div>
  );
}

/** Keeps a line's ends, such as "H8–L8", from wrapping at the dash. */
function unbroken(text: string) {
  return text.split(/(\w+–\w+)/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={part} class="unbroken">
        {part}
      </span>
    ),
  );
}
