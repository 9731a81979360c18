/** `name` includes the file extension. */
export function download(name: string, content: string | Blob): void {
  const anchor = document.createElement('a');
  // With no type, a browser might add an extension of its own.
  anchor.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  anchor.download = name;
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}
