import { range } from 'd3';

interface Rings {
  places: [x: number, y: number][];
  clientRadius: number;
  rowRadius: number;
}

/** With this many clients for each ring squared, they are about as far apart as the rings are. */
const CLIENTS_PER_RING_SQUARED = 28;

/** Places clients in as many rings as keep them apart, at the edge of a circle this wide. */
export function ringsOf(diameter: number, clients: number): Rings {
  const rings = Math.max(1, Math.round(Math.sqrt(clients / CLIENTS_PER_RING_SQUARED)));
  const outer = Math.max(10, diameter / 2 - 4);
  const spacing = Math.min(
    outer / 4,
    (2 * Math.PI * outer * rings) / clients / 1.45,
    outer / 2 / rings,
  );
  const places = range(clients).map((client): [number, number] => {
    const radius = outer - spacing * (0.5 + (client % rings) * 0.9);
    const angle = (2 * Math.PI * client) / clients;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return { places, clientRadius: spacing * 0.42, rowRadius: outer * 0.19 };
}
