// The lessons, in the order in which they build on each other.

import type { Chapter, Lesson } from "../lesson.ts";
import { attacks } from "./attacks.ts";
import { counters } from "./counters.ts";
import { doubles } from "./doubles.ts";
import { fours } from "./fours.ts";
import { openings } from "./openings.ts";
import { renju } from "./renju.ts";
import { rules } from "./rules.ts";
import { shape } from "./shape.ts";
import { threats } from "./threats.ts";

export const CHAPTERS: Chapter[] = [
  rules,
  threats,
  doubles,
  fours,
  counters,
  attacks,
  shape,
  renju,
  openings,
];
export const LESSONS: Lesson[] = CHAPTERS.flatMap(({ lessons }) => lessons);
