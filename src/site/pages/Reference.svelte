<!-- Every scenario's names, straight from its declarations. -->
<script lang="ts">
  import { t } from '../../base/messages.ts';
  import { BASIS_LABELS, labelDomain } from '../../base/parameters.ts';
  import { labelDuration } from '../../base/units.ts';
  import { sandboxLink } from '../../run/link.ts';
  import { resolveRun } from '../../run/run-spec.ts';
  import type { ReferenceData } from '../page-data.ts';
  import Shell from './Shell.svelte';
  import TextWithCode from './TextWithCode.svelte';

  const { root, descriptions }: ReferenceData & { root: string } = $props();
  const scenarios = $derived(descriptions.toSorted((a, b) => a.name.localeCompare(b.name, 'en')));

  const LIVE = { cluster: t('Can change mid-run.'), node: t('Can change mid-run, node by node.') };
</script>

{#snippet head(titles: string[])}
  <thead>
    <tr>
      {#each titles as title (title)}<th scope="col">{title}</th>{/each}
    </tr>
  </thead>
{/snippet}

{#snippet names(name: string, fullName = name)}
  <th scope="row">
    <code>{name}</code>{#if fullName !== name}<small><code>{fullName}</code></small>{/if}
  </th>
{/snippet}

<Shell {root}>
  <h1>Reference</h1>
  <p class="lede">
    The names that figures, links and the command line use. Values are written as they are here.
  </p>
  <nav aria-label="Scenarios">
    {#each scenarios as { name } (name)}<a href="#{name}"><code>{name}</code></a>{/each}
  </nav>

  {#each scenarios as scenario (scenario.name)}
    {const { name, title, summary, untilMs, everyMs, parameters, actions, metrics, summaries } =
      $derived(scenario)}
    <h2 id={name}>{title} <code>{name}</code></h2>
    <p class="lede">
      {summary} It runs for {labelDuration(untilMs)}, in buckets of {labelDuration(everyMs)}.
      <a href={root + sandboxLink({ run: resolveRun({}, scenario) }, scenario)}>
        Open it in the sandbox.
      </a>
    </p>
    <table>
      {@render head([t('Parameter'), t('Default'), t('Meaning')])}
      <tbody>
        {#each Object.values(parameters) as each (each.name)}
          <tr>
            {@render names(each.name, each.fullName)}
            <td><code>{each.default}</code><small>{BASIS_LABELS[each.basis]}</small></td>
            <td>
              {each.label}. <TextWithCode text={each.help} />
              <small>
                Takes {labelDomain(each)}. {each.live ? LIVE[each.live] : ''}
                {#if each.upstream}Upstream it is <code>{each.upstream}</code>.{/if}
              </small>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if Object.keys(actions).length > 0}
      <table>
        {@render head([t('Action'), t('Value'), t('Does')])}
        <tbody>
          {#each Object.values(actions) as { name, fullName, label, help, value } (name)}
            <tr>
              {@render names(name, fullName)}
              <td>
                {#if value}<code>{value.default}</code>{/if}
              </td>
              <td>
                {label}. {help}{#if value}<small>Takes {labelDomain(value)}.</small>{/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#each [[t('Metric'), metrics], [t('Summary'), summaries]] as const as [kind, table] (kind)}
      {#if Object.keys(table).length > 0}
        <table>
          {@render head([kind, t('Unit'), t('Measures')])}
          <tbody>
            {#each Object.entries(table) as [name, { label, unit, perNode }] (name)}
              <tr>
                {@render names(name)}<td translate="no">{unit}</td><td>
                  {perNode ? `${label}, as a mean over the nodes` : label}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/if}
    {/each}
  {/each}
</Shell>

<style>
  h1 {
    margin: 1rem 0;
  }
  h2 code {
    margin-left: 0.3em;
    color: var(--muted);
    font-size: 0.55em;
  }
  .lede {
    max-width: var(--column);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2rem;
  }
  table {
    table-layout: fixed;
  }
  thead th:nth-child(1) {
    width: 30%;
  }
  thead th:nth-child(2) {
    width: 19%;
  }
  tbody th {
    font-weight: 400;
  }
  table code {
    font-size: 0.92em;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-tiny);
  }
  @media (width < 44rem) {
    tbody tr {
      display: grid;
      grid-template-columns: 1fr auto;
    }
    thead tr,
    thead th:nth-child(1) {
      display: block;
      width: auto;
    }
    thead th:not(:first-child) {
      display: none;
    }
    tbody :is(th, td):not(:last-child) {
      padding-bottom: 0;
      border: 0;
    }
    td:nth-child(2) {
      text-align: right;
    }
    td:last-child {
      grid-column: 1 / -1;
      padding-top: 0.1rem;
    }
  }
</style>
