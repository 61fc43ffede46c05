// What a tool is about to do: its brush, the stroke so far, and the points of a line. It is an SVG of its own, so that
// following the pointer draws nothing else again.
import type { Pair, Point } from "realmgen";
import type { Camera } from "./camera";

export interface Guidance {
  /** A position on the screen, and a radius in tiles. */
  brush?: { pointer: Point; radius: number };
  path?: readonly Pair[];
  points?: readonly Pair[];
  refused?: boolean;
}

const leastRadius = 4; // Pixels.

export function drawGuide(
  svg: SVGSVGElement,
  camera: Camera,
  { brush, path = [], points = [], refused }: Guidance,
): void {
  const ring = ({ x, y }: Point, radius: number) => {
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  };
  const drawnOn = (lap: Camera) => {
    const spotOf = ([x, y]: Pair) => lap.centreOf({ x, y });
    const line = path.map(spotOf).map(({ x, y }, index) => `${index === 0 ? "M" : "L"}${x} ${y}`);
    return [...points.map((at) => ring(spotOf(at), leastRadius)), ...line];
  };
  const tile = brush && camera.tileAt(brush.pointer);
  const shapes = [
    brush && tile
      ? ring(camera.lapAt(brush.pointer).centreOf(tile), Math.max((brush.radius + 0.5) * camera.zoom, leastRadius))
      : "",
    ...camera.laps.flatMap(drawnOn),
  ].join("");
  for (const stroke of svg.children) if (stroke.getAttribute("d") !== shapes) stroke.setAttribute("d", shapes);
  svg.classList.toggle("refused", refused === true);
}
