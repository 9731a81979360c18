// Hosts on arcs below the server, so that a ripple reaches a whole row at once.

export interface Place {
  x: number;
  y: number;
}

export interface HostLayout {
  server: Place;
  hosts: Place[];
  hostRadius: number;
  /** From the server to the farthest host. */
  reach: number;
}

const SERVER_ROOM_PX = 20;
const LABEL_REACH_PX = 58;
const WIDEST_SPACING_PX = 190;
const WIDEST_ANGLE = 1.45;

function placesAt(spacing: number, width: number, height: number, server: Place): Place[] {
  const places: Place[] = [];
  const margin = spacing * 0.48;
  for (
    let radius = SERVER_ROOM_PX * 1.6 + spacing * 0.7;
    radius < width + height;
    radius += spacing
  ) {
    const step = spacing / radius;
    // From the middle outwards, so that a row that is not full is centred.
    for (let turn = 0; Math.ceil(turn / 2) * step < WIDEST_ANGLE; turn++) {
      const angle = Math.ceil(turn / 2) * step * (turn % 2 ? 1 : -1);
      const [x, y] = [radius * Math.sin(angle), server.y + radius * Math.cos(angle)];
      const isInside = Math.abs(x) < width / 2 - margin && Math.abs(y) < height / 2 - margin;
      const isOnLabel =
        Math.abs(x) < LABEL_REACH_PX + margin && y - server.y < SERVER_ROOM_PX / 2 + margin;
      if (isInside && !isOnLabel) places.push({ x, y });
    }
  }
  return places;
}

export function layOutHosts(width: number, height: number, count: number): HostLayout {
  const server = { x: 0, y: SERVER_ROOM_PX - height / 2 };
  let spacing = WIDEST_SPACING_PX;
  let places = placesAt(spacing, width, height, server);
  while (places.length < count && spacing > 2) {
    spacing *= 0.98;
    places = placesAt(spacing, width, height, server);
  }
  const hosts = places.slice(0, count);
  const last = hosts.at(-1) ?? server;
  return {
    server,
    hosts,
    hostRadius: spacing * 0.35,
    reach: Math.hypot(last.x, last.y - server.y),
  };
}
