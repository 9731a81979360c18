<!-- Words in the prose, shown with an actor's mark and colour. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ACTORS, type ActorKind } from '../../draw/actors.ts';
  import Mark from '../../draw/Mark.svelte';

  const { kind, children }: { kind: ActorKind; children: Snippet } = $props();
</script>

<span style:color={kind === 'node' ? undefined : `var(${ACTORS[kind].color})`}>
  <Mark {kind} />{@render children()}
</span>

<style>
  span {
    font-weight: 560;
    white-space: nowrap;
  }
</style>
