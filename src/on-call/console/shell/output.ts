export interface Output {
  lines: string[];
  /** Standard error and the console's hints. They come first, and no pipe sees them. */
  notes?: string[];
  /** It has not ended. Asked again later, it gives the lines to add, or the lines to show instead. */
  keepsRunning?: 'appending' | 'redrawing';
  clearsScreen?: boolean;
}

export const outputOf = (printed: string[] | Output): Output =>
  Array.isArray(printed) ? { lines: printed } : printed;

export const hint = (advice: string): string => `hint: ${advice}`;
