// A player as it is kept for a reload or Back. Runs are written as links, which a later build can read.
import { InputError } from '../../base/errors.ts';
import {
  decodeLink,
  encodeFragment,
  modelNotice,
  resolveLink,
  type Moment,
} from '../../run/link.ts';
import { keyOfRun } from '../../run/run.ts';
import { keep, recall } from '../visit.ts';
import type { Version } from './edits.svelte.ts';
import type { Player } from './player.svelte.ts';

type KeptVersion = [link: string, isSolution: boolean];

interface KeptPlayer extends Pick<
  Player,
  'timeMs' | 'speed' | 'charted' | 'focus' | 'guess' | 'wantsToPlay'
> {
  /** The figure's own run, to notice that the lesson has been edited since. */
  written: string;
  opened?: string;
  now: KeptVersion;
  past: KeptVersion[];
  future: KeptVersion[];
}

const nameOf = ({ figure }: Player): string => `${figure.id}${figure.experiment ? '-run' : ''}`;
const writtenOf = ({ figure }: Player): string =>
  JSON.stringify([
    keyOfRun(figure.run),
    figure.twin,
    figure.opensAtMs,
    figure.speed,
    figure.charts.map(({ metric }) => metric),
  ]);

function toKept(player: Player): KeptPlayer | undefined {
  if (player.linkError) return undefined;
  const { description, opened, edits, timeMs, speed, charted, focus, guess, wantsToPlay } = player;
  const write = (version: Version): KeptVersion => [
    encodeFragment(version, description),
    version.isSolution,
  ];
  return {
    ...{ timeMs, speed, charted, focus, guess, wantsToPlay },
    written: writtenOf(player),
    opened: opened && encodeFragment(opened, description),
    now: write(player.version),
    past: edits.past.map(write),
    future: edits.future.map(write),
  };
}

/** Returns the way to stop. `isWorthKeeping` is asked as the reader leaves. */
export function keepPlayer(player: Player, isWorthKeeping = (): boolean => true): () => void {
  return keep(nameOf(player), () => (isWorthKeeping() ? toKept(player) : undefined));
}

/** Puts it back as it was in this visit, and says whether there was anything to go by. */
export function restorePlayer(player: Player): boolean {
  const kept = recall<KeptPlayer>(nameOf(player));
  if (!kept) return false;
  const { description, edits } = player;
  // An author wants to see their edit. A reader wants their own, if they have made one.
  const isReaders = !import.meta.env.DEV && (kept.past.length > 0 || kept.opened);
  if (kept.written !== writtenOf(player) && !isReaders) return false;
  const momentOf = (link: string): Moment => resolveLink(decodeLink(link), description);
  const read = ([link, isSolution]: KeptVersion): Version => ({ ...momentOf(link), isSolution });
  try {
    const [now, past, future] = [read(kept.now), kept.past.map(read), kept.future.map(read)];
    player.opened = kept.opened ? momentOf(kept.opened) : undefined;
    Object.assign(edits, { past, future });
    player.show(now, kept.timeMs);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
  const { speed, focus, guess, wantsToPlay } = kept;
  const charted = kept.charted.filter((metric) => metric in description.metrics);
  Object.assign(player, { speed, charted, focus, guess, wantsToPlay, isPlaced: true });
  player.notice = modelNotice(decodeLink(kept.now[0]), description) ?? '';
  return true;
}
