// What lesson.md has to agree with.
import { unknownName } from '../../base/errors.ts';
import { codeNotIn } from '../guide.ts';
import type { LessonSource } from './inputs.ts';
import { attempt, gather, insist, type Problem } from './problem.ts';

export function checkProse({ prose, figures: lesson, guide }: LessonSource): Promise<Problem[]> {
  const { figures, claims = [] } = lesson;
  const ids = Object.keys(figures);
  const shown = [...prose.matchAll(/<Figure\s+id=["']([^"']*)["']/g)].map(([, id]) => id);
  const words = `${prose} ${JSON.stringify(figures)}`.replace(/\s+/g, ' ');
  return gather([
    ...[...new Set([...shown, ...ids])].map((id) =>
      attempt('lesson.md', `Figure "${id}"`, () => {
        if (!ids.includes(id)) throw unknownName('figure', id, ids);
        const times = shown.filter((other) => other === id).length;
        insist(times === 1, `It is shown ${times} times. Write <Figure id="${id}" /> once.`);
      }),
    ),
    ...claims.map(({ says }) =>
      attempt('figures.ts', `Claim "${says}"`, () =>
        insist(words.includes(says), 'The lesson does not say this. Quote it exactly.'),
      ),
    ),
    (guide ? codeNotIn(prose, guide) : []).map((code) => ({
      file: 'guide.ts',
      text: `"${code}" is not in lesson.md. Make the two agree.`,
    })),
  ]);
}
