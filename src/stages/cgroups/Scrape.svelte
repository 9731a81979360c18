<!-- Commands to run on the simulated node's /metrics/cadvisor. Once run, each stays up to date. -->
<script lang="ts">
  import { formatReading } from '../../base/reading.ts';
  import type { Scrape } from '../../cluster/assemblies/worker-node.frame.ts';

  const { scrape }: { scrape: Scrape } = $props();

  const COMMANDS: { command: string; counts: keyof Scrape }[] = [
    { command: 'wc -l < m', counts: 'lines' },
    { command: `grep -c 'container_name=""' m`, counts: 'linesWithoutName' },
    { command: String.raw`grep -o 'run-r\w*\.scope' m | sort -u | wc -l`, counts: 'scopes' },
  ];
  const hasRun = $state(COMMANDS.map(() => false));
</script>

<!-- With `data-narrates` and no news, no line of the log gives the answer away. -->
<div data-narrates class="terminal">
  <p translate="no">$ curl -s localhost:10255/metrics/cadvisor > m</p>
  {#each COMMANDS as { command, counts }, index (command)}
    <div>
      <p translate="no">$ {command}</p>
      <button aria-label="Run {command}" onclick={() => (hasRun[index] = true)}>
        {hasRun[index] ? 'Ran' : 'Run'}
      </button>
      <output aria-live="off">{hasRun[index] ? scrape[counts] : ''}</output>
      {#if hasRun[index] && counts === 'linesWithoutName'}
        <span>{formatReading((100 * scrape[counts]) / scrape.lines, '%')} of the lines</span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .terminal {
    container-type: size;
    display: flex;
    flex-direction: column;
    justify-content: space-around;
  }
  p,
  output {
    font-size: clamp(0.65rem, 2.9cqw, 0.8125rem);
  }
  .terminal div {
    display: grid;
    grid-template-columns: auto auto 1fr;
    align-items: center;
    gap: 0 0.7rem;
  }
  div p {
    grid-column: span 3;
  }
  button {
    width: 3rem;
    height: clamp(1.5rem, 14cqh, 1.8rem);
    min-height: 0;
    padding: 0;
    font-size: var(--text-tiny);
  }
  span {
    color: var(--leak);
    font: 600 var(--text-small) var(--sans);
  }
  output {
    color: var(--kubelet);
    font-size: 1rem;
  }
</style>
