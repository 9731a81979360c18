<script lang="ts">
  import { ACTORS, type ActorKind } from './actors.ts';

  interface Props {
    kind: ActorKind;
    /** Another actor's colour, for a node that is in trouble. */
    color?: ActorKind;
    hollow?: boolean;
  }
  const { kind, color = kind, hollow = false }: Props = $props();
</script>

<svg
  viewBox="-1.2 -1.2 2.4 2.4"
  aria-hidden="true"
  style:color="var({ACTORS[color].color})"
  class={{ hollow }}
>
  <path d={ACTORS[kind].outline} />
</svg>

<style>
  svg {
    flex: none;
    width: 0.68em;
    height: 0.68em;
    margin-right: 0.28em;
    fill: currentColor;
  }
  .hollow {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.35;
  }
</style>
