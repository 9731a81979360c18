// Which modules share a file. One file compresses better than a dozen.

interface Group {
  name: string;
  test: RegExp;
  priority?: number;
  includeDependenciesRecursively?: boolean;
}

/** The modules whose paths end in one of these, with all that they import. */
const group = (name: string, endings: string[]): Group => ({
  name,
  test: RegExp(`/(${endings.join('|')})\\.(m?js|ts|svelte)$`.replaceAll('/', '[\\\\/]')),
});

/** The modules alone, which a library's index would otherwise bring into every lesson. */
const apart = (name: string, endings: string[]): Group => ({
  ...group(name, endings),
  priority: 1,
  includeDependenciesRecursively: false,
});

export const PAGE_GROUPS = [
  apart('dates', ['d3-time', 'd3-time-format']),
  apart('rare-blocks', ['bindings/select', 'blocks/await', 'blocks/svelte-element']),
  group('common', [
    ...['pages/Lesson', 'prose/\\w+', 'draw/[A-Z]\\w+', 'Picture', 'draw/marks/\\w+'],
    ...['stages/news', 'stages/remembered', 'site/load-page', 'site/print-links', 'message-buffer'],
  ]),
];

export const WORKER_GROUPS = [
  group('host', [
    ...[
      'worker/host',
      'comlink',
      'engine/distributions',
      'd3-array',
      'api-server\\.port',
      'probe-names',
    ],
    ...['nodes/cpu', 'kubelet/process', 'kubelet/kubelets'],
  ]),
  group('pods', ['pods/workload', 'pods/pod-cgroups', 'nodes/memory', 'kubelet/pod-sync']),
  group('requests', ['requests/(client|calls|callers\\.declaration|thread-server|backoff)']),
];
