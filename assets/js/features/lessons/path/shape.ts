import type { Chapter } from "../lesson.ts";

export const shape: Chapter = {
  id: "shape",
  lessons: [
    {
      id: "open-two",
      steps: [
        {
          task: "makeTwo",
          size: 9,
          black: "e5",
          white: "e6",
          answers: "d5f5d6f6d4f4c5g5c7g7c3g3b5h5b8h8b2h2",
        },
        {
          task: "makeTwo",
          size: 9,
          black: "e5",
          white: "f6",
          answers: "e6d5f5e4d6f4e7c5g5e3c7g3e8b5h5e2b8h2",
        },
        { task: "makeTwo", size: 9, black: "c3", white: "d4", answers: "c4b3d3c2c5e3c6f3" },
        {
          task: "makeTwo",
          size: 9,
          black: "e5d4",
          white: "e4",
          you: "white",
          answers: "d5f5d3f3c6g6c2g2b7h7",
        },
      ],
    },
    {
      id: "double-two",
      steps: [
        { task: "makeDoubleTwo", size: 9, black: "d4f5", white: "e4g7", answers: "e5d5c5d7f2" },
        { task: "makeDoubleTwo", size: 9, black: "e5f7", white: "e6d4", answers: "f5f4c7h5" },
        { task: "makeDoubleTwo", size: 9, black: "d6e4", white: "e5d5", answers: "g6b4" },
        {
          task: "makeDoubleTwo",
          size: 9,
          black: "e5d4g4",
          white: "f6c5",
          you: "white",
          answers: "d6c6e7f8",
        },
      ],
    },
    {
      id: "block-and-build",
      steps: [
        {
          task: "blockAndBuild",
          size: 11,
          black: "f6e5d7d3h6g8g4",
          white: "d4d6e8f5f7g5h5",
          answers: "g6",
        },
        {
          task: "blockAndBuild",
          size: 11,
          black: "f6e7h6g3g4",
          white: "d6g5e4f5h7",
          answers: "g6",
        },
        {
          task: "blockAndBuild",
          size: 11,
          black: "f6g5f5f8e8e5",
          white: "g7h6h4f7d8",
          you: "white",
          answers: "h5",
        },
        {
          task: "blockAndBuild",
          size: 11,
          black: "f6f5e6h4i6g3h6",
          white: "f4i4g4g5g6e3f7",
          answers: "h5",
        },
      ],
    },
    {
      id: "save-your-fours",
      steps: [
        {
          task: "saveFours",
          size: 11,
          black: "f6g7g6e7b4",
          white: "d4e4e6c4",
          you: "white",
          answers: "d5",
        },
        { task: "saveFours", size: 11, black: "f6g4h6h7h5", white: "g5f7e5e6h4", answers: "i6" },
        { task: "calmDefence", size: 11, black: "f6d8e6e7", white: "d7f5g5e5", answers: "d5h5" },
        {
          task: "calmDefence",
          size: 11,
          black: "f6g6d4e5d7",
          white: "d5d6e4g7f3",
          answers: "c6g2",
        },
      ],
    },
    {
      id: "initiative",
      steps: [
        {
          task: "strikeFirst",
          size: 11,
          black: "f6e8e4e7c6",
          white: "g6f5g7d8e6",
          answers: "b7d7",
        },
        {
          task: "strikeFirst",
          size: 11,
          black: "f6d5d4f5h7i6e8e3g8",
          white: "g5e4d6f7h8h6f4g4f9",
          answers: "e5c5j5k4",
        },
        {
          task: "strikeFirst",
          size: 11,
          black: "f6g4f7f3f9d8a2a6",
          white: "d4c4c6i6f5b3b6f8",
          answers: "e7g5",
        },
        {
          task: "blockAndBuild",
          size: 11,
          black: "f6e5d6e4f7h7h5g5",
          white: "d4d5f4e6f8g7g6i5",
          answers: "h6",
        },
      ],
    },
  ],
};
