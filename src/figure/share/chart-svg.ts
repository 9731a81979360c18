// A chart on the page, as a file that looks the same with no stylesheet.
import { t } from '../../base/messages.ts';

const SVG = 'http://www.w3.org/2000/svg';
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linejoin',
  'stroke-linecap',
  'opacity',
];
const TYPE = ['font-size', 'font-weight', 'text-anchor'];
const PADDING_PX = 12;
const HEADING_PX = 24;
const KEY_LINE_PX = 18;

function add(parent: Element, tag: string, attributes: Record<string, string | number>): Element {
  const element = parent.appendChild(document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Copies computed styles into attributes, because slide programs ignore classes. */
function copyOf(original: Element, width = 0): Element {
  // They ignore percentages and nested viewports too. At its measured size, one scales nothing.
  const copy =
    original.tagName === 'svg'
      ? document.createElementNS(SVG, 'g')
      : (original.cloneNode(original.children.length === 0) as Element);
  for (const { name, value } of copy.attributes) {
    if (value.endsWith('%'))
      copy.setAttribute(name, ((parseFloat(value) * width) / 100).toFixed(1));
  }
  const style = getComputedStyle(original);
  const isText = original.tagName === 'text';
  for (const name of ['class', 'style']) copy.removeAttribute(name);
  for (const name of isText ? [...PAINT, ...TYPE] : PAINT) {
    copy.setAttribute(
      name,
      style
        .getPropertyValue(name)
        .replaceAll('px', '')
        .replace(/calc\((.*)\)/, '$1'),
    );
  }
  // A halo needs `paint-order`, which many slide programs ignore.
  if (isText) copy.setAttribute('stroke', 'none');
  copy.append(...Array.from(original.children, (child) => copyOf(child, width)));
  return copy;
}

const KEY_PX = 22;

/** What the ticks are in, where they are too short of room to say. */
const UNITS: Record<string, string> = {
  cores: t('cores'),
  m: t('millicores'),
  s: t('seconds'),
  '/s': t('per second'),
  '%': '%',
};

/** One line of the key: the mark that stands for a line, its name and its reading. */
function addKey(svg: Element, source: HTMLElement | SVGElement, y: number): void {
  const { legend, reading, dotted } = source.dataset;
  const { color } = getComputedStyle(source);
  const mark = add(svg, 'g', { transform: `translate(${PADDING_PX + 8} ${y - 4})` });
  if (source instanceof SVGElement) mark.append(copyOf(source));
  else
    add(mark, 'path', {
      d: 'M-8 0H8',
      stroke: color,
      'stroke-width': 2,
      'stroke-dasharray': dotted ? '2 2' : 'none',
    });
  const text = add(svg, 'text', { x: PADDING_PX + KEY_PX, y, fill: color, 'font-size': 12 });
  text.textContent = reading ? `${legend}: ${reading}` : legend!;
}

/** `chart` has a `data-chart` and a `data-unit`. Its key is the elements in `keyed` with a `data-legend`. */
export function chartToSvg(chart: SVGSVGElement, keyed: Element): string {
  const { backgroundColor, color } = getComputedStyle(document.body);
  const { chart: title, unit = '' } = chart.dataset;
  const keys = [
    ...keyed.querySelectorAll<HTMLElement | SVGElement>('[data-legend]:not([data-legend=""])'),
  ];
  const top = PADDING_PX + HEADING_PX + KEY_LINE_PX * keys.length;
  // A time chart's labels stand in its margins.
  const { marginLeft, marginRight } = getComputedStyle(chart.parentElement!);
  const left = PADDING_PX + parseFloat(marginLeft);
  const [width, height] = [
    left + chart.clientWidth + parseFloat(marginRight) + PADDING_PX,
    chart.clientHeight + top + PADDING_PX,
  ];
  const svg = add(document.createElement('div'), 'svg', {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': 'IBM Plex Sans, Helvetica, Arial, sans-serif',
  });
  add(svg, 'title', {}).textContent = title!;
  add(svg, 'rect', { width, height, fill: backgroundColor });
  const heading = {
    x: PADDING_PX,
    y: PADDING_PX + 13,
    fill: color,
    'font-size': 14,
    'font-weight': 600,
  };
  add(svg, 'text', heading).textContent = unit in UNITS ? `${title} (${UNITS[unit]})` : title!;
  keys.forEach((key, index) => addKey(svg, key, heading.y + KEY_LINE_PX * (index + 1)));
  add(svg, 'g', { transform: `translate(${left} ${top})` }).append(
    ...Array.from(chart.children, (child) => copyOf(child, chart.clientWidth)),
  );
  return `${new XMLSerializer().serializeToString(svg)}\n`;
}
