import { definePart } from '../../engine/part.ts';

/** The node that a stage of one node draws. */
export const FOLLOWED_NODE = 0;

/** With this part the log follows one node in detail. Without it, it has only what befalls the cluster. */
export const narration = definePart({ name: 'narration', title: 'Narration' }, (context) => ({
  node: FOLLOWED_NODE,
  tell(node: number, kind: string, text: () => string): void {
    if (node === FOLLOWED_NODE) context.log(kind, text());
  },
}));
