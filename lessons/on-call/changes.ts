// What the change log can say. An entry reads the same whether it is a trigger or a decoy.
import type { LoggedChange } from 'stampede/model';

export const later = (at: string, seconds: number): string => `${parseFloat(at) + seconds}s`;

export const metadataJob: LoggedChange = {
  says: 'A job began to edit the services’ metadata',
  harmless: (_, at) => ({
    at: [`${at}:server.changesPerSecond=0.5`, `${later(at, 20)}:server.changesPerSecond=0.02`],
  }),
  whyHarmless: 'It made a few edits, and was over in 20 seconds.',
};

export const kernelPatch: LoggedChange = {
  says: 'A kernel patch began to go out',
  harmless: (draw, at) => ({ at: [`${at}:reboot@${draw(6, 27)}`] }),
  whyHarmless: 'It rebooted one node, and waited for approval.',
};

export const batchJobs: LoggedChange = {
  says: 'The batch workers were given the day’s jobs',
  harmless: (draw, at) => ({ at: [`${later(at, 26)}:neighbours.load@${draw(10, 20)}%=0.45`] }),
  whyHarmless: 'They filled a few nodes, where the other pods’ requests protected them.',
};

export const kubeletConfig: LoggedChange = {
  says: 'The kubelets were given a new configuration',
  harmless: (_, at) => ({ at: [`${at}:kubelets.restartWindow=5m`, `${at}:restart-kubelets`] }),
  whyHarmless: 'Their restarts were spread over five minutes.',
};

export const telemetryAgent: LoggedChange = {
  says: 'A telemetry agent was rolled out',
  harmless: (_, at) => ({ set: { 'telemetry.scope': 'own-node' }, at: [`${at}:operator.rollOut`] }),
  whyHarmless: 'Each copy lists only its own node’s pods.',
};

export const switchFirmware: LoggedChange = {
  says: 'The database’s switch was given new firmware',
  harmless: (_, at) => ({ at: [`${at}:network.outage=100ms`] }),
  whyHarmless: 'The network paused for a tenth of a second.',
};

export const cacheUpgrade: LoggedChange = {
  says: 'The provider upgraded our cache of prices',
  harmless: () => ({}),
  whyHarmless: 'It kept its contents.',
};

export const shopRelease: LoggedChange = {
  says: 'The shop had a release',
  harmless: (_, at) => ({
    at: [`${at}:shop.deployment.maxUnavailable=0`, `${at}:shop.deployment.rollOut`],
  }),
  whyHarmless: 'It changed no setting, and each old pod waited for its replacement.',
};

export const promotion: LoggedChange = {
  says: 'A promotion was mailed to customers',
  harmless: (_, at) => ({
    at: [`${at}:buyers.clients.load=13`, `${later(at, 30)}:buyers.clients.load=12`],
  }),
  whyHarmless: 'Hardly anyone came.',
};
