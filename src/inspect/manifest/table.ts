// Containers as rows, for the terminal, the page and a spreadsheet.
import { t } from '../../base/messages.ts';
import { escapeControls } from '../../base/errors.ts';
import { formatCores } from '../../base/units.ts';
import { rowsToCsv } from '../../base/csv.ts';
import { PROBE_FIELDS, PROBES, type Container } from './container.ts';

export const formatMillicores = (millicores: number | null): string =>
  millicores === null ? t('none') : formatCores(millicores / 1000);

/** A spreadsheet would run a cell that begins like a formula. */
const asText = (text: string | null): string | null =>
  text && escapeControls(text).replace(/^(?=[\s=+\-@])/, "'");

export function containersToCsv(containers: Container[]): string {
  return rowsToCsv(
    containers.map((container) => ({
      namespace: asText(container.namespace),
      workloadKind: asText(container.workloadKind),
      workload: asText(container.workload),
      name: asText(container.name),
      init: `${container.init}`,
      cpuRequestMillis: container.cpuRequestMillis,
      cpuLimitMillis: container.cpuLimitMillis,
      ...Object.fromEntries(
        PROBES.flatMap((probe) =>
          PROBE_FIELDS.map((key) => [`${probe}.${key}`, container[probe]?.[key] ?? null]),
        ),
      ),
      defaulted: container.defaulted.join(' '),
      sidecar: `${container.sidecar}`,
    })),
  );
}
