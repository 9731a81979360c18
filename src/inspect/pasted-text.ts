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
