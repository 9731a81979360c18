<!-- A figure that is made from a file. It starts afresh whenever its spec changes. -->
<script lang="ts">
  import { Player } from '../../../figure/player/player.svelte.ts';
  import PlayerFigure from '../../../figure/PlayerFigure.svelte';
  import { resolveFigure } from '../../../authoring/figure.ts';
  import type { FigureSpec } from '../../../authoring/lesson.ts';
  import type { Description } from '../../../scenarios/scenario.ts';

  interface Props {
    spec: Omit<FigureSpec, 'scenario'>;
    description: Description;
    root: string;
  }
  const { spec, description, root }: Props = $props();

  const player = $derived(
    new Player(
      resolveFigure('inspect', { ...spec, scenario: description.name }, description),
      description,
    ),
  );
</script>

{#each [player] as shown (shown)}
  <PlayerFigure player={shown} {root} />
{/each}
