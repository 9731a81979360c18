import { COMMON_SYMPTOMS } from '../../../authoring/guide.ts';
import type { GuideEntry } from '../../page-data.ts';

export interface Symptom {
  symptom: string;
  causes: { entry: GuideEntry; sign: string }[];
}

/** Groups the lessons' entries by symptom: each symptom that any of them has, with its causes. */
export function bySymptom(entries: GuideEntry[]): Symptom[] {
  const named = entries.flatMap(({ signs }) => Object.keys(signs));
  return [...new Set([...COMMON_SYMPTOMS, ...named])]
    .map((symptom) => ({
      symptom,
      causes: entries.flatMap((entry) => {
        const sign = entry.signs[symptom];
        return sign ? { entry, sign } : [];
      }),
    }))
    .filter(({ causes }) => causes.length > 0);
}
