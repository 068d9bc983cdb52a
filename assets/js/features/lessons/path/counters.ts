import type { Chapter } from "../lesson.ts";

export const counters: Chapter = {
  id: "counters",
  lessons: [
    {
      id: "counter-four",
      steps: [
        { task: "blockWithFour", size: 9, black: "g6g7g8h3d6", white: "d5e5f5g9h7", answers: "g5" },
        { task: "blockWithFour", size: 9, black: "b3c3d3d2f4", white: "e4e5e6a3c2", answers: "e3" },
        {
          task: "blockWithFour",
          size: 9,
          black: "c3d4f6i5g8h4",
          white: "f5g5h5e3d3",
          you: "white",
          answers: "e5",
        },
        {
          task: "blockWithFour",
          size: 11,
          black: "f6h5g6d5f8e8e7i7g4e5g3",
          white: "g7f5h6i4d6f7d8h3f3e6j5",
          answers: "g2",
        },
      ],
    },
    {
      id: "beware-counter-four",
      steps: [
        {
          task: "avoidCounter",
          size: 11,
          black: "h6d5e8f8f7g4g8",
          white: "e5e6e7d7f5g6",
          you: "white",
          answers: "e4c8",
          mistake: "b9",
        },
        {
          task: "avoidCounter",
          size: 11,
          black: "e5d5d6f4h7g8i6",
          white: "e7g7f7g3g5e8",
          you: "white",
          answers: "g6c7",
        },
        {
          task: "avoidCounter",
          size: 11,
          black: "f6e3c8d4c3e4d3",
          white: "d6d7e6b6b2b5",
          you: "white",
          answers: "c6b3",
        },
        {
          task: "avoidCounter",
          size: 11,
          black: "d6e8i5e7h6d8g9d9",
          white: "f7g6e5h5f5h4j4",
          you: "white",
          answers: "i4d5",
        },
      ],
    },
  ],
};
