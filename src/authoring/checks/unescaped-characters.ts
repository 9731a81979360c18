// In prose, Svelte takes `<` for the start of a tag and `{` for the start of code.
import { lineAt } from './problem.ts';

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

/** One line for each that was surely meant as a plain character. */
export function findUnescapedCharacters(markdown: string): string[] {
  const [script = ''] = /<script.*?<\/script>/s.exec(markdown) ?? [];
  const declared = new Set(script.match(/[\w$]+/g));
  const prose = markdown
    .replace(/^---.*?\n---|```.*?```|<script.*?<\/script>|<style.*?<\/style>|<!--.*?-->/gs, blank)
    .replace(/`[^`\n]*`|<https?:[^>]*>/g, blank)
    .replace(/<(\w+)[^<>]*>/g, (tag, name) => {
      const isWhole = /\/>$|^<(br|hr|img|input|wbr)\b/.test(tag) || markdown.includes(`</${name}>`);
      return isWhole ? blank(tag) : tag;
    });
  return [...prose.matchAll(/<(?![/\s])|\{(?![#:/@])\s*([\w$]*)/g)]
    .filter(([, name]) => !declared.has(name))
    .map(({ 0: [mark], index }) => {
      const line = lineAt(prose, index);
      const [words] = markdown.slice(index, index + 20).split('\n');
      return `Line ${line} has a stray ${mark} in "${words}". Put it in backticks, or write ${mark === '<' ? '&lt;' : '&#123;'}.`;
    });
}
