// Made up, for a reader with no cluster at hand.
import { range } from 'd3';

export const EXAMPLE_MANIFEST = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
spec:
  selector:
    matchLabels: { app: checkout }
  template:
    metadata:
      labels: { app: checkout }
    spec:
      containers:
        - name: api
          image: shop/checkout:4.2
          resources:
            requests: { cpu: 50m }
          livenessProbe:
            httpGet: { path: /healthz, port: 8080 }
            initialDelaySeconds: 5
        - name: proxy
          image: shop/proxy:1.9
          resources:
            limits: { cpu: 0.2 }
          livenessProbe:
            tcpSocket: { port: 15000 }
            failureThreshold: 6
`;

export function exampleListing(): string {
  const hex = (count: number, digits: number): string => count.toString(16).padStart(digits, '0');
  const pods = range(14).map((pod) => `/kubepods/burstable/pod${hex(pod, 32)}`);
  return [
    ...['', '/system.slice', '/kubepods', '/kubepods/burstable'],
    ...range(30).map((service) => `/system.slice/unit-${service}.service`),
    ...pods.flatMap((pod, index) => [pod, `${pod}/${hex(index, 64)}`]),
    ...range(6200).map((scope) => `/system.slice/run-r${hex(scope, 32)}.scope`),
  ]
    .map((path) => `/sys/fs/cgroup/memory${path}\n`)
    .join('');
}
