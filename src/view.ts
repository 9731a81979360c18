// `stampede/view`: what a lesson's prose and stage may import.
export { default as Actor } from './figure/prose/Actor.svelte';
export { default as Figure } from './figure/prose/Figure.svelte';
export { default as OnCall } from './on-call/OnCall.svelte';
export { default as RealityCheck } from './figure/prose/RealityCheck.svelte';
export { default as SeeingThis } from './figure/prose/SeeingThis.svelte';

// The chart stack.
export { default as Axes } from './draw/chart/Axes.svelte';
export { default as Band } from './draw/chart/Band.svelte';
export { timeAxis, valueAxis } from './draw/chart/axis.ts';

export { recordGoal } from './figure/progress.ts';
export type { StageProps } from './stages/stage-props.ts';
