// Recognises the shell prompts and Markdown fences that get pasted along with a file.

const LONGEST_PROMPT = 200;
const PROMPTS = [
  /^(\(\S+\) )?[$%>❯➜λ](\s|$)/,
  /^(\(\S+\) )?\[?[\w.-]+@[\w.-]+[^$#%>]*[$#%>](\s|$)/,
  /^(PS )?[A-Z]:\\[^>]*>|^PS [^>]*>/,
  /^(~|\/|[a-z]*sh-\d)\S* ?[$#%](\s|$)/,
  /^(sudo )?(kubectl|oc|helm|kustomize|curl|find|cat) [^:]/,
  /^EO[FT]$/,
];

export const isFence = (line: string): boolean => /^(```|~~~)[^:]*$/.test(line);

/** A shell's prompt, with or without its command, or the end of a here-document. */
export function isPrompt(line: string): boolean {
  const opening = line.slice(0, LONGEST_PROMPT);
  return PROMPTS.some((prompt) => prompt.test(opening));
}

const LONGEST_ELISION = 100;
const DOTS = String.raw`(?:\.{3,}|[…⋯⋮]+|\.(?: \.){2,})`;
const CUT = String.raw`(?:snip(?:ped)?|cut|omitted|truncated|trimmed|elided|redacted|skipped|removed|8<)`;
const ELISIONS = [
  // `...`, and `... more of the same ...`.
  String.raw`${DOTS}(?: [^:{[]*|[a-z][a-z ]*${DOTS}?)?`,
  String.raw`[[(<{] ?${DOTS}[\w ]*${DOTS}? ?[\])>}]`,
  // `<snip>`, `[output omitted]` and `--8<--`.
  String.raw`[[(<*~.-]+ ?(?:[\w ]+ )?${CUT}(?: [\w ]+)? ?[\])>*~./-]+`,
];
const ELISION = new RegExp(`^(?:${ELISIONS.join('|')})$`, 'i');

/** What people write in place of what they leave out. */
export const isElision = (text: string): boolean =>
  text.length <= LONGEST_ELISION && ELISION.test(text);

/** An elision on a line of its own, which may be written as a comment or as a list's item. */
export function isElisionLine(line: string): boolean {
  if (line.length > LONGEST_ELISION) return false;
  const text = line.replace(/^(#+|\/\/) *|,$| +#.*/g, '');
  // As a value or an item, these could be a path or a word.
  return /^(\.\.|snip|etc\.*)$/i.test(text) || [text, text.replace(/^- +/, '')].some(isElision);
}
