<!-- One of a few options, as radio buttons in a strip. -->
<script lang="ts">
  interface Props {
    labelledBy: string;
    describedBy?: string;
    options: readonly string[];
    /** By option. Without one it is shown by its name, as a link has it. */
    labels?: Record<string, string>;
    value: string;
    onchange(option: string): void;
  }
  const { labelledBy, describedBy, options, labels, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="options" role="radiogroup" aria-labelledby={labelledBy} aria-describedby={describedBy}>
  {#each new Set([...options, value]) as option (option)}
    <label>
      <input
        type="radio"
        name={id}
        value={option}
        checked={value === option}
        onchange={() => onchange(option)}
      />
      <span translate={labels ? undefined : 'no'}>{labels?.[option] ?? option}</span>
    </label>
  {/each}
</div>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    white-space: nowrap;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
  }
  .options label {
    position: relative;
  }
  .options input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .options span {
    display: grid;
    place-items: center;
    height: calc(var(--control-height) - 2px);
    padding: 0 0.75rem;
    border-radius: calc(var(--radius) - 1px);
  }
  .options :checked + span {
    background: var(--ink);
    color: var(--paper);
    outline: 1px solid transparent;
  }
  .options :focus-visible + span {
    outline: var(--focus-ring);
    outline-offset: 2px;
  }
</style>
