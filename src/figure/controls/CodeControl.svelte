<!-- A button, until the reader wants the editor, which is large. -->
<script lang="ts" module>
  /** Reset makes a figure's controls again, and should not close its editor. */
  const opened = new WeakMap<object, string[]>();
</script>

<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import type PolicyEditor from '../code/PolicyEditor.svelte';
  import { reportFailure } from '../failure.ts';

  const props: Omit<ComponentProps<typeof PolicyEditor>, 'takesFocus'> = $props();
  const { player, parameter, value } = $derived(props);
  let Editor = $state<typeof PolicyEditor>();
  let takesFocus = $state(false);

  function open(byHand: boolean): void {
    takesFocus = byHand;
    if (player) opened.set(player, [...(opened.get(player) ?? []), parameter.name]);
    import('../code/PolicyEditor.svelte').then(
      (module) => (Editor = module.default),
      reportFailure,
    );
  }

  onMount(() => void ((value || opened.get(player!)?.includes(parameter.name)) && open(false)));
</script>

{#if Editor}
  <Editor {...props} {takesFocus} />
{:else}
  <button class="action" onclick={() => open(true)}>Write it in code: {parameter.label}</button>
{/if}
