<!-- Everything that a scenario declares: actions, each part's parameters, the run itself, and charts. -->
<script lang="ts">
  import { groups, range } from 'd3';
  import { plural, t } from '../../base/messages.ts';
  import { labelAim, type Aim } from '../../run/change.ts';
  import type { ParameterInfo } from '../../scenarios/scenario.ts';
  import type { Player } from '../player/player.svelte.ts';
  import CopyAsFigure from '../share/CopyAsFigure.svelte';
  import Actions from './Actions.svelte';
  import Group from './Group.svelte';
  import ParameterControl from './ParameterControl.svelte';
  import RunControls from './RunControls.svelte';
  import { matches } from './search.ts';

  const { player }: { player: Player } = $props();
  const { description, run } = $derived(player);

  /** With more than this many on show, the groups start shut. */
  const MOST_UNFOLDED = 40;
  /** Each group keeps its column, so that opening one moves no other sideways. */
  const COLUMNS = 3;

  let query = $state('');
  let aim = $state.raw<Aim>();
  let isAimRefused = $state(false);
  const found = $derived(
    Object.values(description.parameters).filter((each) =>
      matches(
        query,
        each.name,
        each.fullName,
        each.label,
        each.help,
        each.upstream,
        each.partTitle,
      ),
    ),
  );
  const metrics = $derived(
    Object.entries(description.metrics).filter(([name, { label, partTitle }]) =>
      matches(query, name, label, partTitle),
    ),
  );
  const parts = $derived(groups(found, ({ partTitle }) => partTitle));
  const isShort = $derived(found.length <= MOST_UNFOLDED);
  const perColumn = $derived(Math.ceil((parts.length + 2) / COLUMNS));

  function noteOn(parameters: ParameterInfo[]): string {
    const changed = parameters.filter(
      ({ name }) => name in run.params || run.changes.some((change) => change.name === name),
    );
    return changed.length > 0 ? t(`${changed.length} changed`) : '';
  }

  function toggleChart(name: string): void {
    const others = player.charted.filter((other) => other !== name);
    player.setCharted(others.length < player.charted.length ? others : [...others, name]);
  }
</script>

<Actions {player} bind:aim bind:isAimRefused />
<div class="search">
  <input
    type="search"
    aria-label="Search the settings and charts"
    placeholder="Search the settings and charts"
    bind:value={query}
  />
  <span role="status">
    {t('{settings} and {charts}', {
      settings: plural('{count} setting', '{count} settings', { count: found.length }),
      charts: plural('{count} chart', '{count} charts', { count: metrics.length }),
    })}
  </span>
</div>
<div class="columns">
  {#each range(COLUMNS) as column (column)}
    <div>
      {#each parts.slice(column * perColumn, (column + 1) * perColumn) as [title, parameters] (title)}
        <Group {title} note={noteOn(parameters)} startsOpen={isShort}>
          {#each parameters as { name, live } (name)}
            {const ownAim = $derived(live === 'node' ? aim : undefined)}
            <div inert={ownAim && isAimRefused}>
              {#if ownAim}<p class="aimed">
                  {isAimRefused ? 'Correct the aim first' : `On ${labelAim(ownAim)} only`}
                </p>{/if}
              <ParameterControl {player} control={{ name }} aim={ownAim} explained />
            </div>
          {/each}
        </Group>
      {/each}
      {#if column === COLUMNS - 1}
        <Group title="Run" startsOpen>
          {#key player.replacements}<RunControls {player} />{/key}<CopyAsFigure {player} />
        </Group>
        <Group title="Charts" startsOpen={isShort}>
          <div>
            {#each metrics as [name, { label }] (name)}
              <label>
                <input
                  type="checkbox"
                  checked={player.charted.includes(name)}
                  onchange={() => toggleChart(name)}
                />
                {label}
              </label>
            {/each}
          </div>
        </Group>
      {/if}
    </div>
  {/each}
</div>

<style>
  .search {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 1rem;
    margin: 1.4rem 0 0.8rem;
  }
  .search input {
    flex: 0 1 20rem;
    min-width: 0;
  }
  .search span {
    color: var(--muted);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0 2.2rem;
    margin-bottom: 1rem;
  }
  .aimed {
    margin: 0;
    color: var(--status);
    font-size: var(--text-tiny);
    font-weight: 500;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 1.7rem;
  }
  @media (width < 60rem) {
    .columns {
      column-gap: 1.2rem;
    }
  }
  @media (width < 44rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
