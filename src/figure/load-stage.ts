import type { Component } from 'svelte';
import type { StageProps } from '../stages/stage-props.ts';
import { byFolder } from '../worker/by-folder.ts';

type Stage = Component<StageProps>;
const builtIn = byFolder(
  import.meta.glob<Stage>('/src/scenarios/*/view/Stage.svelte', { import: 'default' }),
);
const ofLessons = byFolder(
  import.meta.glob<Stage>('/lessons/*/Stage.svelte', { import: 'default' }),
);

export function hasBuiltInStage(scenario: string, lesson: string): boolean {
  return scenario in builtIn && !(lesson in ofLessons);
}

/** A lesson's own stage comes first. A scenario with none gets the shared stages. */
export async function loadStage(scenario: string, lesson?: string): Promise<Stage> {
  const load = (lesson && ofLessons[lesson]) || builtIn[scenario] || ofLessons[scenario];
  return load ? load() : ((await import('../stages/pictures/Stage.svelte')).default as Stage);
}
