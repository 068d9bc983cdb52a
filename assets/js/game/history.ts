// Undo and Redo for any immutable value.

export interface History<T> {
  past: T[];
  present: T;
  /** The next to be redone is last. */
  future: T[];
}

const MOST_UNDOS = 200;

export function historyOf<T>(present: T): History<T> {
  return { past: [], present, future: [] };
}

/** Makes `present` one step that Undo takes back. */
export function record<T>(history: History<T>, present: T): History<T> {
  return { past: [...history.past.slice(1 - MOST_UNDOS), history.present], present, future: [] };
}

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [...future, present] };
}

export function redo<T>(history: History<T>): History<T> {
  return reversed(undo(reversed(history)));
}

export function mapHistory<T>(history: History<T>, change: (value: T) => T): History<T> {
  const { past, present, future } = history;
  return { past: past.map(change), present: change(present), future: future.map(change) };
}

function reversed<T>({ past, present, future }: History<T>): History<T> {
  return { past: future, present, future: past };
}
