<!-- The `reality` rows of figures.ts, beside what the model gives. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { t } from '../../base/messages.ts';
  import { BASIS_LABELS } from '../../base/parameters.ts';
  import { formatReading } from '../../base/reading.ts';
  import { connect } from '../../worker/pool.ts';
  import { getLesson } from '../page-context.ts';
  import { NEARBY, observeVisibility } from '../player/on-screen.ts';

  const { reality, slug } = getLesson();
  let values = $state.raw(reality.map(({ model }) => model));

  const measureWhenNear: Attachment = (table) => {
    if (!values.includes(undefined)) return;
    const stop = observeVisibility(table, NEARBY, async (isNear) => {
      if (!isNear) return;
      stop();
      values = await connect().measureReality(slug);
    });
    return stop;
  };
</script>

<table {@attach measureWhenNear}>
  <thead>
    <tr>
      <th scope="col">Quantity</th>
      <th scope="col" class="value">{t(/* context: a value from elsewhere */ 'Reference')}</th>
      <th scope="col" class="value">Model</th>
    </tr>
  </thead>
  <tbody>
    {#each reality as { quantity, unit, reference, source, basis }, row (row)}
      <tr>
        <th scope="row">{quantity}<small><b>{BASIS_LABELS[basis]}</b> · {source}</small></th>
        <td class="value">{formatReading(reference, unit)}</td>
        <td class="value">{values[row] === undefined ? '…' : formatReading(values[row], unit)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tbody th {
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-tiny);
  }
  b {
    color: var(--ink);
    font-weight: 600;
  }
  .value {
    padding-left: 1rem;
    text-align: right;
    white-space: nowrap;
  }
  /* Other languages' units are longer. */
  @media (width < 30rem) {
    :global(:root:not([lang='en'])) .value {
      padding-left: 0.5rem;
      white-space: normal;
    }
  }
</style>
