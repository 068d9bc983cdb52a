import type { Side } from "../game.ts";
import { t } from "../messages/index.ts";

/** A small stone. With `isNamed`, a screen reader says its colour. */
export function Stone({ side, isNamed }: { side: Side; isNamed?: boolean }) {
  if (!isNamed) return <span class={`stone ${side}`} />;
  return <span class={`stone ${side}`} role="img" aria-label={t(side)} />;
}

/** A colour as one choice among others. */
export function sideOption(side: Side) {
  return (
    <>
      <Stone side={side} />
      {t(side)}
    </>
  );
}
