// Pods' names, as generateName makes them. It imports only types, so the page loads no model.
import type { NodeFacts } from '../monitoring/snapshot.ts';

/** From k8s.io/apimachinery's util/rand: no vowels, so that no word is spelt. */
const ALPHABET = 'bcdfghjklmnpqrstvwxz2456789';
const SUFFIX_LENGTH = 5;

/** `identity` stands in for the random draw, so that a pod has the same name in every replay. */
export function generateName(prefix: string, identity: string | number): string {
  // FNV-1a. The prefix comes last, to stir identities that differ only in their final digit.
  let hash = 0x811c9dc5;
  for (const letter of `${identity}/${prefix}`) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0;
  }
  let suffix = '';
  for (; suffix.length < SUFFIX_LENGTH; hash = Math.floor(hash / ALPHABET.length)) {
    suffix += ALPHABET[hash % ALPHABET.length];
  }
  return `${prefix}-${suffix}`;
}

/** The node's calico-node. A pod that replaces it has another name. */
export function podNameOf({ index, podCreatedMs }: NodeFacts): string {
  return generateName('calico-node', `${index}@${podCreatedMs}`);
}
