import { rgb } from 'd3';
import type { Problem } from '../authoring/checks/problem.ts';
import { CONFIG_FILE, type Config } from './config.ts';

/** WCAG 2's least for text. */
const LEAST_CONTRAST = 4.5;
const NEVER_TEXT = ['paper', 'wash', 'edge', 'hairline', 'server-fill'];

/** NaN for a colour that D3 cannot read, such as `oklch()`, which then passes. */
function luminanceOf(color: string): number {
  const { r, g, b } = rgb(color);
  const linear = (level: number): number =>
    level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
}

export function checkColors(colors: Config['colors']): Problem[] {
  return ['light', 'dark'].flatMap((theme, index) => {
    const faint = Object.keys(colors).filter((name) => {
      const pair = [name, 'paper'].map((each) => luminanceOf(colors[each][index]) + 0.05);
      return !NEVER_TEXT.includes(name) && Math.max(...pair) / Math.min(...pair) < LEAST_CONTRAST;
    });
    const text = `In the ${theme} theme, these have a contrast with paper of under ${LEAST_CONTRAST} to 1: ${faint.join(', ')}.`;
    return faint.length > 0 ? { file: CONFIG_FILE, text, isWarning: true } : [];
  });
}
