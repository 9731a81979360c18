export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** A narrow iframe on a laptop is not one. */
export function isPhone(): boolean {
  return matchMedia('(width < 44rem) and (pointer: coarse)').matches;
}
