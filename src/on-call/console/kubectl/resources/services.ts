// Services and their endpoints. Each Deployment and StatefulSet has one, and so has the API server.
import { range } from 'd3';
import type { PodFacts, Snapshot } from '../../../../cluster/monitoring/snapshot.ts';
import { podName } from '../../../../cluster/pods/pod-names.ts';
import { addressOf, hostOf, isReady, podsOf } from '../../pod-facts.ts';
import { APP_PORT } from './container-spec.ts';
import {
  ageOf,
  formatLabels,
  metadataOf,
  NONE,
  type Labels,
  type ResourceType,
} from './resource.ts';

const ENDPOINTS_IN_A_SLICE = 100;
const ENDPOINTS_IN_A_CELL = 3;
const PORTS: Partial<Record<string, number>> = { 'kube-apiserver': 443, 'orders-db': 5432 };

export interface Service {
  name: string;
  namespace: string;
  createdMs: number;
  selector?: Labels;
  address: string;
  port: number;
  targetPort: number;
  /** Those that have an address. */
  pods: PodFacts[];
}

function servicesOf(cluster: Snapshot): Service[] {
  return cluster.workloads.flatMap((workload, at) => {
    const { name: app, kind, createdMs } = workload;
    if (kind === 'DaemonSet' || kind === 'CronJob') return [];
    const own =
      app === 'kube-apiserver'
        ? { name: 'kubernetes', address: '100.64.0.1' }
        : { name: app, address: `100.64.1.${10 + at}`, selector: { app } };
    return {
      ...own,
      ...{ namespace: 'default', createdMs },
      port: PORTS[app] ?? 80,
      targetPort: PORTS[app] ?? APP_PORT,
      pods: podsOf(workload, cluster).filter((pod) => addressOf(pod, cluster)),
    };
  });
}

const takesTraffic = (pod: PodFacts, cluster: Snapshot): boolean =>
  isReady(pod, cluster) && !pod.isTerminating;

function abridged(addresses: string[]): string {
  const more = addresses.length - ENDPOINTS_IN_A_CELL;
  return addresses.slice(0, ENDPOINTS_IN_A_CELL).join(',') + (more > 0 ? ` + ${more} more...` : '');
}

export const readyEndpointsOf = ({ pods, targetPort }: Service, cluster: Snapshot): string =>
  abridged(
    pods
      .filter((pod) => takesTraffic(pod, cluster))
      .map((pod) => `${addressOf(pod, cluster)}:${targetPort}`),
  );

const placeOf = (pod: PodFacts, cluster: Snapshot): object => ({
  nodeName: hostOf(pod, cluster),
  targetRef: { kind: 'Pod', name: pod.name, namespace: pod.namespace },
});

export const SERVICES: ResourceType<Service> = {
  kind: 'Service',
  apiVersion: 'v1',
  names: ['services', 'svc'],
  selectableFields: ['spec.clusterIP', 'spec.type'],
  list: servicesOf,
  objectOf: (service) => ({
    metadata: metadataOf(service, service.selector),
    spec: {
      clusterIP: service.address,
      ports: [{ port: service.port, protocol: 'TCP', targetPort: service.targetPort }],
      selector: service.selector,
      type: 'ClusterIP',
    },
  }),
  rowOf: ({ name, address, port, createdMs, selector }, cluster) => ({
    cells: {
      NAME: name,
      TYPE: 'ClusterIP',
      'CLUSTER-IP': address,
      'EXTERNAL-IP': NONE,
      'PORT(S)': `${port}/TCP`,
      AGE: ageOf(createdMs, cluster),
    },
    wideCells: { SELECTOR: formatLabels(selector) },
  }),
};

export const ENDPOINTS: ResourceType<Service> = {
  kind: 'Endpoints',
  apiVersion: 'v1',
  names: ['endpoints', 'ep'],
  list: servicesOf,
  objectOf(service, cluster) {
    const addressesWhere = (isReadyOne: boolean): object[] =>
      service.pods
        .filter((pod) => !pod.isTerminating && isReady(pod, cluster) === isReadyOne)
        .map((pod) => ({ ip: addressOf(pod, cluster), ...placeOf(pod, cluster) }));
    const ports = [{ port: service.targetPort, protocol: 'TCP' }];
    return {
      metadata: metadataOf(service, service.selector),
      subsets: [
        { addresses: addressesWhere(true), notReadyAddresses: addressesWhere(false), ports },
      ],
    };
  },
  rowOf: (service, cluster) => ({
    cells: {
      NAME: service.name,
      ENDPOINTS: readyEndpointsOf(service, cluster) || NONE,
      AGE: ageOf(service.createdMs, cluster),
    },
  }),
};

/** A slice lists its pods whether they are ready or not. Only their conditions tell. */
export const ENDPOINT_SLICES: ResourceType<Service & { service: string }> = {
  kind: 'EndpointSlice',
  apiVersion: 'discovery.k8s.io/v1',
  names: ['endpointslices'],
  list: (cluster) =>
    servicesOf(cluster).flatMap((service) =>
      range(0, Math.max(1, service.pods.length), ENDPOINTS_IN_A_SLICE).map((first) => ({
        ...service,
        service: service.name,
        name: podName(
          { name: service.name, kind: service.selector ? 'Deployment' : 'Pod' },
          first,
          0,
        ),
        pods: service.pods.slice(first, first + ENDPOINTS_IN_A_SLICE),
      })),
    ),
  objectOf: (slice, cluster) => ({
    addressType: 'IPv4',
    endpoints: slice.pods.map((pod) => ({
      addresses: [addressOf(pod, cluster)],
      conditions: {
        ready: takesTraffic(pod, cluster),
        serving: isReady(pod, cluster),
        terminating: pod.isTerminating,
      },
      ...placeOf(pod, cluster),
    })),
    metadata: metadataOf(slice, { ...slice.selector, 'kubernetes.io/service-name': slice.service }),
    ports: [{ port: slice.targetPort, protocol: 'TCP' }],
  }),
  rowOf: ({ name, targetPort, pods, createdMs }, cluster) => ({
    cells: {
      NAME: name,
      ADDRESSTYPE: 'IPv4',
      PORTS: targetPort,
      ENDPOINTS: abridged(pods.map((pod) => addressOf(pod, cluster)!)) || '<unset>',
      AGE: ageOf(createdMs, cluster),
    },
  }),
};
