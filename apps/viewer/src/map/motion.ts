// Bands move in a few steps a second. This fills in the frames between.
import type { Point } from "realmgen";

interface Leg {
  from: Point;
  to: Point;
}

/** A leg outlasts the time to the next step, so that a late one causes no halt. */
const slack = 1.5;
const [shortestLeg, longestLeg] = [50, 260]; // Milliseconds.
/** In tiles. Any farther, and it was not a march. */
const longestStep = 6;

export class Motion {
  #legs = new Map<number, Leg>();
  #duration = longestLeg;
  #elapsed = longestLeg;
  #lastAim = 0;

  aim(bands: readonly (Point & { id: number })[], time: number): void {
    const isSame = ({ id, x, y }: Point & { id: number }) => {
      const to = this.#legs.get(id)?.to;
      return to?.x === x && to.y === y;
    };
    if (bands.every(isSame)) return;
    const legTo = ({ id, x, y }: Point & { id: number }): [number, Leg] => {
      const from = this.at({ id, x, y });
      return [id, { from: Math.hypot(from.x - x, from.y - y) > longestStep ? { x, y } : from, to: { x, y } }];
    };
    this.#legs = new Map(bands.map(legTo));
    this.#duration = Math.min(Math.max((time - this.#lastAim) * slack, shortestLeg), longestLeg);
    [this.#elapsed, this.#lastAim] = [0, time];
  }

  /** Tells whether anything moved. */
  advance(milliseconds: number): boolean {
    if (this.#elapsed >= this.#duration) return false;
    this.#elapsed = Math.min(this.#elapsed + milliseconds, this.#duration);
    return true;
  }

  at(band: Point & { id: number }): Point {
    const { from, to } = this.#legs.get(band.id) ?? { from: band, to: band };
    const part = this.#elapsed / this.#duration;
    return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  }
}
