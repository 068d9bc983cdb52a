// The two ways in which a value outlives the page: for one tab, or for all of them.

import { type ReadonlySignal, signal } from "@preact/signals";
import { notify } from "../ui/notices.tsx";
import type { Format } from "./format.ts";
import { t } from "./messages/index.ts";
import { type Trouble, WebRecord } from "./web-record.ts";

function report(trouble: Trouble): void {
  notify({ id: trouble, text: () => t(trouble) });
}

/**
 * Work that belongs to one tab. A reload finds this tab's own, and a new tab or a later visit
 * starts from that which any tab changed last.
 */
export function tabRecord<T>(format: Format<T>): { read(): T | null; write(value: T): void } {
  const own = new WebRecord(() => sessionStorage, format, report);
  const latest = new WebRecord(() => localStorage, format, report);
  return {
    read() {
      const kept = own.read();
      if (kept !== null) return kept;
      const inherited = latest.read();
      if (inherited !== null) own.write(inherited);
      return inherited;
    },
    write(value) {
      own.write(value);
      latest.write(value);
    },
  };
}

export interface SharedValue<T> {
  current: ReadonlySignal<T>;
  /** Applies `change` to what is stored now, so that another tab's changes are kept. */
  update(change: (value: T) => T): void;
}

/** A value that all tabs share, and see change. */
export function sharedValue<T>(format: Format<T>, initial: T): SharedValue<T> {
  const record = new WebRecord(() => localStorage, format, report);
  const current = signal(record.read() ?? initial);
  let isStored = true;
  // While storage is full or blocked, this tab's value is newer than the stored one.
  const newest = () => (isStored && record.read()) || current.peek();
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(format.key)) current.value = newest();
  });
  return {
    current,
    update(change) {
      const value = change(newest());
      isStored = record.write(value);
      current.value = value;
    },
  };
}
