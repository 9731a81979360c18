import { hydrate } from 'svelte';
import { startBufferingMessages } from '../workshop/embed/message-buffer.ts';
import { reportFailure } from '../figure/failure.ts';
import { initHistoryState } from '../figure/history-state.ts';
import { readStills, STILLS } from '../figure/stills.ts';
import { loadPage } from './load-page.ts';
import { ALTERNATES } from './page-data.ts';
import { shareLinksInPrint } from './print-links.ts';
import './styles/index.css';

const data = JSON.parse(document.getElementById('page-data')!.textContent);
const target = document.getElementById('page')!;

startBufferingMessages();
initHistoryState();
shareLinksInPrint(
  location.pathname.slice(new URL(data.root, location.href).pathname.length),
  data.root,
);
// Not a top-level await: the pages' chunks import from this one, and would wait for it forever.
const written = [target, ...target.querySelectorAll('main, article')].map(
  (parent) => [parent, [...parent.childNodes]] as const,
);
void loadPage(data)
  .then(({ Page, props }) => {
    const context = new Map<unknown, unknown>([
      [STILLS, readStills(target)],
      [ALTERNATES, data.alternates],
    ]);
    // To recover is to build the page afresh, and a lesson's script has no copy of its prose.
    hydrate(Page, { target, props, context, recover: data.kind !== 'lesson' });
  })
  .catch((error) => {
    // A hydration that fails takes the page down with it.
    for (const [parent, children] of written)
      if (children.some((child) => child.parentNode !== parent))
        parent.replaceChildren(...children);
    console.error(reportFailure(error));
  });
