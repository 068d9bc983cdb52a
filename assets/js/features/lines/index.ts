// The engine's lines for the position on show, and the questions that a player can put to it.

export { linesJob, linesParts } from "./parts.tsx";
