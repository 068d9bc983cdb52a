/** For the engine's tasks that draw lots. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function anyOf<T>(choices: T[]): T {
  return choices[Math.floor(Math.random() * choices.length)];
}
