// An embed's options, which travel in its query. They are a public interface: see docs/workshops.md.
import { InputError, quote, unknownName } from '../../base/errors.ts';
import { parseValue } from '../../base/parameters.ts';
import { SPEED_RANGE } from '../../authoring/figure.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
/** `question` is a goal or a prediction, and `transport` is Play and the timeline. */
export const CONTROLS = ['title', 'question', 'transport', 'settings'] as const;
export type ControlName = (typeof CONTROLS)[number];

export interface EmbedOptions {
  theme: (typeof THEMES)[number];
  autoplay: boolean;
  controls: readonly ControlName[];
  /** A goal with no hints and no solution, and a link to hand in. */
  homework?: boolean;
  speed?: number;
  charts?: string[];
}

export const DEFAULT_OPTIONS: EmbedOptions = { theme: 'auto', autoplay: true, controls: CONTROLS };

function oneOf<Name extends string>(what: string, text: string, known: readonly Name[]): Name {
  if (!known.includes(text as Name)) throw unknownName(what, text, [...known]);
  return text as Name;
}

function listOf<Name extends string>(what: string, text: string, known: readonly Name[]): Name[] {
  return text === 'none'
    ? []
    : [...new Set(text.split(','))].map((name) => oneOf(what, name, known));
}

function parseSwitch(name: string, text: string): boolean {
  if (/^(true|false|1|0)$/.test(text)) return text === 'true' || text === '1';
  throw new InputError(`${name} is true or false, not ${quote(text)}.`);
}

/** Other fields are left alone, as an LMS or a link tracker may add its own. */
export function parseOptions(query: string, metrics: string[]): EmbedOptions {
  const { theme, autoplay, homework, controls, speed, charts } = Object.fromEntries(
    new URLSearchParams(query),
  );
  const options = { ...DEFAULT_OPTIONS };
  if (theme !== undefined) options.theme = oneOf('theme', theme, THEMES);
  if (controls !== undefined) options.controls = listOf('control', controls, CONTROLS);
  if (charts !== undefined) options.charts = listOf('metric', charts, metrics);
  if (speed !== undefined) options.speed = parseValue('speed', SPEED_RANGE, speed) as number;
  if (autoplay !== undefined) options.autoplay = parseSwitch('autoplay', autoplay);
  if (homework !== undefined) options.homework = parseSwitch('homework', homework);
  return options;
}

/** Only those that differ from the defaults. */
export function formatOptions({
  theme,
  autoplay,
  homework,
  controls,
  speed,
  charts,
}: EmbedOptions): string {
  const shown = CONTROLS.filter((name) => controls.includes(name));
  return [
    theme !== 'auto' && `theme=${theme}`,
    !autoplay && 'autoplay=false',
    homework && 'homework=true',
    shown.length < CONTROLS.length && `controls=${shown.join() || 'none'}`,
    speed !== undefined && `speed=${speed}`,
    charts && `charts=${charts.join() || 'none'}`,
  ]
    .filter(Boolean)
    .join('&');
}
