// What a reader has typed into an editor, kept in their browser whether or not they have run it.

export interface Draft {
  text: string;
  /** The code of the run at the time. A run with other code came from a link or a solution. */
  basedOn: string;
}

const keyOf = (name: string): string => `stampede:draft:${name}`;

export function readDraft(name: string): Draft | undefined {
  try {
    const { text, basedOn } = JSON.parse(localStorage.getItem(keyOf(name))!);
    return typeof text === 'string' ? { text, basedOn } : undefined;
  } catch {
    // There is none, or there is no storage.
    return undefined;
  }
}

export function saveDraft(name: string, draft: Draft): void {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(draft));
  } catch {
    // With no storage, it lasts as long as its editor.
  }
}
