import { seedStreams, Streams } from '../../engine/random.ts';

/** Draws 32 hexadecimal digits at a time, the same ones for the same name. */
export function identifiers(name: string): () => string {
  const stream = new Streams(seedStreams(name, 1));
  const digits = (): string => ((stream.next() * 2 ** 32) >>> 0).toString(16).padStart(8, '0');
  return () => digits() + digits() + digits() + digits();
}

export const identifierOf = (name: string, length: number): string =>
  identifiers(name)().slice(0, length);
