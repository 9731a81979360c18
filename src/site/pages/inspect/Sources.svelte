<!-- How to get each kind of file. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../base/messages.ts';
  import { DUMP_COMMAND, LISTING_COMMAND } from '../../../inspect/cgroups/finding.ts';
  import Command from '../field-guide/Command.svelte';

  const { children }: { children: Snippet } = $props();

  const SOURCES = {
    [t('Workloads, as YAML or JSON')]:
      'kubectl get deploy,ds,sts,cronjob -A -o yaml > workloads.yaml',
    [t('One node’s metrics')]: DUMP_COMMAND,
    [t('Its cgroups, from a shell on it')]: LISTING_COMMAND,
  };
</script>

<div>
  <dl>
    {#each Object.entries(SOURCES) as [name, command] (name)}
      <dt>{name}</dt>
      <dd><Command {command} /></dd>
    {/each}
  </dl>
  <p>{@render children()} A link that you share holds the simulation’s numbers, and no names.</p>
</div>

<style>
  dl,
  dd {
    margin: 0;
  }
  dt {
    margin-bottom: 0.25rem;
    font-weight: 500;
  }
  dd {
    margin-bottom: 0.7rem;
  }
  p {
    color: var(--muted);
  }
</style>
