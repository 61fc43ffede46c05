// The party and the armies that it knows of, as little troops with their numbers.
import type { Point } from "realmgen";
import { noRegion } from "../worker/protocol";
import type { Camera } from "./camera";
import { drawFigure, figuresFor } from "./figures";
import type { Motion } from "./motion";
import type { PlacedSymbol } from "./places";
import type { Band, Scene } from "./scene";
import { blood, drawTag, gilt, ink, paper, stamp } from "./symbols";

export interface PlacedBand extends Point {
  band: Band;
  size: number;
  feet: Point;
  strides: boolean;
}

/** In dots from the middle, the front man first. */
const ranks: Point[] = [
  { x: 0, y: 3 },
  { x: -8, y: 0 },
  { x: 8, y: 0 },
  { x: -4, y: -3 },
  { x: 5, y: -3 },
  { x: -12, y: -3 },
  { x: 13, y: -3 },
];
const dotsHigh = 16;
const stridesPerTile = 2;

/** From back to front. Those that share a spot stand apart, and those in a town stand beside it. */
export function placeBands(
  camera: Camera,
  { party, world }: Scene,
  motion: Motion,
  towns: PlacedSymbol[],
): PlacedBand[] {
  const size = dotsHigh * Math.min(Math.max(camera.zoom / 16, 1.25), 4);
  const placed: PlacedBand[] = [];
  for (const band of party?.bands ?? []) {
    const at = motion.at(band);
    const middle = camera.centreOf(at);
    for (const town of towns) {
      const room = (town.size + size) * 0.55;
      const nearness = Math.max(1 - Math.hypot(town.x - middle.x, town.y - middle.y) / room, 0);
      const hasWaterEast = world.regions[town.place.y * world.data.width + town.place.x + 2] === noRegion;
      middle.x += nearness * room * (band.is === "own" ? 1 : -1.2) * (hasWaterEast ? -1 : 1);
    }
    for (const other of placed) {
      const gap = Math.hypot(other.x - middle.x, other.y - middle.y);
      if (gap < size) middle.x += (size - gap) * (middle.x > other.x ? 1.4 : -1.4);
    }
    const strides = Math.round((at.x + at.y) * stridesPerTile) % 2 === 1;
    placed.push({ ...middle, band, size, feet: { x: middle.x, y: middle.y + size * 0.3 }, strides });
  }
  return placed.sort((a, b) => Number(a.band.is === "own") - Number(b.band.is === "own") || a.y - b.y);
}

function drawTroop(context: CanvasRenderingContext2D, { band, size, feet, strides }: PlacedBand): void {
  const { color: livery, facesWest, men, troops } = band;
  const dot = size / dotsHigh;
  const count = Math.min(Math.max(Math.floor(Math.log2(men) - 0.5), Math.min(men, 2)), ranks.length);
  const kinds = figuresFor(troops ?? { foot: men, archers: 0, horse: 0 }, count);
  stamp(context, "banner", livery, size * 0.9, { x: feet.x, y: feet.y - size * 0.85 });
  for (const [index, kind] of [...kinds.entries()].reverse()) {
    const { x, y } = ranks[index] ?? { x: 0, y: 0 };
    const at = { x: feet.x + x * dot, y: feet.y + y * dot };
    drawFigure(context, { kind, livery }, at, dot, { facesWest, strides });
  }
}

export function drawBands(context: CanvasRenderingContext2D, placed: PlacedBand[]): void {
  for (const one of placed) {
    const { band, size, feet } = one;
    context.globalAlpha = band.faded ? 0.5 : 1;
    context.beginPath();
    context.ellipse(feet.x, feet.y, size * 0.9, size * 0.36, 0, 0, 2 * Math.PI);
    const rim = { own: gilt, foe: blood, other: "transparent" }[band.is];
    Object.assign(context, { fillStyle: "rgb(30 22 18 / 0.3)", strokeStyle: rim, lineWidth: 2.5 });
    context.fill();
    context.stroke();
    if (band.isCaravan) stamp(context, "wagon", "", size * 0.9, { x: feet.x, y: feet.y - size * 0.35 });
    else drawTroop(context, one);
    const [fill, color] = ({ own: [gilt, ink], foe: [blood, paper], other: [paper, ink] } as const)[band.is];
    if (band.tag) drawTag(context, { x: feet.x, y: feet.y + size * 0.3 + 9 }, band.tag, fill, color);
  }
  context.globalAlpha = 1;
}
