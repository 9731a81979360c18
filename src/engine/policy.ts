// A decision that a reader writes in code. docs/policies.md has what the code may do.
import type { Streams } from './random.ts';
import type { Scope } from './scope.ts';

/** What a policy may return: a number of ms up to a year, that or null, a place in its `replicas`, or true or false. */
export type Returns = 'duration' | 'duration or null' | 'replica' | 'boolean' | 'number';

export interface PolicySpec {
  name: string;
  source: string;
  returns: Returns;
  /** Where `random()` draws from, with a stream for each actor. */
  draws: Streams;
}

export type Policy<Decision> = (inputs: object, actor?: number) => Decision;

type Interpreter = (scope: Scope, spec: PolicySpec) => Policy<unknown>;

/** It is large, so `loadPolicies` fetches it only for a run that has code. */
export const loaded: {
  interpreter?: Interpreter;
  /** A policy's name, for whatever has to end it from outside. */
  lastCalled?: string;
} = {};

/** Undefined where no code was given, and the part's own rule holds. */
export function openPolicy<Decision>(scope: Scope, spec: PolicySpec): Policy<Decision> | undefined {
  return spec.source ? (loaded.interpreter!(scope, spec) as Policy<Decision>) : undefined;
}
