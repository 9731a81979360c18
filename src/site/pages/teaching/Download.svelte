<!-- A link to an offline file. Inside one there is nothing to download, and `otherwise` is shown. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    href: string;
    children: Snippet;
    otherwise?: string;
  }
  const { href, children, otherwise = '' }: Props = $props();
</script>

{#if import.meta.env.MODE === 'offline'}{otherwise}{:else}<a {href} download>
    {@render children()}
  </a>{/if}
