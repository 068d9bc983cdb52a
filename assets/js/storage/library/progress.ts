/** How far a long task has got. Restoring counts bytes, and the others count games. */
export interface Progress {
  step: "reading" | "saving" | "backingUp" | "restoring";
  done: number;
  total?: number;
}

export type Report = (progress: Progress) => void;
