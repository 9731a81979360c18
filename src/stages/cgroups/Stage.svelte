<!-- Views: `tree`, a `close-up` on its pods, `containers` as a dashboard sees it, and `terminal`. -->
<script lang="ts">
  import type { LeakFrame } from '../../cluster/assemblies/worker-node.frame.ts';
  import CoreBar from '../CoreBar.svelte';
  import type { StageProps } from '../stage-props.ts';
  import Condition from './Condition.svelte';
  import type { TreeView } from './layout.ts';
  import Scrape from './Scrape.svelte';
  import Tree from './Tree.svelte';

  const { otherCores, ...props }: StageProps<LeakFrame> & { otherCores?: number } = $props();
  const { frame, readings, view } = $derived(props);

  const isSystemHidden = $derived(view === 'containers');
</script>

{#if view === 'terminal'}
  <Scrape scrape={frame.scrape} />
{:else}
  <div class="stage-column">
    <Condition {frame} {readings} speed={props.speed} isPlaying={props.isPlaying} />
    <Tree {...props} view={isSystemHidden || view === 'close-up' ? (view as TreeView) : 'tree'} />
    <CoreBar
      cores={frame.cores}
      {otherCores}
      slices={[
        {
          actor: isSystemHidden ? 'node' : 'kubelet',
          name: isSystemHidden ? 'not a container' : 'kubelet',
          cores: readings.kubeletCores.latest,
        },
        { actor: 'pod', name: 'pods', cores: readings.podCores.latest },
      ]}
    />
  </div>
{/if}

<style>
  .stage-column {
    padding: 0 0.3rem 1px;
  }
</style>
