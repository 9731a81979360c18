// What tests/languages.test.ts bundles for each language.
export { labelValue, parseTyped } from '../../src/base/parameters.ts';
export { formatReading } from '../../src/base/reading.ts';
export { asList } from '../../src/base/typed.ts';
export { playThrough } from '../../src/run/playback.ts';
export { resolveRun } from '../../src/run/run-spec.ts';
export { loadModel } from '../../src/worker/registry.ts';
