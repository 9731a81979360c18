import type { RunView } from '../worker/protocol.ts';

/** What a stage is given to draw. It fills the box that it is put in. */
export interface StageProps<Frame = unknown> {
  /** From the scenario's `frame`. */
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
