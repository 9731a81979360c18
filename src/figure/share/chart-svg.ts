// A chart on the page, as a file that looks the same with no stylesheet.

const SVG = 'http://www.w3.org/2000/svg';
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linejoin',
  'opacity',
];
const TYPE = ['font-size', 'font-weight', 'text-anchor'];
const PADDING_PX = 12;
const HEADING_PX = 24;

function add(parent: Element, tag: string, attributes: Record<string, string | number>): Element {
  const element = parent.appendChild(document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Copies computed styles into attributes, because slide programs ignore classes. */
function copyOf(original: Element): Element {
  const copy = original.cloneNode(original.children.length === 0) as Element;
  const style = getComputedStyle(original);
  const isText = original.tagName === 'text';
  for (const name of ['class', 'style']) copy.removeAttribute(name);
  for (const name of isText ? [...PAINT, ...TYPE] : PAINT) {
    copy.setAttribute(name, style.getPropertyValue(name).replaceAll('px', ''));
  }
  // A halo needs `paint-order`, which many slide programs ignore.
  if (isText) copy.setAttribute('stroke', 'none');
  copy.append(...Array.from(original.children, copyOf));
  return copy;
}

export interface Legend {
  label: string;
  color: string;
}

export function chartToSvg(chart: SVGSVGElement, title: string, legends: Legend[]): string {
  const { backgroundColor, color } = getComputedStyle(document.body);
  const top = PADDING_PX + HEADING_PX * (1 + Math.ceil(legends.length / 3));
  const [width, height] = [
    chart.clientWidth + 2 * PADDING_PX,
    chart.clientHeight + top + PADDING_PX,
  ];
  const svg = add(document.createElement('div'), 'svg', {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': 'IBM Plex Sans, Helvetica, Arial, sans-serif',
  });
  add(svg, 'title', {}).textContent = title;
  add(svg, 'rect', { width, height, fill: backgroundColor });
  const heading = {
    x: PADDING_PX,
    y: PADDING_PX + 13,
    fill: color,
    'font-size': 14,
    'font-weight': 600,
  };
  add(svg, 'text', heading).textContent = title;
  legends.forEach(({ label, color: fill }, index) => {
    const x = PADDING_PX + ((index % 3) * chart.clientWidth) / Math.min(3, legends.length);
    const y = heading.y + HEADING_PX * (1 + Math.floor(index / 3));
    add(svg, 'text', { x, y, fill, 'font-size': 12 }).textContent = label;
  });
  add(svg, 'g', { transform: `translate(${PADDING_PX} ${top})` }).append(
    ...Array.from(chart.children, copyOf),
  );
  return `${new XMLSerializer().serializeToString(svg)}\n`;
}
