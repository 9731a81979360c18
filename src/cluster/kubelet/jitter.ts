/** `wait.Jitter` of k8s.io/apimachinery, given a uniform draw. It only ever lengthens. */
export function jitter(durationMs: number, factor: number, draw: number): number {
  return durationMs * (1 + factor * draw);
}

export function meanJitter(durationMs: number, factor: number): number {
  return jitter(durationMs, factor, 0.5);
}
