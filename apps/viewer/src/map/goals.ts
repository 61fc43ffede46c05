// Where a party's work leads: a pin on the map, or an arrow at the edge of what is in view.
import type { Point } from "realmgen";
import type { Camera } from "./camera";
import type { Motion } from "./motion";
import type { PlacedSymbol } from "./places";
import type { Goal, PartyScene } from "./scene";
import { blood, drawTag, gilt, ink, paper, stamp } from "./symbols";

export interface PlacedGoal extends Point {
  goal: Goal;
  size: number;
  /** The way that it points. */
  angle: number;
  isInView: boolean;
  isNamed: boolean;
}

const radius = 12;
const fills = { taken: gilt, offered: paper, foe: blood };
const edge = { x: 30, y: 40 };

export function placeGoals(camera: Camera, { goals }: PartyScene, motion: Motion): PlacedGoal[] {
  const { middle, insets } = camera;
  const reach = { x: middle.x - insets.left - edge.x, y: middle.y - insets.top - edge.y };
  // Above a phone's sheet there is room only for the signs.
  const isNamed = reach.y > 8 * radius;
  const room = isNamed ? { x: 6 * radius, y: 4 * radius } : { x: 2 * radius, y: 2.2 * radius };
  const placed: PlacedGoal[] = [];
  for (const goal of goals) {
    const spot = camera.centreOf(motion.at({ ...goal, id: goal.band ?? -1 }));
    const way = { x: spot.x - middle.x, y: spot.y - middle.y };
    const part = Math.min(reach.x / Math.abs(way.x), reach.y / Math.abs(way.y));
    const isInView = !(part < 1);
    if (goal.is === "foe" && Math.abs(way.x) < reach.x + edge.x && Math.abs(way.y) < reach.y + edge.y) continue;
    const at = isInView
      ? { x: spot.x, y: spot.y - Math.max(camera.zoom * 1.2, 14) - 2 * radius }
      : { x: middle.x + way.x * part, y: middle.y + way.y * part };
    // Pins in one place stack up, away from the nearer edge.
    const step = at.y < middle.y && !isInView ? room.y : -room.y;
    while (placed.some(({ x, y }) => Math.abs(x - at.x) < room.x && Math.abs(y - at.y) < room.y - 1)) at.y += step;
    placed.push({
      ...at,
      goal,
      size: 4 * radius,
      isInView,
      isNamed,
      angle: isInView ? Math.PI / 2 : Math.atan2(way.y, way.x),
    });
  }
  return placed;
}

export function drawGoals(context: CanvasRenderingContext2D, camera: Camera, placed: PlacedGoal[]): void {
  for (const { x, y, goal, angle, isInView, isNamed } of placed) {
    context.beginPath();
    context.arc(x, y, radius, angle + 0.9, angle - 0.9);
    context.lineTo(x + Math.cos(angle) * radius * 1.9, y + Math.sin(angle) * radius * 1.9);
    context.closePath();
    Object.assign(context, { fillStyle: fills[goal.is], strokeStyle: ink, lineWidth: 2 });
    context.fill();
    context.stroke();
    Object.assign(context, { font: "700 13px system-ui", textAlign: "center", textBaseline: "middle" });
    context.fillStyle = goal.is === "foe" ? paper : ink;
    context.fillText(goal.sign, x, y + 1);
    if (!isNamed) continue;
    const half = context.measureText(goal.name).width / 2 + 8;
    const { left, right } = camera.insets;
    const within = Math.min(Math.max(x, left + half), camera.screen.width - right - half);
    const isAbove = isInView || Math.sin(angle) > 0;
    drawTag(context, { x: within, y: y + (isAbove ? -2 : 2) * radius }, goal.name, ink, paper);
  }
}

/** A scroll beside each place that has work to offer. */
export function drawOffers(context: CanvasRenderingContext2D, { offering }: PartyScene, towns: PlacedSymbol[]): void {
  for (const { x, y, size, place, rank } of towns) {
    if (rank !== "site" && offering.has(place.id))
      stamp(context, "scroll", "", Math.min(size * 0.3 + 9, 24), { x: x + size * 0.3, y: y - size * 0.5 });
  }
}
