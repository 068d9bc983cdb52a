import type { Chapter } from "../lesson.ts";

export const fours: Chapter = {
  id: "fours",
  lessons: [
    {
      id: "vcf",
      steps: [
        {
          task: "winByFours",
          size: 11,
          black: "f6g4e6f5f7g6",
          white: "f8e7d7d5i2d6",
          answers: "i6f3",
        },
        {
          task: "winByFours",
          size: 11,
          black: "e5d7g8e9e8h7c2",
          white: "g7e4f5h6h5f3g4",
          answers: "e7",
        },
        {
          task: "winByFours",
          size: 11,
          black: "f6d7f5g3b8g4e3g5",
          white: "e5d6f4c7e4e6c4",
          you: "white",
          answers: "e7b4",
        },
        {
          task: "winByFours",
          size: 11,
          black: "g8e8h5h7e3h3d7",
          white: "e6g4f7e4f5c8d5",
          answers: "h6",
        },
      ],
    },
    {
      id: "move-order",
      steps: [
        {
          task: "orderFours",
          size: 11,
          black: "f6g4f5g5d3g3e3",
          white: "f7e7g7e4c5g2h3",
          answers: "f3",
        },
        {
          task: "orderFours",
          size: 11,
          black: "h5g6f7i7i8g8",
          white: "g4e8f4j9e4j8",
          answers: "i4",
        },
        {
          task: "orderFours",
          size: 11,
          black: "f6e7d9c9c8f9c7g8d5e10",
          white: "e8f7g5d8e5e9c6f5g3",
          you: "white",
          answers: "h5",
        },
        {
          task: "orderFours",
          size: 11,
          black: "f6e8d8g4g6h5f3g8e3b1",
          white: "e4f5e6d3g5f7e2e5c2",
          you: "white",
          answers: "d5",
        },
      ],
    },
    {
      id: "long-vcf",
      steps: [
        {
          task: "winByFours",
          size: 11,
          black: "f6f8e7i8g9h8g7",
          white: "f5g5d6g8e4e5f4",
          answers: "i9i11",
        },
        {
          task: "winByFours",
          size: 11,
          black: "f6e6d6e7d10g5e8",
          white: "g6e4e9h4h5d5f3",
          answers: "d8c6",
        },
        {
          task: "winByFours",
          size: 11,
          black: "f6c6h7h5g5c7d8g9",
          white: "e8d7g6f7g7f8g10",
          you: "white",
          answers: "f9c10",
        },
        {
          task: "winByFours",
          size: 11,
          black: "f6d7e4b6h7e6e7",
          white: "e3c5h5f5h3f3e8",
          answers: "f7c6",
        },
      ],
    },
    {
      id: "stop-a-vcf",
      steps: [
        {
          task: "stopVcf",
          size: 9,
          black: "c5d4e2c3d5b1",
          white: "e4e3e5d3c2d7",
          answers: "e7e6g6f5",
        },
        {
          task: "stopFourThree",
          size: 9,
          black: "e5d7f5e3e4f6g7c6b7e2e8g8",
          white: "f3f4g5e6g6d4f7b5h5e1d5",
          you: "white",
          answers: "h8d8f8i9i8",
        },
        {
          task: "stopVcf",
          size: 9,
          black: "e5e3d4f3d2d3",
          white: "f5e4f2c3d1",
          you: "white",
          answers: "d6f4g3",
        },
        {
          task: "stopVcf",
          size: 9,
          black: "d4e2d3e5b3c1",
          white: "c4c3e1d6d2c2",
          answers: "f8e7c6a5c5b4a3",
        },
      ],
    },
    {
      id: "fours-beat-threes",
      steps: [
        {
          task: "outrunThree",
          size: 11,
          black: "f6e5e3d4i4f3",
          white: "g5h6e4g7h7i5",
          answers: "c3",
        },
        {
          task: "outrunThree",
          size: 11,
          black: "f6i5g6h6d5i7",
          white: "h5e6f7f4g7d7",
          answers: "i6",
        },
        {
          task: "outrunThree",
          size: 11,
          black: "f6g4f7h10f9e10g8c5",
          white: "f8e7g9e9e8d8d6",
          you: "white",
          answers: "b8e5",
        },
        {
          task: "outrunThree",
          size: 11,
          black: "f6f8g6e8d8g9i6",
          white: "g7e6h4c8i4e7g4",
          answers: "h8j6",
        },
      ],
    },
  ],
};
