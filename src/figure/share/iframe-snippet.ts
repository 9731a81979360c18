export const SLIDE = { width: 980, height: 552 };

export function escapeHtml(text: string): string {
  const names: Record<string, string> = { '&': 'amp', '"': 'quot', '<': 'lt', '>': 'gt' };
  return text.replace(/[&"<>]/g, (character) => `&${names[character]};`);
}

export function iframeSnippet(url: string, title: string): string {
  const attributes = {
    src: url,
    title,
    ...SLIDE,
    loading: 'lazy',
    allow: 'fullscreen; clipboard-write',
    style: 'max-width: 100%; border: 0',
  };
  const written = Object.entries(attributes).map(
    ([name, value]) => `${name}="${escapeHtml(String(value))}"`,
  );
  return `<iframe ${written.join(' ')}></iframe>`;
}
