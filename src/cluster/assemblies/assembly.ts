import { asPort, type AnyPart } from '../../engine/part.ts';
import type { Lookup, Port } from '../../engine/port.ts';

/** It must change nothing. `focus` is whatever the stage has asked for a closer look at. */
export type DrawFrame<Frame> = (nowMs: number, focus?: string) => Frame;

/** Parts that work together, and their picture. Spread one into `defineScenario`. */
export interface Assembly<Frame> {
  parts: AnyPart[];
  /** Called once the parts are built. */
  frame(parts: Lookup): DrawFrame<Frame>;
  /** The built-in scenario whose stage draws that frame. */
  stage?: string;
}

/** The same assembly with another part in the place of one. The rest, and its picture, stay. */
export function swap<Frame, Handle>(
  assembly: Assembly<Frame>,
  port: Port<Handle>,
  part: AnyPart<NoInfer<Handle>>,
): Assembly<Frame> {
  if (!assembly.parts.some(({ key }) => key === port.key)) {
    throw new Error(`There is no "${port.key.description}" in this assembly to swap.`);
  }
  const parts = assembly.parts.map((each) => (each.key === port.key ? asPort(port, part) : each));
  return { ...assembly, parts };
}
