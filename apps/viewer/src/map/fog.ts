// How much of each tile a party knows. What changes fades in and out, or the edge of sight would flicker.
import type { Area, Point, Sight } from "realmgen";
import { joined } from "../worker/areas";

/** The shader reads these as dark, dim and clear. */
const [unexplored, explored, seen] = [0, 128, 255];
const shadesPerMillisecond = 0.45;

export class Fog {
  readonly width: number;
  readonly height: number;
  /** Row by row, as it is on show. */
  readonly shades: Uint8Array;
  /** Counts the changes to that. */
  changes = 0;
  readonly #wanted: Uint8Array;
  #fading?: Area;
  /** What has changed since the texture was last brought up to date. */
  #stale?: Area;

  constructor(width: number, height: number) {
    [this.width, this.height] = [width, height];
    this.shades = new Uint8Array(width * height);
    this.#wanted = new Uint8Array(width * height);
  }

  take(sight: Omit<Sight, "armies">): void {
    this.#eachTile(sight.area, (tile, index) => {
      this.#wanted[tile] = sight.seen[index] ? seen : sight.explored[index] ? explored : unexplored;
    });
    this.#fading = joined(this.#fading, sight.area);
  }

  isExplored({ x, y }: Point): boolean {
    return this.#wanted[y * this.width + x] !== unexplored;
  }

  exploredBounds(): Area | undefined {
    let bounds: Area | undefined;
    for (let y = 0; y < this.height; ++y) {
      const row = this.#wanted.subarray(y * this.width, (y + 1) * this.width);
      const x = row.findIndex(Boolean);
      const end = Math.max(row.lastIndexOf(explored), row.lastIndexOf(seen)) + 1;
      if (x >= 0) bounds = joined(bounds, { x, y, width: end - x, height: 1 });
    }
    return bounds;
  }

  /** Tells whether anything changed. */
  fade(milliseconds: number): boolean {
    const area = this.#fading;
    if (!area) return false;
    const most = Math.ceil(milliseconds * shadesPerMillisecond);
    let changed: Area | undefined;
    this.#fading = undefined;
    this.#eachTile(area, (tile) => {
      const shade = this.shades[tile] ?? 0;
      const gap = (this.#wanted[tile] ?? 0) - shade;
      if (gap === 0) return;
      this.shades[tile] = shade + Math.min(Math.max(gap, -most), most);
      changed = area;
      if (Math.abs(gap) > most) this.#fading = area;
    });
    this.#stale = joined(this.#stale, changed);
    if (changed) ++this.changes;
    return changed !== undefined;
  }

  takeStale(): Area | undefined {
    const stale = this.#stale;
    this.#stale = undefined;
    return stale;
  }

  /** `index` counts within the area. */
  #eachTile(area: Area, visit: (tile: number, index: number) => void): void {
    for (let row = 0; row < area.height; ++row) {
      const first = (area.y + row) * this.width + area.x;
      for (let column = 0; column < area.width; ++column) visit(first + column, row * area.width + column);
    }
  }
}
