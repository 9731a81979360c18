import type { Remedy } from 'stampede/model';

export const remediesOfVersion1: Record<string, Remedy> = {
  'restart-kubelets': {
    label: 'Restart every kubelet now',
    changes: ['kubelets.restartWindow=0', 'restart-kubelets'],
    effect:
      'Each reports as it starts, which overloads the API server, and leaves them nearly in step. Cgroups survive it.',
  },
  'roll-kubelets': {
    label: 'Restart the kubelets over 5 minutes',
    changes: ['kubelets.restartWindow=5m', 'restart-kubelets'],
    effect:
      'It gives each kubelet a place of its own in the five-minute cycle, and does little else.',
  },
  'reboot-all': {
    label: 'Reboot every node',
    changes: ['reboot'],
    effect:
      'Nothing serves until they are back. It clears their cgroups, and then the mesh has to form again.',
  },
  'add-nodes': {
    label: 'Add 8 nodes',
    changes: ['join=8'],
    effect:
      'They take a share of the traffic, after a burst of gossip on every node. That eases whatever is taking CPU, and removes no cause.',
  },
  'pause-rollouts': {
    label: 'Pause any rolling update of the nodes',
    changes: ['rollout.nodesPerMinute=0'],
    effect: 'If nodes were being rebooted, the mesh stops hearing of new links and can catch up.',
  },
  'limit-agent': {
    label: 'Limit the gossip agent to 100m',
    changes: ['protokube.cpuLimit=100m'],
    effect:
      'It protects the pods. If the agent had more work than that, the mesh falls behind instead.',
  },
  'throttle-reloads': {
    label: 'Throttle metadata reloads to one in 10 s',
    changes: ['pacer.interval=10s'],
    effect:
      'Changes merge into fewer reloads, and each node’s metadata is up to ten seconds older.',
  },
  'clean-up': {
    label: 'Patch systemd and stop empty scopes',
    changes: ['systemd.patch', 'cleanup.interval=1h'],
    effect: 'The kubelet has fewer cgroups to watch, and no more of them leak.',
  },
  'delete-pods': {
    label: 'Delete the calico-node pods',
    changes: ['restarts.deletePods'],
    effect: 'The new pods have no back-off, and start on the same nodes with the same request.',
  },
  'relax-probes': {
    label: 'Give calico-node’s liveness probe 10 s',
    changes: ['liveness.timeout=10s', 'restarts.deletePods'],
    effect: 'A slow answer no longer kills it. A 503 still does, and it gets no more CPU.',
  },
  'raise-request': {
    label: 'Set calico-node’s CPU request to 250m',
    changes: ['container.cpuRequest=250m', 'restarts.deletePods'],
    effect: 'On a full node its share now covers what it needs. The pods are made anew.',
  },
  'grow-api': {
    label: 'Give the API server 2 cores',
    changes: ['api.cores=2'],
    effect:
      'It gets through a burst about twice as fast, which can quiet the alert. You pay for it all day, and the bursts stay.',
  },
  'add-jitter': {
    label: 'Add jittered back-off to orders’ retries',
    changes: ['backoff.strategy=full-jitter'],
    effect: 'The same retries come a little later, so the load on the database stays what it was.',
  },
  'stop-retries': {
    label: 'Turn orders’ retries off',
    changes: ['callers.retries=0'],
    effect:
      'A queue stops growing, and then drains only as fast as the database has capacity to spare. That can take longer than this shift.',
  },
  'drop-expired': {
    label: 'Make the database drop expired queries',
    changes: ['database.dropExpired=true'],
    effect: 'It skips work that nobody is waiting for, so a stale queue goes at once.',
  },
};

export const remedies: Record<string, Remedy> = {
  ...remediesOfVersion1,
  coalesce: {
    label: 'Coalesce the misses of the cache of prices',
    changes: ['prices.coalesce=true'],
    effect: 'Each price has one query at a time. It removes none that is already queued.',
  },
  'limit-seats': {
    label: 'Let the API server take 2 heartbeats at once',
    changes: ['api.seats=2'],
    effect: 'The rest wait or are turned away, so those two finish in time. It limits no list.',
  },
  'block-agent': {
    label: 'Firewall the telemetry agent',
    changes: ['telemetry.blocked=true'],
    effect:
      'Its lists no longer reach the API server. A server in CrashLoopBackOff still waits out its back-off.',
  },
  'restart-shop': {
    label: 'Delete the shop’s pods',
    changes: ['shop.restarts.deletePods'],
    effect: 'Their queues go with them. The new pods are cold, and have the same settings.',
  },
  'shed-load': {
    label: 'Bound the shop’s queues, and restart it',
    changes: ['shop.server.queueLimit=8', 'shop.restarts.deletePods'],
    effect: 'A pod turns away what it cannot serve, so it lives to warm up. It can serve no more.',
  },
  'lift-limit': {
    label: 'Give the shop a 250m request and no limit',
    changes: ['shop.server.cpuLimit=0', 'shop.server.cpuRequest=250m', 'shop.restarts.deletePods'],
    effect:
      'Its pods are made anew. They have a fair share of a full node, and any CPU that is spare.',
  },
};
