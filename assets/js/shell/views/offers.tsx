import type { Action } from "../../ui/button.tsx";
import { t } from "../messages/index.ts";

/** One quiet line for a newcomer. It needs no answer, and goes when its features offer nothing. */
export function Offers({ offers }: { offers: Action[] }) {
  if (offers.length === 0) return null;
  return (
    <p id="offers">
      {t("newHere")}
      {offers.map(({ id, label, run }) => (
        <button key={id} type="button" class="link" onClick={run}>
          {label}
        </button>
      ))}
    </p>
  );
}
