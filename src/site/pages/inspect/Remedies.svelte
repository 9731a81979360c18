<script lang="ts">
  import type { Remedy, SurvivalReport } from '../../../inspect/survival/report.ts';
  import { introduceRemedies, describeRemedy } from '../../../inspect/survival/wording.ts';
  import Command from '../field-guide/Command.svelte';

  let { survival, tried = $bindable() }: { survival: SurvivalReport; tried?: Remedy } = $props();
</script>

<h3>The smallest change</h3>
<p class="outlook">{introduceRemedies(survival)}</p>
<div class="remedies">
  {#each survival.remedies as remedy (remedy)}
    <div>
      <h4>{remedy.title}</h4>
      <Command command={remedy.yaml.trimEnd()} />
      <p>
        {describeRemedy(remedy)}
        <button
          aria-pressed={remedy === tried}
          onclick={() => (tried = remedy === tried ? undefined : remedy)}
        >
          Run it below
        </button>
      </p>
    </div>
  {/each}
</div>

<style>
  .outlook {
    max-width: 44rem;
  }
  .remedies {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
    gap: 1.5rem 2.5rem;
    font: 400 var(--text-small) / 1.45 var(--sans);
  }
  h4 {
    margin: 0 3.6rem 0.4rem 0;
    font-size: inherit;
    font-weight: 600;
  }
  .remedies p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem 1rem;
    margin: 0;
  }
  [aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--paper);
  }
</style>
