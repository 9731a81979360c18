// Pieces cut out of a manifest: a pod's spec, a container, its probes or its resources.
import { t } from '../../base/messages.ts';
import { HANDLERS, PROBE_KEYS } from './container.ts';
import { NO_CPU } from './defaults.ts';
import { LOST_KEY, type Field } from './field.ts';
import {
  AMOUNTS,
  isContainerKey,
  PROBE_SETTINGS,
  readContainer,
  readCpu,
  readProbe,
} from './read-container.ts';
import { checkPodLayout, readContainers, readPodSettings } from './read-pod.ts';
import type { Reading } from './reading.ts';
import { findAll, hasProbe, hasSettings, isPod, peekAt } from './search.ts';
import { checkKeys } from './spelling.ts';

const PARENTS = [LOST_KEY, 'spec', 'template', 'jobTemplate', 'podTemplate', 'containers'];
/** It lies between an object and its containers, or is a sentence that ends with a colon. */
const isParent = ({ key }: Field): boolean => PARENTS.includes(key) || key.includes(' ');

const keysOf = (field: Field): string[] =>
  field.isMapping ? field.children().flatMap(({ key }) => (key === LOST_KEY ? [] : key)) : [];

/** A chart's values have the same keys, but with a switch in a probe or an image in parts. */
const hasChartMarks = (field: Field): boolean =>
  Boolean(field.peek('image')?.isMapping) ||
  PROBE_KEYS.some((key) => peekAt(field, [key, 'enabled']));

function isContainer(field: Field): boolean {
  if (!field.isMapping || hasChartMarks(field)) return false;
  const isNamed = ['name', 'image'].every((key) => field.peek(key)?.text);
  const [keys, others] = [keysOf(field), keysOf(field).filter((key) => !isContainerKey(key))];
  if (others.length === 0)
    return isNamed || hasSettings(field) || keys.some((key) => /probe$|^resources?$/i.test(key));
  // Keys of a probe or of resources here are misplaced, and must be refused.
  const isStray = (key: string): boolean => [...PROBE_SETTINGS, ...AMOUNTS].includes(key);
  if (others.every(isStray)) return others.length < keys.length;
  const hasComponents = field
    .children()
    .some((child) => /^replica/.test(child.key) || hasSettings(child));
  return Boolean(field.peek('name')?.text) && 3 * others.length <= keys.length && !hasComponents;
}

const isBare = (field: Field, keys: string[]): boolean =>
  keysOf(field).length > 0 && keysOf(field).every((key) => keys.includes(key));
const isProbe = (field: Field): boolean =>
  isBare(field, PROBE_SETTINGS) ||
  (!hasSettings(field) && HANDLERS.some((key) => field.peek(key)?.isMapping));

/** A chart's values may list containers too, beside settings that no pod has. */
const isChart = (field: Field): boolean =>
  hasProbe(field) ||
  ['image', 'replicaCount'].some((key) => field.peek(key)) ||
  field
    .children()
    .some((child) => !isParent(child) && child.key !== 'strategy' && hasSettings(child));
const isPodSpec = (field: Field): boolean => isPod(field) && !isChart(field);

function readPiece(piece: Field, reading: Reading): void {
  const { line } = piece;
  const context = { notes: reading.notes, isWhole: false };
  if (isPodSpec(piece)) {
    checkPodLayout(piece);
    // A container that the paste begins in the middle of.
    for (const lost of piece.children().filter(({ key }) => key === LOST_KEY))
      for (const spec of findAll(lost, isContainer)) readPiece(spec, reading);
    const containers = readContainers(piece, reading, false);
    const owner = readPodSettings(piece, containers, reading);
    for (const container of containers) reading.add(container, owner);
  } else if (isContainer(piece)) {
    reading.add(readContainer(piece, false, context));
  } else if (isBare(piece, AMOUNTS)) {
    reading.add({ line, cpu: readCpu(piece, context) });
  } else {
    checkKeys(piece, PROBE_SETTINGS);
    reading.notes.add(line, t('It does not say which probe this is. We took it for liveness.'));
    reading.add({ line, cpu: NO_CPU, liveness: readProbe(piece, 'liveness', context) });
  }
}

/** Whether it found any. */
export function readFragment(fragment: Field, reading: Reading): boolean {
  if (isChart(fragment) && !isContainer(fragment)) return false;
  const hasAmount = (field: Field): boolean => AMOUNTS.some((key) => field.peek(key)?.isMapping);
  const larger = findAll(fragment, (field) => isPodSpec(field) || isContainer(field), isParent);
  const isSmaller = isProbe(fragment) || (isBare(fragment, AMOUNTS) && hasAmount(fragment));
  const pieces = larger.length === 0 && isSmaller ? [fragment] : larger;
  if (pieces.length > 0) reading.noteFragment(fragment.line);
  for (const piece of pieces) readPiece(piece, reading);
  return pieces.length > 0;
}
