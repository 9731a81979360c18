// What the stage is told. It imports only types, so the page loads no model.
import type { ReloadPhase } from '../metadata/reloader.ts';

export interface HostState {
  phase: ReloadPhase;
  /** From 0 to 1 through a build. */
  progress: number;
  hasFlag: boolean;
  staleMs: number;
  /** The cores that each is using now. */
  metadata: number;
  dns: number;
  app: number;
}

export interface ReloadFrame {
  version: number;
  recentChangesMs: number[];
  cores: number;
  hosts: HostState[];
}
