import { clockAt } from './console/clock.ts';

/** The time of day without its seconds, as the console and the dashboards must agree on it. */
export const formatMinute = (timeMs: number): string => clockAt(timeMs).slice(0, 5);
