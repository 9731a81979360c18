import type { Component } from 'svelte';
import type { Description } from '../scenarios/scenario.ts';
import type { StageProps } from '../stages/stage-props.ts';
import { byFolder } from '../worker/by-folder.ts';

type Stage = Component<StageProps>;
const builtIn = byFolder(
  import.meta.glob<Stage>('/src/scenarios/*/view/Stage.svelte', { import: 'default' }),
);
const ofLessons = byFolder(
  import.meta.glob<Stage>('/lessons/*/Stage.svelte', { import: 'default' }),
);

export function hasBuiltInStage({ name, stage = name }: Description, lesson: string): boolean {
  return stage in builtIn && !(lesson in ofLessons);
}

/** A lesson's own stage comes first. A scenario with none gets the shared stages. */
export async function loadStage(
  { name, stage = name }: Description,
  lesson?: string,
): Promise<Stage> {
  const load = (lesson && ofLessons[lesson]) || builtIn[name] || ofLessons[name] || builtIn[stage];
  return load ? load() : ((await import('../stages/pictures/Stage.svelte')).default as Stage);
}
