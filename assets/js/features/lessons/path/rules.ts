import type { Chapter } from "../lesson.ts";

export const rules: Chapter = {
  id: "rules",
  lessons: [
    {
      id: "first-stone",
      steps: [
        { task: "ringedPoint", size: 9, answers: "e5" },
        { task: "ringedPoint", size: 9, black: "e5", white: "e6", answers: "d4" },
        { task: "namedPoint", size: 9, black: "e5d4", white: "e6f6", answers: "g6" },
        { task: "namedPoint", size: 9, black: "e5", you: "white", answers: "f4" },
      ],
    },
    {
      id: "make-five",
      steps: [
        { task: "straightFive", size: 9, black: "c5d5e5f5", white: "b5d6e4f7", answers: "g5" },
        { task: "straightFive", size: 9, black: "d4e4f4g4", white: "h4d5f5e2", answers: "c4" },
        { task: "straightFive", size: 9, black: "e3e4e5e6", white: "e2d4f6g4", answers: "e7" },
        {
          task: "straightFive",
          size: 9,
          black: "d7c5e4f3f5",
          white: "d3d4d5d6",
          you: "white",
          answers: "d2",
        },
      ],
    },
    {
      id: "diagonals",
      steps: [
        { task: "diagonalFive", size: 9, black: "c3d4e5f6", white: "b2d5e4g5", answers: "g7" },
        { task: "diagonalFive", size: 9, black: "d3e4f5g6", white: "h7d4f6e6", answers: "c2" },
        { task: "diagonalFive", size: 9, black: "c7d6e5f4f5", white: "b8d5e6g5e3", answers: "g3" },
        {
          task: "diagonalFive",
          size: 9,
          black: "g3e4e6d5f6c5",
          white: "c7d6e5f4d4",
          you: "white",
          answers: "b8",
        },
      ],
    },
    {
      id: "fill-the-gap",
      steps: [
        { task: "gapFive", size: 9, black: "c5d5f5g5", white: "d6e3f6g4", answers: "e5" },
        { task: "gapFive", size: 9, black: "e2e4e5e6", white: "e7d4f5g3", answers: "e3" },
        { task: "gapFive", size: 9, black: "c3d4f6g7e4", white: "d5f4f5c4e7", answers: "e5" },
        {
          task: "gapFive",
          size: 9,
          black: "b8e4d5f5e6g5",
          white: "c7d6e5g3d4",
          you: "white",
          answers: "f4",
        },
      ],
    },
    {
      id: "six-in-a-row",
      steps: [
        { task: "sixWins", size: 9, black: "b5c5d5f5g5", white: "a5c6d4f6g3", answers: "e5" },
        { task: "sixWins", size: 9, black: "e2e3e5e6e7", white: "e8d5f6d3g4", answers: "e4" },
        {
          task: "exactFive",
          rule: "standard",
          size: 9,
          black: "b7c7d7f7g7c3d3e3f3",
          white: "a7b3c6d4f6g5e5e8h8",
          answers: "g3",
        },
        {
          task: "exactFive",
          rule: "standard",
          size: 9,
          black: "b2b3b4b6b7d3e4g6h7",
          white: "b1h5f2g3c4e6c7f7d4",
          answers: "f5",
        },
      ],
    },
  ],
};
