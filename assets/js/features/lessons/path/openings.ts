import type { Chapter } from "../lesson.ts";

export const openings: Chapter = {
  id: "openings",
  lessons: [
    {
      id: "swap2",
      steps: [
        { task: "takeSide", rule: "standard", size: 15, moves: "h8j10k7", answers: "black" },
        { task: "takeSide", rule: "standard", size: 15, moves: "h8g7b13", answers: "white" },
        { task: "takeSide", rule: "standard", size: 15, moves: "h8c3i9", answers: "black" },
        { task: "takeSide", rule: "standard", size: 15, moves: "d4h8l12", answers: "white" },
      ],
    },
    {
      id: "add-two",
      steps: [
        {
          task: "takeSideOfFive",
          rule: "standard",
          size: 15,
          moves: "h8i10i7e10g7",
          answers: "black",
        },
        {
          task: "takeSideOfFive",
          rule: "standard",
          size: 15,
          moves: "h8i9b2h9n14",
          answers: "white",
        },
        {
          task: "takeSideOfFive",
          rule: "standard",
          size: 15,
          moves: "h8i9i7n2g7",
          answers: "black",
        },
        {
          task: "takeSideOfFive",
          rule: "standard",
          size: 15,
          moves: "h8g9e5g8m12",
          answers: "white",
        },
      ],
    },
    {
      id: "fair-opening",
      steps: [
        { task: "whoIsAhead", rule: "standard", size: 15, moves: "h8j8m8", answers: "even" },
        { task: "whoIsAhead", rule: "standard", size: 15, moves: "h8h9i9", answers: "black" },
        { task: "whoIsAhead", rule: "standard", size: 15, moves: "c3d4f3", answers: "even" },
        { task: "whoIsAhead", rule: "standard", size: 15, moves: "h8h7m3", answers: "white" },
      ],
    },
    {
      id: "the-openings",
      steps: [
        {
          task: "thirdStone",
          rule: "renju",
          size: 15,
          moves: "h8h9",
          answers: "i9f6f7f8f9f10g6g7g8g9g10h6h7h10i6i7i8i10j6j7j8j9j10",
        },
        {
          task: "thirdStone",
          rule: "renju",
          size: 15,
          moves: "h8i9",
          answers: "i7f6f7f8f9f10g6g7g8g9g10h6h7h9h10i6i8i10j6j7j8j9j10",
        },
        { task: "nameOpening", rule: "renju", size: 15, moves: "h8h9h6", answers: "direct" },
        { task: "nameOpening", rule: "renju", size: 15, moves: "h8g7i7", answers: "indirect" },
      ],
    },
    {
      id: "strong-openings",
      steps: [
        { task: "weighOpening", rule: "renju", size: 15, moves: "h8h9i9", answers: "black" },
        { task: "weighOpening", rule: "renju", size: 15, moves: "h8i9i7", answers: "black" },
        { task: "weighOpening", rule: "renju", size: 15, moves: "h8i9f6", answers: "white" },
        { task: "weighOpening", rule: "renju", size: 15, moves: "h8h9i8", answers: "black" },
      ],
    },
  ],
};
