export function escapeHtml(text: string): string {
  const names: Record<string, string> = { '&': 'amp', '"': 'quot', '<': 'lt', '>': 'gt' };
  return text.replace(/[&"<>]/g, (character) => `&${names[character]};`);
}
