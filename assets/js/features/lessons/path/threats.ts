import type { Chapter } from "../lesson.ts";

export const threats: Chapter = {
  id: "threats",
  lessons: [
    {
      id: "make-a-four",
      steps: [
        { task: "makeFour", size: 9, black: "c5d5e5", white: "b5d6e3", answers: "f5g5" },
        { task: "makeFour", size: 9, black: "e3e4e5", white: "e2d4f6", answers: "e6e7" },
        { task: "makeFour", size: 9, black: "d4e5f6", white: "g7d5f4", answers: "c3b2" },
        {
          task: "makeFour",
          size: 9,
          black: "c7e4d4g6",
          white: "d6e5f4",
          you: "white",
          answers: "g3h2",
        },
      ],
    },
    {
      id: "block-a-four",
      steps: [
        { task: "blockFour", size: 9, black: "b5d6e4f7", white: "c5d5e5f5", answers: "g5" },
        { task: "blockFour", size: 9, black: "e7d5f4c3", white: "e3e4e5e6", answers: "e2" },
        { task: "blockFour", size: 9, black: "b2d5f4g6", white: "c3d4e5f6", answers: "g7" },
        {
          task: "blockFour",
          size: 9,
          black: "c7d6e5f4e4",
          white: "g3b7b6e7",
          you: "white",
          answers: "b8",
        },
      ],
    },
    {
      id: "split-four",
      steps: [
        { task: "blockSplitFour", size: 9, black: "d6f3g7c4", white: "c5d5f5g5", answers: "e5" },
        { task: "blockSplitFour", size: 9, black: "e7d4f5g2", white: "e2e4e5e6", answers: "e3" },
        { task: "blockSplitFour", size: 9, black: "d5f4c6h6", white: "c3d4f6g7", answers: "e5" },
        {
          task: "blockSplitFour",
          size: 9,
          black: "c7d6e5g3b4",
          white: "b8d5e6g5",
          you: "white",
          answers: "f4",
        },
      ],
    },
    {
      id: "win-first",
      steps: [
        { task: "winFirst", size: 9, black: "c6d6e6f6b4", white: "c4d4e4f4b6", answers: "g6" },
        { task: "winFirst", size: 9, black: "d3d4d5d6f7", white: "f3f4f5f6d2", answers: "d7" },
        { task: "winOrBlock", size: 9, black: "c4d5f7b5e5", white: "f3f4f5f6g8", answers: "f2" },
        { task: "winFirst", size: 9, black: "b3c4e6f7g2", white: "g3g4g5g6d4", answers: "d5" },
      ],
    },
    {
      id: "open-four",
      steps: [
        { task: "makeOpenFour", size: 9, black: "d5e5f5", white: "f4e6f7", answers: "c5g5" },
        { task: "makeOpenFour", size: 9, black: "e4e5e6", white: "d3f4c5", answers: "e7e3" },
        { task: "makeOpenFour", size: 9, black: "d4e5f6", white: "f5d5e6", answers: "g7c3" },
        {
          task: "makeOpenFour",
          size: 9,
          black: "h5d6e3h6",
          white: "c5d5f5",
          you: "white",
          answers: "e5",
        },
      ],
    },
    {
      id: "open-three",
      steps: [
        { task: "makeThree", size: 9, black: "d5e5", white: "e6f3", answers: "c5f5b5g5" },
        { task: "makeThree", size: 9, black: "e4e5", white: "d5f7", answers: "e6e3e7e2" },
        { task: "makeThree", size: 9, black: "d4e5", white: "b2e6", answers: "f6g7" },
        {
          task: "makeThree",
          size: 9,
          black: "d5e5e4",
          white: "c5f5d3",
          answers: "e6e3f3c6e7e2b7g2",
        },
      ],
    },
    {
      id: "block-a-three",
      steps: [
        { task: "blockThree", size: 9, black: "e6d3g7", white: "d5e5f5", answers: "g5c5" },
        { task: "blockThree", size: 9, black: "d5f7g3", white: "e4e5e6", answers: "e7e3" },
        { task: "blockThree", size: 9, black: "d5f4e8", white: "d4e5f6", answers: "g7c3" },
        {
          task: "blockThree",
          size: 9,
          black: "d6e5f4",
          white: "e6d3",
          you: "white",
          answers: "c7g3",
        },
      ],
    },
    {
      id: "split-three",
      steps: [
        { task: "blockSplitThree", size: 9, black: "d6f3g7", white: "c5d5f5", answers: "e5g5b5" },
        { task: "blockSplitThree", size: 9, black: "d5f7g3", white: "e3e5e6", answers: "e4e7e2" },
        { task: "makeSplitThree", size: 9, black: "d5e5", white: "e6f3", answers: "b5g5" },
        {
          task: "blockSplitThree",
          size: 9,
          black: "c3d4f6",
          white: "d5f4",
          you: "white",
          answers: "e5g7b2",
        },
      ],
    },
    {
      id: "closed-three",
      steps: [
        {
          task: "blockRealThree",
          size: 9,
          black: "b7g2c6e2g4d4",
          white: "c7d7e7d3e3f3",
          answers: "g3c3",
        },
        {
          task: "blockRealThree",
          size: 9,
          black: "c2e5h8d8h2a6",
          white: "c3c4c5g4g5g6",
          answers: "g7g3",
        },
        {
          task: "blockRealThree",
          size: 9,
          black: "f4d3d2e6e5b4",
          white: "a2b2c2g4g5g6",
          answers: "g3g7",
        },
        {
          task: "blockRealThree",
          size: 9,
          black: "d8e8f8c5d4e3",
          white: "g8d5c6d7e7",
          you: "white",
          answers: "b6f2",
        },
      ],
    },
    {
      id: "race",
      steps: [
        { task: "raceThrees", size: 9, black: "d6e6f6", white: "d3e3f3", answers: "c6g6" },
        { task: "raceThrees", size: 9, black: "c4c5c6", white: "f4f5f6", answers: "c7c3" },
        { task: "raceThrees", size: 9, black: "b4c5d6", white: "e2f3g4", answers: "e7" },
        {
          task: "raceThrees",
          size: 9,
          black: "d7e7f7g6",
          white: "c3d3f3",
          you: "white",
          answers: "e3",
        },
      ],
    },
  ],
};
