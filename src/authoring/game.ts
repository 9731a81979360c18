// What a lesson declares for `<OnCall />`.
import type { Snapshot } from '../cluster/monitoring/snapshot.ts';
import type { RunSpec } from '../run/run-spec.ts';
import type { ChartSpec } from './lesson.ts';

/** A whole number from `low` to `high`. */
export type Draw = (low: number, high: number) => number;

export interface Remedy {
  label: string;
  /** Written as after the colon in `--at`. */
  changes: string[];
  /** For the debrief: what it does, whatever the incident. */
  effect: string;
}

/** An entry in the change log. It sets some incidents off, and beside others it is a decoy. */
export interface LoggedChange {
  says: string;
  /** What it adds to the run as a decoy. `at` is a time, as `--at` takes it. */
  harmless(draw: Draw, at: string): RunSpec;
  /** For the debrief. */
  whyHarmless: string;
}

/** One of the ways in which an incident can begin. Its `fix` and `evidence` replace the incident's. */
export interface Trigger extends Partial<Pick<Incident, 'fix' | 'evidence'>> {
  plan(draw: Draw, onset: string): RunSpec;
  /** Told before the incident's own. */
  story: string;
  /** What the change log has of it, if anything. */
  change?: LoggedChange;
}

export interface Incident {
  /** What the reader picks to name it. */
  cause: string;
  lesson: string;
  /** What it adds to the cluster's run. `onset` is a time, as `--at` takes it. */
  plan(draw: Draw, onset: string): RunSpec;
  story: string;
  /** The first stretch of `buckets` in a row in which the metric shows it. */
  sign: { metric: string; shows(value: number): boolean; buckets: number; says: string };
  /** What tells it from every other incident when the reader is paged. */
  evidence: {
    command(cluster: Snapshot): string;
    holds(lines: string[], cluster: Snapshot): boolean;
    /** The lines to point out. */
    marks: RegExp;
    says: string;
  };
  /** The ids of remedies, in order. */
  fix: string[];
  /** A shift has one of these. */
  triggers?: Trigger[];
  /** A shift has one of these too, at about the time of its trigger. */
  decoys?: LoggedChange[];
}

/** For the harder level: one incident sets off another. It takes nothing from their plans. */
export interface Chain extends Pick<Incident, 'plan' | 'story' | 'fix' | 'triggers' | 'decoys'> {
  /** The ids of the two incidents, in order. */
  causes: [string, string];
}

export interface Game {
  /** What every incident has in common, so that none of it gives one away. */
  plan(draw: Draw, onset: string): RunSpec;
  incidents: Record<string, Incident>;
  chains?: Record<string, Chain>;
  remedies: Record<string, Remedy>;
  dashboards: ChartSpec[];
  /** What the reader is paged for, and is judged on: a metric's mean over a minute. */
  alert: { metric: string; abovePercent: number };
  /**
   * The game as it was at each earlier version, oldest first. Before a change that would give a
   * seed a different incident, add the current game here, so that old links keep their incident.
   */
  earlier?: Game[];
}
