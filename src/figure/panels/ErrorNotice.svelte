<script lang="ts">
  interface Props {
    title: string;
    cause: string;
    remedy: string;
    onremedy(): void;
  }
  const { title, cause, remedy, onremedy }: Props = $props();
</script>

<div class="problem" role="alert">
  <strong>{title}</strong>
  <p>{cause}</p>
  <button class="action" onclick={onremedy}>{remedy}</button>
</div>

<style>
  .problem {
    max-width: 32rem;
    padding-left: 1rem;
    border-left: 2px solid var(--trouble);
    font: 400 var(--text-small) / 1.45 var(--sans);
    overflow-wrap: anywhere;
  }
  strong {
    font-size: var(--text-ui);
    font-weight: 600;
  }
  p {
    max-height: 12rem;
    margin: 0.3rem 0 0.8rem;
    overflow: hidden;
  }
</style>
