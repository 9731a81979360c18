import type { EventRow } from '../../cluster/kubelet/events.ts';

/** An age as kubectl prints it, after HumanDuration in k8s.io/apimachinery's util/duration. */
export function formatAge(ageMs: number): string {
  const seconds = Math.floor(ageMs / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const rest = (count: number, unit: string): string => (count > 0 ? `${count}${unit}` : '');
  if (minutes < 2) return `${seconds}s`;
  if (minutes < 10) return `${minutes}m${rest(seconds % 60, 's')}`;
  if (hours < 3) return `${minutes}m`;
  if (hours < 8) return `${hours}h${rest(minutes % 60, 'm')}`;
  return hours < 48 ? `${hours}h` : `${Math.floor(hours / 24)}d${rest(hours % 24, 'h')}`;
}

/** The Age column of `kubectl describe`. */
export function formatEventAge(
  { count, firstMs, lastMs }: Pick<EventRow, 'count' | 'firstMs' | 'lastMs'>,
  nowMs: number,
): string {
  const age = formatAge(nowMs - lastMs);
  return count > 1 ? `${age} (x${count} over ${formatAge(nowMs - firstMs)})` : age;
}
