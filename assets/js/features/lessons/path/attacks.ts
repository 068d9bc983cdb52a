import type { Chapter } from "../lesson.ts";

export const attacks: Chapter = {
  id: "attacks",
  lessons: [
    {
      id: "vct",
      steps: [
        { task: "winByThreats", size: 11, black: "f6e8g6d7", white: "g7g8d6e6", answers: "f7f9c6" },
        { task: "winByThreats", size: 11, black: "f6g8e6e7", white: "f5f9f7g6", answers: "d8e8" },
        {
          task: "winByThreats",
          size: 11,
          black: "f6h8f5h7",
          white: "d6g7f7h4",
          answers: "g6h9i8h6",
        },
        {
          task: "winByThreats",
          size: 11,
          black: "f6d5d6i7d2f7",
          white: "h6g5f4e3d7e6",
          answers: "g7d4e7e5",
        },
      ],
    },
    {
      id: "quiet-threat",
      steps: [
        {
          task: "makeQuietThreat",
          size: 9,
          black: "c4d4e4f6",
          white: "b4e5d3g3",
          answers: "f5f3f7",
        },
        {
          task: "makeQuietThreat",
          size: 9,
          black: "d3d4d5f6",
          white: "d2e4e5c3",
          answers: "e6c6g6",
        },
        {
          task: "makeQuietThreat",
          size: 9,
          black: "b6e7d5g2c4",
          white: "c6d6e6f3",
          you: "white",
          answers: "f5f4",
        },
        {
          task: "makeQuietThreat",
          size: 9,
          black: "c7d6e5g5b6",
          white: "b8d5e6e4f6",
          answers: "g6e3g4h6d2g2",
        },
      ],
    },
    {
      id: "long-vct",
      steps: [
        {
          task: "winByThreats",
          size: 11,
          black: "d5g6h4g4i3",
          white: "g8f5e7g3j2",
          answers: "i4f4",
        },
        {
          task: "winByThreats",
          size: 11,
          black: "h4h5e5g8i5",
          white: "e6g5f4d5",
          you: "white",
          answers: "c4",
        },
        {
          task: "winByThreats",
          size: 11,
          black: "f6d8g8g6i5d7",
          white: "h7g5f5h5e6",
          you: "white",
          answers: "h6",
        },
        {
          task: "winByThreats",
          size: 11,
          black: "f6g4g8g6d7",
          white: "d8e8d9d6g7",
          answers: "i6e6h6f5",
        },
      ],
    },
    {
      id: "stop-a-vct",
      steps: [
        {
          task: "stopVct",
          size: 11,
          black: "f6g4d5e3e5",
          white: "b7f4g5e6",
          you: "white",
          answers: "g7d4c3",
        },
        {
          task: "stopVct",
          size: 9,
          black: "e5g4f5d5f6e3",
          white: "f7e6g5d3f8",
          you: "white",
          answers: "d4",
        },
        {
          task: "stopVct",
          size: 9,
          black: "e5d6e6g6e3h4f8",
          white: "g7f4g5g4h6e4",
          you: "white",
          answers: "c5",
        },
        {
          task: "stopVct",
          size: 9,
          black: "e5e4g6d6e7f7f5",
          white: "f4d4d5d3e6d7",
          you: "white",
          answers: "g5",
        },
      ],
    },
  ],
};
