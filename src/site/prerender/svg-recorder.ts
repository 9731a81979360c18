// Stands in for a canvas during the build, and writes what is drawn on it as SVG in the theme's colours.
import { pathRound, sort, type Path } from 'd3';
import { escapeHtml } from '../../base/html.ts';
import type { Size } from '../../draw/geometry.ts';
import type { Fit } from '../../draw/still.ts';

/** Node has none, and all that a stage keeps in one is an outline. */
class Outline {
  constructor(readonly d: string) {}
}
globalThis.Path2D ??= Outline as unknown as typeof Path2D;

/** Shapes up to this size are gathered, and each kind is written once with a list of places. */
const SMALL_PX = 16;
const TURN = 2 * Math.PI;
const ANCHORS: Record<string, string> = { center: 'middle', right: 'end', end: 'end' };

const short = (value: number, digits = 1): number => Number(value.toFixed(digits));

/** As much of `CanvasRenderingContext2D` as stages use. Only an outline can be rotated. */
export class SvgRecorder {
  fillStyle = '';
  strokeStyle = '';
  lineWidth = 1;
  lineCap = 'butt';
  globalAlpha = 1;
  font = '12px sans-serif';
  textAlign = 'start';
  textBaseline = 'alphabetic';

  private origin = { x: 0, y: 0, scale: 1, angle: 0 };
  private dashes: number[] = [];
  /** The path is written from its first point, so that like shapes in different places have the same text. */
  private path?: { d: Path; x: number; y: number; reach: number };
  private readonly elements: string[] = [];
  private readonly gathered = new Map<string, [x: number, y: number][]>();

  /** `id` must be unique in the page. */
  constructor(private readonly id: string) {}

  translate(x: number, y: number): void {
    [this.origin.x, this.origin.y] = this.place(x, y);
  }

  scale(factor: number): void {
    this.origin.scale *= factor;
  }

  rotate(angle: number): void {
    this.origin.angle += angle;
  }

  setLineDash(dashes: number[]): void {
    this.dashes = dashes;
  }

  beginPath(): void {
    this.path = undefined;
  }

  closePath(): void {
    this.path?.d.closePath();
  }

  moveTo(x: number, y: number): void {
    const to = this.extendTo(x, y);
    this.path!.d.moveTo(...to);
  }

  lineTo(x: number, y: number): void {
    const to = this.extendTo(x, y);
    this.path!.d.lineTo(...to);
  }

  quadraticCurveTo(viaX: number, viaY: number, x: number, y: number): void {
    const [via, to] = [this.extendTo(viaX, viaY), this.extendTo(x, y)];
    this.path!.d.quadraticCurveTo(...via, ...to);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, isBackwards = false): void {
    const px = radius * this.origin.scale;
    const centre = this.extendTo(x, y, px);
    // To about a pixel of its rim.
    const steps = 4 * Math.ceil(1.5 * px);
    const snap = (angle: number): number => (Math.round((angle * steps) / TURN) * TURN) / steps;
    this.path!.d.arc(...centre, px, snap(from), snap(to), isBackwards);
  }

  fill(outline?: Outline): void {
    this.paint(outline, this.filled(), this.filled());
  }

  stroke(outline?: Outline): void {
    this.paint(outline, this.stroked(this.origin.scale), this.stroked(1));
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    this.rectangle(x, y, width, height, this.filled());
  }

  strokeRect(x: number, y: number, width: number, height: number): void {
    this.rectangle(x, y, width, height, this.stroked(this.origin.scale));
  }

  fillText(text: string, x: number, y: number): void {
    const [left, top] = this.place(x, y).map((each) => short(each));
    const baseline = this.textBaseline === 'middle' ? ' dy=".35em"' : '';
    const style = escapeHtml(`font:${this.font};text-anchor:${ANCHORS[this.textAlign] ?? 'start'}`);
    this.flush();
    this.elements.push(
      `<text x="${left}" y="${top}"${baseline} ${this.filled()} style="${style}">${escapeHtml(text)}</text>`,
    );
  }

  toSvg({ width, height }: Size, fit: Fit): string {
    this.flush();
    const side = Math.min(width, height);
    const [across, down] = fit === 'circle' ? [side, side] : [width, height];
    return (
      `<svg class="drawn" aria-hidden="true" viewBox="${-across / 2} ${-down / 2} ${across} ${down}"` +
      `${fit === 'stretch' ? ' preserveAspectRatio="none"' : ''}>${this.elements.join('')}</svg>`
    );
  }

  private place(x: number, y: number): [number, number] {
    const { origin } = this;
    return [origin.x + x * origin.scale, origin.y + y * origin.scale];
  }

  /** Returns the point as it is written in the path. */
  private extendTo(x: number, y: number, radius = 0): [number, number] {
    const [left, top] = this.place(x, y);
    const path = (this.path ??= { d: pathRound(1), x: left, y: top, reach: 0 });
    path.reach = Math.max(path.reach, Math.hypot(left - path.x, top - path.y) + radius);
    return [left - path.x, top - path.y];
  }

  private get opacity(): string {
    return this.globalAlpha < 1 ? ` opacity="${short(this.globalAlpha, 2)}"` : '';
  }

  private filled(): string {
    return `fill="${this.fillStyle}"${this.opacity}`;
  }

  private stroked(scale: number): string {
    const dashes =
      this.dashes.length > 0
        ? ` stroke-dasharray="${this.dashes.map((dash) => short(dash * scale))}"`
        : '';
    const cap = this.lineCap === 'butt' ? '' : ` stroke-linecap="${this.lineCap}"`;
    return `fill="none" stroke="${this.strokeStyle}" stroke-width="${short(this.lineWidth * scale, 2)}"${dashes}${cap}${this.opacity}`;
  }

  private paint(outline: Outline | undefined, ofPath: string, ofOutline: string): void {
    if (!outline) {
      if (this.path)
        this.add(`${ofPath} d="${this.path.d}"`, this.path.x, this.path.y, this.path.reach);
      return;
    }
    const { x, y, scale, angle } = this.origin;
    const degrees = 10 * Math.round((18 * angle) / Math.PI);
    this.add(
      `transform="rotate(${degrees}) scale(${short(scale)})" ${ofOutline} d="${outline.d}"`,
      x,
      y,
      scale,
    );
  }

  private rectangle(x: number, y: number, width: number, height: number, paint: string): void {
    const [across, down] = [width, height].map((side) => short(side * this.origin.scale));
    if (across === 0 || down === 0) return;
    this.add(
      `${paint} d="M0 0h${across}v${down}h${-across}z"`,
      ...this.place(x, y),
      Math.max(across, down),
    );
  }

  /** Small shapes are gathered by kind, which may change their order. A large one keeps its place in it. */
  private add(attributes: string, x: number, y: number, reach: number): void {
    if (!Number.isFinite(x + y + reach)) return;
    if (reach > SMALL_PX) this.flush();
    const places = this.gathered.get(attributes) ?? [];
    this.gathered.set(attributes, places);
    places.push([x, y]);
    if (reach > SMALL_PX) this.flush();
  }

  private flush(): void {
    for (const [attributes, places] of this.gathered)
      this.elements.push(this.repeat(`<path ${attributes}/>`, places));
    this.gathered.clear();
  }

  /** A marker at each corner of an unseen path. Short steps between whole pixels compress well. */
  private repeat(shape: string, places: [number, number][]): string {
    if (places.length < 3)
      return places
        .map(([x, y]) => `<g transform="translate(${short(x)} ${short(y)})">${shape}</g>`)
        .join('');
    const corners = sort(
      places.map(([x, y]) => [Math.round(x), Math.round(y)]),
      ([, y]) => y,
      ([x]) => x,
    );
    const steps = corners
      .map(
        ([x, y], index) =>
          `${x - (corners[index - 1]?.[0] ?? 0)} ${y - (corners[index - 1]?.[1] ?? 0)}`,
      )
      .filter((step, index) => index === 0 || step !== '0 0');
    const id = `${this.id}-${this.elements.length}`;
    return `<marker id="${id}" overflow="visible">${shape}</marker><path fill="none" style="marker:url(#${id})" d="m${steps.join(' ')}"/>`;
  }
}
