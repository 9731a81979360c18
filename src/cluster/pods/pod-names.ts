// Pods' names, as their controllers make them. It imports only types, so the page loads no model.
import type { Template } from './pod.ts';

/** From k8s.io/apimachinery's util/rand: no vowels, so that no word is spelt. */
const ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';
const SUFFIX_LENGTH = 5;
/** It shares no factor with the number of suffixes, so pods that are made together never get the same one. */
const STEP_BETWEEN_SLOTS = 8_868_113;

/** The slot and the time stand in for the random draw, so that a pod has the same name in every replay. */
export function podName(
  { name, kind }: Pick<Template, 'name' | 'kind'>,
  slot: number,
  createdMs: number,
): string {
  if (kind === 'Pod') return slot === 0 ? name : `${name}-${slot}`;
  if (kind === 'StatefulSet') return `${name}-${slot}`;
  // FNV-1a. The name comes last, to stir times that differ only in their final digit.
  let hash = 0x811c9dc5;
  for (const letter of `${createdMs}/${name}`)
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0;
  let suffix = '';
  for (
    let rest = hash + slot * STEP_BETWEEN_SLOTS;
    suffix.length < SUFFIX_LENGTH;
    rest = Math.floor(rest / ALPHABET.length)
  ) {
    suffix += ALPHABET[rest % ALPHABET.length];
  }
  return `${name}-${suffix}`;
}

/** The node's calico-node. A pod that replaces it has another name. */
export function podNameOf({
  index,
  podCreatedMs,
}: {
  index: number;
  podCreatedMs: number;
}): string {
  return podName({ name: 'calico-node', kind: 'DaemonSet' }, index, podCreatedMs);
}
