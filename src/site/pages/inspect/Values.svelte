<!-- A container's settings in effect, with those that the file did not give set apart. -->
<script lang="ts">
  import { LANGUAGE, t } from '../../../base/messages.ts';
  import { PROBE_FIELDS, PROBES, type Container } from '../../../inspect/manifest/container.ts';
  import { formatMillicores } from '../../../inspect/manifest/table.ts';

  const { container }: { container: Container } = $props();
  const probes = $derived(PROBES.filter((probe) => container[probe]));
  const { pod, ...ownSeconds } = $derived(container.gracePeriodSeconds);
  const absent = $derived(PROBES.filter((probe) => !container[probe]));
  // British English has no comma before the last of a list.
  const either = new Intl.ListFormat(LANGUAGE === 'en' ? 'en-GB' : LANGUAGE, {
    type: 'disjunction',
  });
</script>

{#snippet value(text: string | number, key: string, origin = t('default'))}
  {#if container.defaulted.includes(key)}
    <span class="default">{text} <small>{origin}</small></span>
  {:else}
    <b>{text}</b>
  {/if}
{/snippet}

<div>
  <p class="name">{container.name}, from line {container.line}</p>
  <p>
    CPU request {@render value(
      formatMillicores(container.cpuRequestMillis),
      'cpuRequestMillis',
      t('default, from the limit'),
    )}, and limit {@render value(formatMillicores(container.cpuLimitMillis), 'cpuLimitMillis')}.
    {#if container.isLimitFromPod}That limit is the pod’s, which its containers share.{/if}
    {#if container.sidecar}It is a sidecar, which keeps running.{/if}
    {#if absent.length > 0}No {either.format(absent)} probe.{/if}
    {#if pod !== undefined}The pod’s grace period is <b>{pod} s</b>.{/if}
  </p>
  {#if probes.length > 0}
    <table>
      <thead>
        <tr>
          <th>Probe</th>
          {#each probes as probe (probe)}
            <th>{probe} <small>{container.handlers[probe]?.kind}</small></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each PROBE_FIELDS as key (key)}
          <tr>
            <th scope="row">{key}</th>
            {#each probes as probe (probe)}
              <td>{@render value(container[probe]![key], `${probe}.${key}`)}</td>
            {/each}
          </tr>
        {/each}
        {#if Object.keys(ownSeconds).length > 0}
          <tr>
            <th scope="row">Its own grace period</th>
            {#each probes as probe (probe)}
              <td><b>{ownSeconds[probe]}</b></td>
            {/each}
          </tr>
        {/if}
      </tbody>
    </table>
  {/if}
</div>

<style>
  p {
    margin: 0 0 0.3rem;
  }
  .name {
    font-size: var(--text-ui);
    font-weight: 600;
  }
  table {
    margin: 0.4rem 0 0;
    overflow-wrap: normal;
  }
  th,
  td {
    padding-block: 0.3rem;
  }
  tbody th {
    font-size: var(--text-tiny);
    font-weight: 400;
  }
  b {
    font-weight: 600;
  }
  .default,
  small {
    color: var(--muted);
  }
  small {
    font-size: var(--text-tiny);
    font-weight: 400;
  }
</style>
