// What the reader has done on a page, kept for each entry in the tab's history, so that a reload or Back
// returns to it. The entry holds only an id, as sessionStorage can still be written while the page unloads.

const KEY = 'stampede:visits';
const MOST_VISITS = 30;

type Kept = Record<string, unknown>;

let id = '';
let kept: Kept = {};
const readers = new Map<string, () => unknown>();
const followers = new Set<() => void>();

/** Oldest first. */
function storedVisits(): [id: string, kept: Kept][] {
  try {
    return Array.from(JSON.parse(sessionStorage.getItem(KEY) ?? '[]'));
  } catch {
    return [];
  }
}

function save(): void {
  for (const [name, read] of readers) kept[name] = read();
  const visits = [...storedVisits().filter(([other]) => other !== id), [id, kept]];
  for (let count = MOST_VISITS; count >= 1; count = Math.floor(count / 2)) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify(visits.slice(-count)));
    } catch {
      // It is full, so older visits go. If it is blocked, nothing is kept.
    }
  }
}

const newId = (): string => Math.random().toString(36).slice(2);

const markEntry = (): void => history.replaceState({ visit: id }, '');

function enter(): void {
  // An iframe's entry is lost when the page round it reloads, but its address comes back the same.
  id = history.state?.visit ?? (parent === window ? newId() : location.href);
  kept = storedVisits().find(([other]) => other === id)?.[1] ?? {};
  markEntry();
}

/** Call from the page's first script. */
export function openVisit(): void {
  enter();
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);
  addEventListener('popstate', () => {
    // Going to a heading makes an entry too, but is the same visit.
    const isAnchor = !history.state?.visit && !location.hash.includes('=');
    if (isAnchor || history.state?.visit === id) return markEntry();
    save();
    enter();
    for (const follow of [...followers]) follow();
  });
}

/** Rewrites the address, with no new entry. */
export function setFragment(fragment: string): void {
  history.replaceState({ visit: id }, '', location.href.replace(/#.*/s, '') + fragment);
}

/** Makes a new entry, so that Back returns to the page as it is now. */
export function beginVisit(): void {
  save();
  [id, kept] = [newId(), {}];
  history.pushState({ visit: id }, '');
}

/** Calls `follow` now, and whenever a link, Back or Forward leads to another visit. Returns the way to stop. */
export function followVisits(follow: () => void): () => void {
  followers.add(follow);
  follow();
  return () => followers.delete(follow);
}

export function recall<Value>(name: string): Value | undefined {
  return kept[name] as Value | undefined;
}

/** `read` gives JSON, and is called as the reader leaves. Returns the way to stop, which keeps its last value. */
export function keep(name: string, read: () => unknown): () => void {
  const visit = id;
  readers.set(name, read);
  return () => {
    if (readers.get(name) !== read) return;
    readers.delete(name);
    if (visit === id) kept[name] = read();
  };
}
