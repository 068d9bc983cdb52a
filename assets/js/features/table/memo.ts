/** Enough for the latest position, the one on show, and their neighbours. */
const KEPT = 8;

/** Remembers the last few answers of an engine's pure function, which every redraw asks for. */
export function memoized<Input, Output>(
  compute: (input: Input) => Output,
): (input: Input) => Output {
  const answers = new Map<string, Output>();
  return (input) => {
    const key = JSON.stringify(input);
    const answer = answers.get(key) ?? compute(input);
    answers.delete(key);
    answers.set(key, answer);
    const [oldest] = answers.keys();
    if (answers.size > KEPT) answers.delete(oldest);
    return answer;
  };
}
