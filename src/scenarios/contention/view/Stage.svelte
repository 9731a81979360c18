<!-- Clients in rings round the one row that they all want to write. -->
<script lang="ts">
  import { interpolateObject } from 'd3';
  import { plural, t } from '../../../base/messages.ts';
  import { formatReading } from '../../../base/reading.ts';
  import { boxAround, progress, route, type Size } from '../../../draw/geometry.ts';
  import { actor } from '../../../draw/marks/actor.ts';
  import { callout } from '../../../draw/marks/callout.ts';
  import { fill } from '../../../draw/marks/fill.ts';
  import { fuse } from '../../../draw/marks/fuse.ts';
  import type { Marks, Scene } from '../../../draw/marks/mark.ts';
  import { wire } from '../../../draw/marks/wire.ts';
  import type { CloseUp } from '../../../draw/picture/camera.svelte.ts';
  import Picture from '../../../draw/picture/Picture.svelte';
  import type { StageProps } from '../../../stages/stage-props.ts';
  import type { ContentionFrame } from '../model/frame.ts';
  import { ringsOf } from './rings.ts';
  import { wakeUps } from './wake-ups.ts';

  const stage: StageProps<ContentionFrame> = $props();
  const { clients, version, writes } = $derived(stage.frame);
  const followed = $derived(stage.focus ? Number(stage.focus) : undefined);

  const MESSAGES = {
    read: { kind: 'node', color: 'edge', size: 0.35, isInbound: true },
    version: { kind: 'node', color: 'edge', size: 0.35, isInbound: false },
    write: { kind: 'request', color: 'request', size: 0.7, isInbound: true },
    accepted: { kind: 'answer', color: 'answer', size: 0.9, isInbound: false },
    conflict: { kind: 'trouble', color: 'trouble', size: 0.7, isInbound: false },
  } as const;

  const STRIP_SHARE = 0.24;
  const aboveStrip = ({ width, height }: Size): Size => ({
    width,
    height: height * (1 - STRIP_SHARE / 2),
  });

  function doing(index: number, timeMs: number): string {
    const { step, untilMs } = clients[index];
    if (untilMs === Infinity) return t('has given up');
    if (step === 'asleep')
      return t('asleep for {left}', { left: formatReading(Math.max(0, untilMs - timeMs), 'ms') });
    if (step === 'read' || step === 'version') return t('reading the row');
    return {
      write: t('writing'),
      accepted: t('has won'),
      conflict: t('has lost'),
      done: t('done'),
    }[step];
  }

  function marks({ timeMs, ...size }: Scene): Marks {
    const {
      centre,
      places,
      clientRadius: radius,
      rowRadius,
    } = ringsOf(aboveStrip(size), clients.length);
    const ofClients = clients.map(({ step, failures, fromMs, untilMs }, index): Marks => {
      const at = places[index];
      const message = step !== 'asleep' && step !== 'done' && MESSAGES[step];
      const hasGivenUp = untilMs === Infinity;
      const spent = progress(timeMs, fromMs, untilMs);
      const share = message && (message.isInbound ? spent : 1 - spent);
      return [
        actor(at, {
          ...(step === 'done'
            ? { kind: 'answer', radius: radius * 0.75 }
            : { kind: hasGivenUp ? 'trouble' : 'node', radius: radius * 0.55 }),
          name: t('client {index}', { index }),
          says: () =>
            plural(
              'Client {index}, after {count} failure: {doing}.',
              'Client {index}, after {count} failures: {doing}.',
              { index, count: failures, doing: doing(index, timeMs) },
            ),
          onpress: () => stage.setFocus(String(index)),
        }),
        step === 'asleep' && !hasGivenUp && fuse(at, { radius, fromMs, untilMs, color: 'retry' }),
        message &&
          actor(interpolateObject(at, centre)(share as number), {
            ...message,
            radius: radius * message.size,
          }),
        index === followed && [
          wire(route(at, centre)),
          callout(route(at, centre).at(0.45), { text: doing(index, timeMs), color: 'ink' }),
        ],
      ];
    });
    const givenUp = clients.filter(({ untilMs }) => untilMs === Infinity).length;
    const asleep = clients.filter(({ step }) => step === 'asleep').length - givenUp;
    return [
      {
        box: boxAround(centre, rowRadius),
        name: t('the row'),
        narrates: ['done'],
        says: () =>
          t('{version} of {clients} clients have written the row, in {writes} tries.', {
            version,
            clients: clients.length,
            writes,
          }),
      },
      ofClients,
      fill(boxAround(centre, rowRadius), { level: version / clients.length, color: 'answer' }),
      callout(centre, {
        value: formatReading(version, ''),
        text: t('done'),
        isStacked: true,
        color: 'ink',
      }),
      callout(
        { x: centre.x, y: centre.y - rowRadius },
        { text: t('one row to update'), side: 'above', color: 'ink', isBacked: true },
      ),
      wakeUps(
        { ...size, x: 0, y: size.height * (1 - STRIP_SHARE), height: size.height * STRIP_SHARE },
        clients,
        timeMs,
      ),
      callout(
        { x: 0, y: 20 },
        {
          value: formatReading(asleep, ''),
          text: t('clients asleep'),
          side: 'right',
          isStacked: true,
          color: 'retry',
        },
      ),
      givenUp > 0 &&
        callout(
          { x: 0, y: 64 },
          {
            value: formatReading(givenUp, ''),
            text: t('gave up'),
            side: 'right',
            isStacked: true,
            color: 'trouble',
          },
        ),
      callout(
        { x: size.width, y: 20 },
        {
          value: formatReading(writes - version, ''),
          text: t('writes collided'),
          isStacked: true,
          side: 'left',
          color: 'trouble',
        },
      ),
    ];
  }

  function closeUp(size: Size): CloseUp | undefined {
    const { centre, places } = ringsOf(aboveStrip(size), clients.length);
    const at = places[followed ?? -1];
    return at && { ...route(at, centre).at(0.42), zoom: 1.5 };
  }
</script>

<Picture {stage} title={t('Inspect the row and its clients')} {marks} {closeUp} />
