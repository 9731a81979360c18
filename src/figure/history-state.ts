// What the reader has done on a page, kept for each entry in the tab's history, so that a reload or Back
// returns to it. The entry holds only an id, as sessionStorage can still be written while the page unloads.

const KEY = 'stampede:visits';
const MOST_ENTRIES = 30;
/** No figure can have this name. */
const PAGE = '/';

type Saved = Record<string, unknown>;

let id = '';
let saved: Saved = {};
const readers = new Map<string, () => unknown>();
const listeners = new Set<() => void>();

/** Oldest first. */
function storedEntries(): [id: string, saved: Saved][] {
  try {
    return Array.from(JSON.parse(sessionStorage.getItem(KEY) ?? '[]'));
  } catch {
    return [];
  }
}

function save(): void {
  for (const [name, read] of readers) saved[name] = read();
  saved[PAGE] = location.pathname;
  const entries = [...storedEntries().filter(([other]) => other !== id), [id, saved]];
  for (let count = MOST_ENTRIES; count >= 1; count = Math.floor(count / 2)) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify(entries.slice(-count)));
    } catch {
      // The storage is full, so try again with fewer entries. If it is blocked, nothing is saved.
    }
  }
}

const newId = (): string => Math.random().toString(36).slice(2);

const markEntry = (): void => history.replaceState({ visit: id }, '');

/** Chromium drops an entry's id if the address is rewritten while a reload is under way. */
function idBeforeReload(): string | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type !== 'reload') return undefined;
  return storedEntries().findLast(([, saved]) => saved[PAGE] === location.pathname)?.[0];
}

function loadEntry(lostId?: string): void {
  // An iframe's entry is lost when the page round it reloads, but its address comes back the same.
  id = history.state?.visit ?? (parent === window ? (lostId ?? newId()) : location.href);
  saved = storedEntries().find(([other]) => other === id)?.[1] ?? {};
  markEntry();
}

/** Call from the page's first script. */
export function initHistoryState(): void {
  loadEntry(idBeforeReload());
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);
  addEventListener('popstate', () => {
    // A jump to a heading makes a history entry too, but shares the saved state.
    const isAnchor = !history.state?.visit && !location.hash.includes('=');
    if (isAnchor || history.state?.visit === id) return markEntry();
    save();
    loadEntry();
    for (const listener of [...listeners]) listener();
  });
}

/** Rewrites the address, with no new entry. */
export function setFragment(fragment: string): void {
  history.replaceState({ visit: id }, '', location.href.replace(/#.*/s, '') + fragment);
}

/** Makes a new entry, so that Back returns to the page as it is now. */
export function pushHistoryEntry(): void {
  save();
  [id, saved] = [newId(), {}];
  history.pushState({ visit: id }, '');
}

/** Calls `listener` now, and whenever a link, Back or Forward changes the entry. Returns a cleanup function. */
export function onHistoryEntry(listener: () => void): () => void {
  listeners.add(listener);
  listener();
  return () => listeners.delete(listener);
}

export function readSaved<Value>(name: string): Value | undefined {
  return saved[name] as Value | undefined;
}

/** `read` gives JSON, and is called as the reader leaves. Returns a cleanup function, which saves the last value. */
export function persist(name: string, read: () => unknown): () => void {
  const visit = id;
  readers.set(name, read);
  return () => {
    if (readers.get(name) !== read) return;
    readers.delete(name);
    if (visit === id) saved[name] = read();
  };
}
