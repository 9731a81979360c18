<!-- The end of `kubectl describe pod`. Older rows slide out of the top. -->
<script lang="ts">
  import type { ProbesFrame } from '../../cluster/assemblies/probed-pods.frame.ts';
  import { formatEventAge } from './age.ts';

  const { name, frame, timeMs }: { name: string; frame: ProbesFrame; timeMs: number } = $props();

  const isWaiting = $derived(frame.stretches.at(-1)?.phase === 'back-off');
  const { isReady, restarts } = $derived(frame.container);
</script>

<div class="terminal" translate="no">
  <p class="command">$ kubectl describe pod {name}</p>
  <p>
    State: <b class={{ bad: isWaiting }}>{isWaiting ? 'Waiting' : 'Running'}</b>
    &nbsp;Ready: <b class={{ bad: !isReady }}>{isReady ? 'True' : 'False'}</b>
    <span class="count">&nbsp;Restart Count: <b>{restarts}</b></span>
  </p>
  <div class="events">
    {#each frame.events as { type, reason, message, count, firstMs, lastMs } (message + firstMs)}
      <p>
        <b class={{ bad: type === 'Warning' }}>{reason}</b>
        <span class="age">{formatEventAge({ count, firstMs, lastMs }, timeMs)}</span>
        {message}
      </p>
    {/each}
  </div>
</div>

<style>
  .terminal {
    display: flex;
    flex: 5;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .events {
    display: flex;
    flex-direction: column;
    justify-content: end;
    min-height: 0;
    padding-top: 0.8rem;
    overflow: hidden;
    mask-image: linear-gradient(transparent 0.2rem, black 1rem);
  }
  .events p {
    padding-left: 2ch;
    text-indent: -2ch;
  }
  .age,
  .command {
    color: var(--muted);
  }
  .bad {
    color: var(--trouble);
  }
  @container (width < 40rem) {
    .terminal {
      flex: 0 0 calc(4lh + 1.2rem);
    }
    .command {
      display: none;
    }
  }
  @container (width < 24rem) or (40rem <= width < 50rem) {
    .count {
      display: none;
    }
  }
</style>
