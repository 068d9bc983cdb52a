interface Props {
  /** What it shows, for a screen reader. */
  label: string;
  /** The earliest first. */
  values: number[];
  /** The values at the bottom and at the top. */
  range: [number, number];
}

/** A line through one value for each game. */
export function Trend({ label, values, range: [low, high] }: Props) {
  if (values.length < 2) return null;
  const points = values.map((value, index) => `${index},${(high - value) / (high - low)}`);
  return (
    <div class="trend" role="img" aria-label={label}>
      <span>{high}</span>
      <span>{low}</span>
      <svg viewBox={`0 0 ${values.length - 1} 1`} preserveAspectRatio="none" aria-hidden="true">
        <polyline points={points.join(" ")} />
      </svg>
    </div>
  );
}
