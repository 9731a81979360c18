export const millicores = (cores: number): string => `${Math.round(cores * 1000)}m`;

/** kubectl rounds these down. */
export const percent = (part: number, whole: number): string =>
  `${Math.floor((100 * part) / whole + 1e-4)}%`;
