// An API object is built once. Its JSON, its YAML, its paths and its selectors all read that one.
import type { Snapshot } from '../../../../cluster/monitoring/snapshot.ts';
import { formatAge } from '../../../../stages/probes/age.ts';
import { apiTimeAt } from '../../clock.ts';
import type { Cell } from '../../layout.ts';
import { sinceMs } from '../../pod-facts.ts';

export type Labels = Record<string, string>;

export interface Metadata {
  creationTimestamp: string;
  labels?: Labels;
  name: string;
  namespace?: string;
}

/** Without its apiVersion and kind, which its type has. A field that is undefined is left out. */
export interface ApiObject {
  metadata: Metadata;
  [field: string]: unknown;
}

export interface Row {
  /** By heading. */
  cells: Record<string, Cell>;
  wideCells?: Record<string, Cell>;
}

/** `Facts` are what the snapshot has of one. */
export interface ResourceType<Facts = unknown> {
  kind: string;
  apiVersion: string;
  /** The plural, and then any short names. */
  names: string[];
  isClusterWide?: boolean;
  /** What the real server lets a field selector name, beside the name and the namespace. */
  selectableFields?: string[];
  list(cluster: Snapshot): Facts[];
  objectOf(facts: Facts, cluster: Snapshot): ApiObject;
  rowOf(facts: Facts, cluster: Snapshot): Row;
}

export interface Resource<Facts = unknown> {
  type: ResourceType<Facts>;
  facts: Facts;
  object: ApiObject;
}

export const NONE = '<none>';

const groupSuffixOf = ({ apiVersion }: ResourceType): string =>
  apiVersion.includes('/') ? `.${apiVersion.split('/')[0]}` : '';

/** deployments.apps */
export const pluralOf = (type: ResourceType): string => type.names[0] + groupSuffixOf(type);

/** deployment.apps/shop */
export const fullNameOf = ({ type, object }: Resource): string =>
  `${type.kind.toLowerCase()}${groupSuffixOf(type)}/${object.metadata.name}`;

export const metadataOf = (
  { name, namespace, createdMs }: { name: string; namespace?: string; createdMs: number },
  labels?: Labels,
): Metadata => ({ creationTimestamp: apiTimeAt(sinceMs(createdMs)), labels, name, namespace });

export const ageOf = (createdMs: number, { timeMs }: Snapshot): string =>
  formatAge(timeMs - sinceMs(createdMs));

export const formatLabels = (labels: Labels = {}): string =>
  Object.entries(labels)
    .map((label) => label.join('='))
    .join(',') || NONE;

export const statusOf = (isTrue: boolean): string => (isTrue ? 'True' : 'False');
