<!-- Links to a lesson's presenter view, notes and offline file. -->
<script lang="ts">
  import Download from './Download.svelte';

  const { root, slug }: { root: string; slug: string } = $props();
</script>

<a href="{root}lessons/{slug}/present/">Present</a>
<a href="{root}lessons/{slug}/teaching/">Notes</a>
<Download href="{root}offline/{slug}.html">Download</Download>
<Download href="{root}scorm/{slug}.zip">SCORM</Download>
