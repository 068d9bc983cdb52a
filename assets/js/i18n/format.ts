// Numbers and lists in the page's language.

import { computed } from "@preact/signals";
import { language } from "./language.ts";

const compact = computed(
  () => new Intl.NumberFormat(language.value, { notation: "compact", maximumSignificantDigits: 3 }),
);
const lists = computed(() => new Intl.ListFormat(language.value));

/** Such as "1.2M". */
export function formatCount(count: number): string {
  return compact.value.format(Math.round(count));
}

/** Such as "A, B and C". */
export function formatList(items: string[]): string {
  return lists.value.format(items);
}
