/** Keys a glob's files by the folder that its `*` matched, which is the name of a lesson or scenario. */
export function byFolder<Entry>(files: Record<string, Entry>): Record<string, Entry> {
  return Object.fromEntries(
    Object.entries(files).map(([path, entry]) => [
      /(?:lessons|scenarios)\/([^/]+)/.exec(path)![1],
      entry,
    ]),
  );
}
