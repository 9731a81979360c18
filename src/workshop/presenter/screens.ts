import type { FigureData } from '../../authoring/figure.ts';

/** What stands for `<OnCall />` among a lesson's figure ids, none of which can have a `<`. */
export const GAME = '<OnCall>';

export type Screen =
  { kind: 'title' | 'game' | 'end' } | { kind: 'vote' | 'figure' | 'answer'; figure: FigureData };

/** The figures and the game of a lesson.md, in the order in which it shows them. */
export function outlineOf(prose: string): string[] {
  const shown = prose.matchAll(/<Figure\s+id=["']([^"']*)["']|<OnCall\b/g);
  return Array.from(shown, ([, id]) => id ?? GAME);
}

export function screensOf(outline: string[], figures: Record<string, FigureData>): Screen[] {
  const body = outline.flatMap((id): Screen[] => {
    if (id === GAME) return [{ kind: 'game' }];
    const figure = figures[id];
    const kinds = figure.prediction
      ? (['vote', 'figure', 'answer'] as const)
      : (['figure'] as const);
    return kinds.map((kind) => ({ kind, figure }));
  });
  return [{ kind: 'title' }, ...body, { kind: 'end' }];
}

/** Its place in the address, which stays the same when other figures come and go. */
export function anchorOf(screen: Screen): string {
  if (!('figure' in screen)) return `-${screen.kind}`;
  return screen.kind === 'figure' ? screen.figure.id : `${screen.figure.id}-${screen.kind}`;
}
