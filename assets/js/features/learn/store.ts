import { computed, signal } from "@preact/signals";
import { PROVEN_RULES, standingOf } from "../../game/proofs.ts";
import { progressValue } from "../../storage/progress.ts";
import { tabRecord } from "../../storage/stored.ts";
import {
  type Attempt,
  attemptOf,
  attemptSchema,
  describeAttempt,
  FIRST_MOVE,
  firstReplies,
  isWon,
  mergeProgress,
  progressSchema,
  type Reply,
  replyKey,
  withWin,
} from "./model.ts";

const stored = tabRecord({ key: "gomoku.learn-attempt", version: 1, schema: attemptSchema });

export const progress = progressValue(
  { key: "gomoku.learn", version: 1, schema: progressSchema },
  { won: {} },
  mergeProgress,
);
export const attempt = signal(attemptOf(PROVEN_RULES[0]));
export const rule = computed(() => attempt.value.rule);

export const replies = computed(() =>
  firstReplies(rule.value, standingOf(describeAttempt({ rule: rule.value, moves: [FIRST_MOVE] }))),
);

export function restoreAttempt(): void {
  attempt.value = stored.read() ?? attempt.peek();
}

export function setAttempt(next: Attempt): void {
  if (isWon(next)) progress.update((old) => withWin(old, next));
  stored.write(next);
  attempt.value = next;
}

/** The reply that the player chose, or else the most stubborn one that they have not yet beaten. */
export function dueReply(): Reply | undefined {
  const { won } = progress.current.value;
  return (
    replies.value.find(({ point }) => point === attempt.value.reply) ??
    replies.value.find(({ point }) => !won[replyKey(rule.value, point)]) ??
    replies.value[0]
  );
}
