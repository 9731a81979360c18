import type { Component } from 'svelte';
import stages from 'virtual:course/stages';
import type { Description } from '../scenarios/scenario.ts';
import type { StageProps } from '../stages/stage-props.ts';

const SHARED = 'src/stages/pictures/Stage.svelte';
type Stage = Component<StageProps>;

/** A lesson's own stage comes first. A scenario with none gets the shared stages. */
export function stageFileOf({ name, stage = name }: Description, lesson = ''): string {
  const files = [
    `lessons/${lesson}/Stage.svelte`,
    `src/scenarios/${name}/view/Stage.svelte`,
    `lessons/${name}/Stage.svelte`,
    `src/scenarios/${stage}/view/Stage.svelte`,
  ];
  return files.find((file) => file in stages) ?? SHARED;
}

export const hasBuiltInStage = (description: Description, lesson?: string): boolean =>
  stageFileOf(description, lesson).startsWith('src/scenarios/');

export const loadStage = (description: Description, lesson?: string): Promise<Stage> =>
  stages[stageFileOf(description, lesson)]();
