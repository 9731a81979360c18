type Span = [from: number, to: number];

/**
 * Maps one span onto another, clamped at its ends. D3's scales would do, but they bring its colour
 * and number formatting, which are a twentieth of all that a lesson may load.
 */
export function linear([low, high]: Span, [start, end]: Span): (value: number) => number {
  return (value) => start + (end - start) * Math.max(0, Math.min(1, (value - low) / (high - low)));
}
