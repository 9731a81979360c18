<!-- A control that shows a parameter's value at the playhead, and edits the run. -->
<script lang="ts">
  import type { Aim } from '../../run/change.ts';
  import type { ControlSpec } from '../../authoring/lesson.ts';
  import { valueAt } from '../../run/run.ts';
  import type { Player } from '../player/player.svelte.ts';
  import Control from './Control.svelte';

  interface Props {
    player: Player;
    control: ControlSpec;
    explained?: boolean;
    /** For a parameter that each node has its own value of. */
    aim?: Aim;
  }
  const { player, control, explained, aim }: Props = $props();
  const parameter = $derived(player.description.parameters[control.name]);
  const value = $derived(valueAt(player.run, parameter, player.timeMs, aim));
</script>

{#key player.replacements}
  <!-- Dragging a live parameter would leave a trail of changes on the timeline. -->
  <Control
    {parameter}
    {value}
    {explained}
    {player}
    range={control}
    whileDragging={!parameter.live || player.figure.replays}
    onchange={(next, isDragged) =>
      aim
        ? player.act({ name: parameter.name, value: next, aim })
        : player.set(parameter, next, isDragged)}
  />
{/key}
