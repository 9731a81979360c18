// Each node's timers, for clusters small enough to show them.
import { Condition } from '../../cluster/assemblies/heartbeats.frame.ts';
import { drawMark } from '../../draw/shapes.ts';
import { angleOf, FEW_NODES, TURN, xOf, yOf } from './clock-layout.ts';
import type { Scene } from './draw-nodes.ts';

export function drawTimers(scene: Scene): void {
  const nodes = scene.frame.condition.length;
  scene.context.lineCap = 'round';
  if (nodes === 1) drawTicks(scene);
  else if (nodes <= FEW_NODES) drawGrace(scene);
}

/** A lone kubelet's quiet ticks since its last report, and its sleep draining away. */
function drawTicks(scene: Scene): void {
  const { context, palette, frame, timeMs, layout, positions } = scene;
  const { meanTickMs, periodMs } = frame;
  if (!Number.isFinite(frame.reportedMs[0])) return;
  const ageMs = Math.min(timeMs - frame.reportedMs[0], periodMs);
  const from = angleOf(frame.reportedMs[0], periodMs);
  context.strokeStyle = context.fillStyle = palette.status;
  context.lineWidth = 2;
  arc(context, 0, 0, layout.ring, from, (ageMs / periodMs) * TURN);
  for (let tickMs = meanTickMs; tickMs < ageMs; tickMs += meanTickMs) {
    const angle = from + (tickMs / periodMs) * TURN;
    drawMark(
      context,
      'node',
      xOf(angle, layout.ring),
      yOf(angle, layout.ring),
      positions.markRadius * 0.45,
    );
  }
  if (frame.runsEveryTick) drawCountdown(scene, 0, (frame.wakesAtMs[0] - timeMs) / meanTickMs);
}

/** What is left of each node's grace period. Every heartbeat fills it up again. */
function drawGrace(scene: Scene): void {
  const { context, palette, frame, timeMs } = scene;
  context.strokeStyle = palette.lease;
  frame.condition.forEach((condition, node) => {
    if (condition === Condition.unknown || !Number.isFinite(frame.leaseRenewedMs[node])) return;
    const heardMs = Math.max(frame.leaseRenewedMs[node], frame.reportedMs[node]);
    drawCountdown(scene, node, 1 - (timeMs - heardMs) / frame.graceMs);
  });
}

function drawCountdown({ context, positions }: Scene, node: number, shareLeft: number): void {
  if (!(shareLeft > 0 && shareLeft < Infinity)) return;
  context.lineWidth = Math.max(1.25, positions.markRadius / 3);
  arc(
    context,
    positions.x[node],
    positions.y[node],
    positions.markRadius * 1.6,
    0,
    Math.min(1, shareLeft) * TURN,
  );
}

/** Strokes an arc that starts `from` the top, clockwise. */
function arc(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  from: number,
  sweep: number,
): void {
  context.beginPath();
  context.arc(x, y, radius, from - TURN / 4, from + sweep - TURN / 4);
  context.stroke();
}
