import type { Component } from 'svelte';
import { byFolder } from '../../worker/by-folder.ts';
import type { RunView } from '../../worker/protocol.ts';

/** What a stage is given to draw. It fills the box that it is put in. */
export interface StageProps<Frame = unknown> {
  /** From the scenario's `wire`. */
  frame: Frame;
  /** The frames of every run on show, this one included, for a scale that they should share. */
  frames: Frame[];
  timeMs: number;
  /** Simulated seconds per second, whether or not it is playing. */
  speed: number;
  isPlaying: boolean;
  readings: RunView['readings'];
  /** The latest entries. */
  log: RunView['log'];
  /** Its run's name when it stands beside a twin, and otherwise empty. */
  label: string;
  /** Acts on the run now. It is written as after the colon in `--at`: `kill@3`. */
  act(action: string): void;
  /** What the frame is asked to have a closer look at. The frame follows a moment later. */
  focus?: string;
  setFocus(focus?: string): void;
  /** The figure's `view`. */
  view?: string;
}

type Stage = Component<StageProps>;
const builtIn = byFolder(import.meta.glob<Stage>('./*/Stage.svelte', { import: 'default' }));
const ofLessons = byFolder(
  import.meta.glob<Stage>('/lessons/*/Stage.svelte', { import: 'default' }),
);

export function hasBuiltInStage(scenario: string, lesson: string): boolean {
  return scenario in builtIn && !(lesson in ofLessons);
}

/** A lesson's own stage comes first. A scenario with none gets the shared stages. */
export async function loadStage(scenario: string, lesson?: string): Promise<Stage> {
  const load = (lesson && ofLessons[lesson]) || builtIn[scenario] || ofLessons[scenario];
  return (load ?? builtIn.shared)();
}
