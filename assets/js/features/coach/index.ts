// Help with the position on show, which other features offer among their actions.

export { hintAction } from "./hint.ts";
export { solveAction } from "./solver.ts";
