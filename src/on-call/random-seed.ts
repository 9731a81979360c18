/** Five digits, which can be read out to a room. */
export const randomSeed = (): string => String(10_000 + Math.floor(Math.random() * 90_000));
