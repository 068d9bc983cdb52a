// What an exercise may ask. Each task has a goal here, its words in the catalogue, and in
// tests/claims.ts a check of what those words say about the position.

export type Shape = "five" | "four" | "openThree" | "splitThree" | "openTwo" | "doubleTwo";

/** What a win may use: fours alone, or any threats. */
export type Method = "fours" | "threats";

export const CHOICES = ["black", "white", "even", "direct", "indirect"] as const;
export type Choice = (typeof CHOICES)[number];

export type Goal =
  /** Play on the point that the exercise gives. */
  | { kind: "place" }
  | { kind: "make"; shape: Shape }
  /**
   * Keep a proven win, until the opponent faces a four that cannot be blocked. In a race, the
   * opponent has a win too, for anyone who gives them time.
   */
  | { kind: "win"; by: Method; isRace?: boolean }
  /** Leave the opponent no win by fours and threats. */
  | { kind: "defend"; making?: Shape }
  /** Threaten a VCF, with neither a four nor an open three. */
  | { kind: "prepare" }
  | { kind: "findFoul" }
  /** Play the third stone of any standard opening. */
  | { kind: "open" }
  | { kind: "nameOpening"; choices: Choice[] }
  /** Tell which side is ahead. */
  | { kind: "weigh"; choices: Choice[] };

const FIVE: Goal = { kind: "make", shape: "five" };
const VCF: Goal = { kind: "win", by: "fours" };
const VCT: Goal = { kind: "win", by: "threats" };
const DEFEND: Goal = { kind: "defend" };
const FIND_FOUL: Goal = { kind: "findFoul" };
const TAKE_SIDE: Goal = { kind: "weigh", choices: ["black", "white"] };

export const TASKS = {
  ringedPoint: { kind: "place" },
  namedPoint: { kind: "place" },
  straightFive: FIVE,
  diagonalFive: FIVE,
  gapFive: FIVE,
  sixWins: FIVE,
  exactFive: FIVE,
  makeFour: { kind: "make", shape: "four" },
  blockFour: DEFEND,
  blockSplitFour: DEFEND,
  winFirst: FIVE,
  winOrBlock: DEFEND,
  makeOpenFour: VCF,
  makeThree: { kind: "make", shape: "openThree" },
  makeSplitThree: { kind: "make", shape: "splitThree" },
  blockThree: DEFEND,
  blockSplitThree: DEFEND,
  blockRealThree: DEFEND,
  raceThrees: VCF,
  whichEnd: DEFEND,
  makeDoubleFour: VCF,
  makeFourThree: VCF,
  splitFourThree: VCF,
  stopFourThree: DEFEND,
  makeDoubleThree: VCF,
  stopDoubleThree: DEFEND,
  winByFours: VCF,
  orderFours: VCF,
  stopVcf: DEFEND,
  blockWithFour: { kind: "defend", making: "four" },
  avoidCounter: VCF,
  outrunThree: VCF,
  winByThreats: VCT,
  makeQuietThreat: { kind: "prepare" },
  stopVct: DEFEND,
  makeTwo: { kind: "make", shape: "openTwo" },
  makeDoubleTwo: { kind: "make", shape: "doubleTwo" },
  blockAndBuild: { kind: "defend", making: "openThree" },
  saveFours: VCT,
  calmDefence: DEFEND,
  strikeFirst: { kind: "win", by: "threats", isRace: true },
  findDoubleThree: FIND_FOUL,
  findDoubleFour: FIND_FOUL,
  findOverline: FIND_FOUL,
  findRealFoul: FIND_FOUL,
  winWithoutFoul: VCF,
  whiteDouble: VCF,
  whiteSix: FIVE,
  trap: VCF,
  longTrap: VCF,
  takeSide: TAKE_SIDE,
  takeSideOfFive: TAKE_SIDE,
  whoIsAhead: { kind: "weigh", choices: ["black", "white", "even"] },
  thirdStone: { kind: "open" },
  nameOpening: { kind: "nameOpening", choices: ["direct", "indirect"] },
  weighOpening: TAKE_SIDE,
} satisfies Record<string, Goal>;

export type Task = keyof typeof TASKS;
