<!-- One parameter's input, made from its declaration. -->
<script lang="ts">
  import { bisectCenter } from 'd3';
  import { plural } from '../../base/messages.ts';
  import { InputError, messageOf } from '../../base/errors.ts';
  import {
    BASIS_LABELS,
    boundsOf,
    labelValue,
    parseTyped,
    type Value,
  } from '../../base/parameters.ts';
  import { asWritten } from '../../base/typed.ts';
  import type { ControlSpec } from '../../authoring/lesson.ts';
  import type { ParameterInfo } from '../../scenarios/scenario.ts';
  import type { Player } from '../player/player.svelte.ts';
  import CodeControl from './CodeControl.svelte';
  import SegmentedControl from './SegmentedControl.svelte';
  import { sliderStops } from './slider-scale.ts';
  import TextField from './TextField.svelte';

  interface Props {
    parameter: ParameterInfo;
    value: Value;
    onchange(value: Value, isDragged: boolean): void;
    range?: Pick<ControlSpec, 'min' | 'max'>;
    /** Whether a drag reports every value on the way, or only the one where it ends. */
    whileDragging?: boolean;
    explained?: boolean;
    /** For an editor, which shows how its code has fared. */
    player?: Player;
  }
  const {
    parameter,
    value,
    onchange,
    range,
    whileDragging = true,
    explained = false,
    player,
  }: Props = $props();
  const id = $props.id();

  let dragged = $state<number>();
  let mistake = $state('');
  const shown = $derived(dragged ?? value);
  const written = $derived((shown === 0 && parameter.zeroMeans) || labelValue(parameter, shown));
  const stops = $derived.by(() => {
    if (!('min' in parameter)) return [];
    const { kind, min, max, defaultValue } = parameter;
    const bounds = boundsOf({ kind, min: range?.min ?? min, max: range?.max ?? max });
    return sliderStops(kind, ...bounds, [defaultValue as number]);
  });

  function commit(next: Value, isDragged = false): void {
    dragged = undefined;
    mistake = '';
    if (next !== value) onchange(next, isDragged);
  }

  function drag(next: number): void {
    if (whileDragging) commit(next, true);
    else dragged = next;
  }

  /** A bare number is cores, but one that is past the slider's end was surely meant as thousandths. */
  function refuseMissingUnit(text: string): void {
    if (!/^\d+$/.test(text) || Number(text) <= stops.at(-1)!) return;
    throw new InputError(
      plural(
        '{text} would be {count} core. For thousandths of a core, write {text}m.',
        '{text} would be {count} cores. For thousandths of a core, write {text}m.',
        { count: Number(text), text },
      ),
    );
  }

  function type(text: string): void {
    if (text.trim() === parameter.zeroMeans) return commit(0);
    try {
      if (parameter.kind === 'cpu') refuseMissingUnit(asWritten(text));
      commit(parseTyped(parameter.label, parameter, text));
    } catch (error) {
      mistake = messageOf(error);
    }
  }
</script>

<div
  class={['control', { roomy: parameter.kind === 'duration' || parameter.kind === 'size' }]}
  title={explained || parameter.kind === 'code' ? undefined : parameter.help}
>
  {#if parameter.kind === 'choice'}
    <span class="label" id="{id}-label">{parameter.label}</span>
    <SegmentedControl
      labelledBy="{id}-label"
      describedBy="{id}-help"
      options={parameter.options}
      value={String(value)}
      onchange={commit}
    />
  {:else if parameter.kind === 'code'}
    <CodeControl {parameter} {player} value={String(value)} onchange={commit} />
  {:else if parameter.kind === 'switch'}
    <label class="switch">
      <input
        type="checkbox"
        aria-describedby="{id}-help"
        bind:checked={() => value === true, commit}
      />
      {parameter.label}
    </label>
  {:else}
    <label class="label" for={id}>{parameter.label}</label>
    <input
      {id}
      type="range"
      min="0"
      max={stops.length - 1}
      value={bisectCenter(stops, shown as number)}
      aria-valuetext={written}
      aria-describedby="{id}-help"
      oninput={(event) => drag(stops[event.currentTarget.valueAsNumber])}
      onchange={(event) => commit(stops[event.currentTarget.valueAsNumber])}
    />
    <TextField
      label="{parameter.label}, typed"
      text={written}
      isInvalid={mistake !== ''}
      onenter={type}
    />
  {/if}
  <p id="{id}-help" class="help" hidden={!explained || parameter.kind === 'code'}>
    {parameter.help}
    {#if parameter.upstream}<code>{parameter.upstream}</code>{/if}
    {#if parameter.basis !== 'method'}<i>{BASIS_LABELS[parameter.basis]}</i>{/if}
  </p>
  {#if mistake}<p class="mistake" role="alert">{mistake}</p>{/if}
</div>

<style>
  .control {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: start;
    gap: 0.1rem 0.7rem;
    min-width: 0;
  }
  /* Room for "12 min 30 s" and "1344 MiB". */
  .roomy {
    --typed-width: 6.4rem;
  }
  .label,
  .switch {
    font-weight: 500;
  }
  .switch {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: var(--control-height);
  }
  [type='range'] {
    flex: 1 1 5rem;
    width: 9rem;
    min-width: 0;
  }
  p {
    flex-basis: 100%;
    margin: 0;
    font-size: var(--text-tiny);
  }
  .help {
    color: var(--muted);
  }
  .mistake {
    color: var(--trouble);
  }
</style>
