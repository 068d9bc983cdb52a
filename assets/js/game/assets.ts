// Files under assets/ that are fetched when they are first needed.

import { signal } from "@preact/signals";
import type { Rule } from "./game.ts";

/** A file that takes longer than this has stalled. */
const TIMEOUT_MS = 15_000;

/** Rejects if the file is missing. Reading it rejects too if it stalls. */
export async function fetchAsset(path: string): Promise<Response> {
  const response = await fetch(`assets/${path}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

/** Something of which each rule has its own, such as a book. */
export class RuleAssets<T extends object> {
  readonly #all = signal<Partial<Record<Rule, T | "loading" | "failed">>>({});

  constructor(private readonly read: (rule: Rule) => Promise<T>) {}

  get(rule: Rule): T | null {
    const asset = this.#all.value[rule];
    return typeof asset === "object" ? asset : null;
  }

  status(rule: Rule): "loading" | "ready" | "failed" {
    const asset = this.#all.value[rule] ?? "loading";
    return typeof asset === "object" ? "ready" : asset;
  }

  /** Does nothing if it is there, or on its way. One that failed is tried again. */
  fetch(rule: Rule): void {
    if ((this.#all.peek()[rule] ?? "failed") !== "failed") return;
    const set = (asset: T | "loading" | "failed") => {
      this.#all.value = { ...this.#all.peek(), [rule]: asset };
    };
    set("loading");
    this.read(rule).then(set, () => set("failed"));
  }
}
