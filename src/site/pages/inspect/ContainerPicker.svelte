<script lang="ts">
  import { formatCount } from '../../../base/units.ts';
  import { download } from '../../../figure/download.ts';
  import { roleOf, workloadOf, type Container } from '../../../inspect/manifest/container.ts';
  import { containersToCsv, formatMillicores } from '../../../inspect/manifest/table.ts';

  let { containers, chosen = $bindable() }: { containers: Container[]; chosen: Container } =
    $props();

  const FEWEST_SEARCHED = 8;
  const MOST_LISTED = 200;

  let query = $state('');
  const placeOf = (container: Container): string =>
    [container.namespace, workloadOf(container)].filter(Boolean).join(' · ');
  const matches = $derived(
    containers.filter((each) =>
      `${each.name} ${placeOf(each)}`.toLowerCase().includes(query.trim().toLowerCase()),
    ),
  );
</script>

<div>
  {#if containers.length >= FEWEST_SEARCHED}
    <input
      type="search"
      aria-label="Find a container"
      placeholder="Find a container"
      spellcheck="false"
      bind:value={query}
    />
  {/if}
  <fieldset>
    <legend class="visually-hidden">Container</legend>
    {#each matches.slice(0, MOST_LISTED) as container (container)}
      <label>
        <input
          type="radio"
          name="container"
          checked={container === chosen}
          onchange={() => (chosen = container)}
        />
        <span>
          <b>{container.name}</b>
          {roleOf(container)}
          <small>{placeOf(container)}</small>
        </span>
        <span class="request">
          {container.cpuRequestMillis === null
            ? 'no request'
            : formatMillicores(container.cpuRequestMillis)}
          <small>
            {container.liveness ? 'liveness probe' : container.startup ? 'startup probe' : ''}
          </small>
        </span>
      </label>
    {/each}
  </fieldset>
  <p>
    <span role="status">
      {#if matches.length === 0}
        None matches.
      {:else if matches.length > MOST_LISTED}
        These are the first {MOST_LISTED} of {formatCount(matches.length)}. Search for the others.
      {/if}
    </span>
    <button class="quiet" onclick={() => download('containers.csv', containersToCsv(containers))}>
      Download all as CSV
    </button>
  </p>
</div>

<style>
  [type='search'] {
    width: 100%;
    margin-bottom: 0.5rem;
  }
  fieldset {
    min-width: 0;
    max-height: 19rem;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    border: 0;
    border-top: 1px solid var(--hairline);
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: baseline;
    gap: 0.5rem;
    padding: 0.45rem 0.5rem;
    border-bottom: 1px solid var(--hairline);
    cursor: pointer;
  }
  label:has(:checked) {
    background: var(--wash);
  }
  b {
    font-weight: 600;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-tiny);
  }
  .request {
    text-align: right;
    white-space: nowrap;
  }
  p {
    margin: 0.3rem 0 0;
    color: var(--muted);
  }
</style>
