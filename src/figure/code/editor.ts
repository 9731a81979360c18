// CodeMirror, with what a few lines of JavaScript need. Tab is left to move the focus.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  WidgetType,
  type DecorationSet,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';

interface Fault {
  line: number;
  text: string;
}

class FaultWidget extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }
  toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), {
      className: 'fault',
      textContent: this.text,
    });
  }
}

const setFault = StateEffect.define<Fault | undefined>();

const faults = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, state }) {
    const effect = effects.find((each) => each.is(setFault));
    if (!effect) return shown.map(changes);
    if (!effect.value) return Decoration.none;
    const { from, to } = state.doc.line(Math.min(effect.value.line, state.doc.lines));
    return Decoration.set(
      [
        Decoration.line({ class: 'faulty' }).range(from),
        Decoration.widget({
          widget: new FaultWidget(effect.value.text),
          block: true,
          side: 1,
        }).range(to),
      ],
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

const COLORS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--stale)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--status)' },
  { tag: tags.string, color: 'var(--lease)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

interface Options {
  text: string;
  /** For a screen reader. */
  label: string;
  describedBy: string;
  onedit(text: string): void;
  onrun(): void;
}

export interface Editor {
  setText(text: string): void;
  showFault(fault?: Fault): void;
  focus(): void;
  destroy(): void;
}

export function createEditor(parent: HTMLElement, options: Options): Editor {
  function run(): boolean {
    options.onrun();
    return true;
  }
  const view = new EditorView({
    parent,
    doc: options.text,
    extensions: [
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
      ...[lineNumbers(), history(), indentOnInput(), bracketMatching(), EditorView.lineWrapping],
      ...[javascriptLanguage, syntaxHighlighting(COLORS), faults],
      EditorView.contentAttributes.of({
        'aria-label': options.label,
        'aria-describedby': options.describedBy,
        tabindex: '0',
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) options.onedit(state.doc.toString());
      }),
    ],
  });
  return {
    setText: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    showFault: (fault) => view.dispatch({ effects: setFault.of(fault) }),
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
