<script lang="ts">
  import { t } from '../../base/messages.ts';
  import type { LessonMeta } from '../page-data.ts';

  const { meta }: { meta: LessonMeta } = $props();
</script>

<p class="kicker">
  {[meta.topic, meta.incident, t(`${meta.minutes}\u00a0min`)].filter(Boolean).join(' · ')}
</p>
