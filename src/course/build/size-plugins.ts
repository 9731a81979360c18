// What the bundler cannot see for itself that a reader need not fetch.
import type { Plugin } from 'vite';

/** Each D3 package is one file that builds its curves, easings and colour spaces by calls, which a bundler keeps unless told they are pure. */
export function dropUnusedD3(): Plugin {
  return {
    name: 'drop-unused-d3',
    apply: 'build',
    transform: {
      filter: { id: /node_modules[\\/]d3-(array|color|ease|interpolate|shape)[\\/]/ },
      handler: (code) =>
        code
          .replace(/^function (Lab|Hcl|Cubehelix)\(/gm, 'function Bare$1(')
          .replace(
            /^define\((Lab|Hcl|Cubehelix), (.*?^\}\)\));/gms,
            'var $1 = (function () { define(Bare$1, $2; return Bare$1; })();',
          )
          .replace(/^(var|const) \w+ = (?=\(function |\w+\()/gm, '$&/* @__PURE__ */ '),
    },
  };
}

/** Svelte makes a watcher for each of the window's sizes and places, and we read only its pixel ratio. */
export function dropWindowWatchers(): Plugin {
  return {
    name: 'drop-window-watchers',
    transform: {
      filter: { id: /svelte[\\/]src[\\/]reactivity[\\/]window[\\/]/ },
      handler: (code) => code.replaceAll('new ReactiveValue(', '/* @__PURE__ */ $&'),
    },
  };
}

/**
 * A page has each parameter's help, each policy's starter and the presets in its HTML, and the worker
 * never reads them. Nor does it read upstream names, but for those of a pod's settings in inspect.
 */
export function dropHelp(): Plugin {
  return {
    name: 'drop-help',
    enforce: 'pre',
    transform: {
      filter: { id: /src[\\/](cluster|scenarios)[\\/].*\.ts$/ },
      handler(code, id) {
        const brief = code.replace(/^ +((help|starter):\s+'.*'|presets),$/gm, '');
        const isInspected = /cluster[\\/](pods|kubelet)[\\/]/.test(id);
        return isInspected ? brief : brief.replace(/^ +upstream:\s+'.*',$/gm, '');
      },
    },
  };
}

/** Vite's helper fetches the chunks and styles that go with an import, and here none is ever listed. */
export function dropPreloading(): Plugin {
  return {
    name: 'drop-preloading',
    transform: {
      filter: { id: /vite\/preload-helper\.js$/ },
      handler: (code) =>
        code.replace('export const __vitePreload =', '$& (load) => load(); const unused ='),
    },
  };
}

/**
 * A lesson's prose is in its HTML. Svelte reads a component's outermost template only to build it
 * afresh, which a page that hydrates never does.
 */
export function dropProse(): Plugin {
  return {
    name: 'drop-prose',
    enforce: 'post',
    transform: {
      filter: { id: /lesson(\.[\w-]+)?\.md$/ },
      handler(code) {
        const [, template] = /^\tvar fragment = (\w+)\(\);$/m.exec(code) ?? [];
        const text = RegExp(
          `(?<=^var ${template} = \\$\\.from_html\\(\\s*)\`(\\\\.|[^\`\\\\])*\``,
          'ms',
        );
        return code.replace(text, "''");
      },
    },
  };
}
