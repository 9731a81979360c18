<script lang="ts">
  import type { LessonMeta } from '../page-data.ts';

  const { meta }: { meta: LessonMeta } = $props();
</script>

<p class="kicker">
  {[meta.topic, meta.incident, `${meta.minutes}\u00a0min`].filter(Boolean).join(' · ')}
</p>
