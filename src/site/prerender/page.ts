// The types that pass from a route to the renderer.
import type { Stills } from '../../figure/stills.ts';
import type { HeadStart } from '../../worker/protocol.ts';
import type { AnyData, PageData } from '../page-data.ts';

export interface Page {
  title: string;
  description: string;
  /** Relative to the site's root. */
  preview?: string;
  /** The source files whose chunks the page will ask for first. */
  sources: string[];
  /** What a worker can begin on while the page loads. */
  headStart?: HeadStart;
  stills?: Stills;
  /** The text of other files that it fetches, by their paths from the site's root. */
  files?: Record<string, string>;
  data: AnyData;
}

/** Paths from the site's root. */
export interface Assets {
  script: string;
  styles: string[];
  fonts: string[];
  /** Absent on the development server. */
  worker?: string;
  chunksOf(sources: string[]): string[];
}

export interface OfflinePage extends Pick<Page, 'stills'> {
  path: string;
  title: string;
  data: PageData;
}

export interface RenderedPage extends OfflinePage, Pick<Page, 'files'> {
  html: string;
}
