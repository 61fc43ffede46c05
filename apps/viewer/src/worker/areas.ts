// Rectangles of tiles. Nothing stands for an empty one.
import type { Area } from "realmgen";

function between(left: number, top: number, right: number, bottom: number): Area | undefined {
  return left < right && top < bottom ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

/** The least that holds both. */
export function joined(a: Area | undefined, b: Area | undefined): Area | undefined {
  if (!a?.width || !b?.width) return [a, b].find((area) => area?.width);
  const [right, bottom] = [Math.max(a.x + a.width, b.x + b.width), Math.max(a.y + a.height, b.y + b.height)];
  return between(Math.min(a.x, b.x), Math.min(a.y, b.y), right, bottom);
}

export function shared(a: Area, b: Area): Area | undefined {
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return between(Math.max(a.x, b.x), Math.max(a.y, b.y), right, bottom);
}

/** By `margin` on each side, and then outward to multiples of `grain`. */
export function widened({ x, y, width, height }: Area, margin: number, grain: number): Area {
  const down = (edge: number) => Math.floor((edge - margin) / grain) * grain;
  const up = (edge: number) => Math.ceil((edge + margin) / grain) * grain;
  return { x: down(x), y: down(y), width: up(x + width) - down(x), height: up(y + height) - down(y) };
}
