// A stroke of a brush: previewed as it grows, and made as one edit when it ends.
import { signal } from "@preact/signals";
import type { Edit, Pair } from "realmgen";
import { makeEdit, preview } from "./editing";
import { moment } from "./history";
import { latestOnly } from "./latest";
import { attempt } from "./notices";
import { mapSettled } from "./view";

/** The stroke under way, why it would be refused, and whether its preview has yet to reach its end. */
export const stroking = signal<{ path: Pair[]; refusal?: string; isAhead: boolean }>();

const longestWaitForMap = 300; // Milliseconds.

function distanceToSegment([x, y]: Pair, [fromX, fromY]: Pair, [toX, toY]: Pair): number {
  const [across, down] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2 || 1);
  const part = Math.min(Math.max(along, 0), 1);
  return Math.hypot(x - fromX - part * across, y - fromY - part * down);
}

/** The next preview waits for the pictures of this one, which would otherwise never get their turn in the worker. */
async function mapHasCaughtUp(): Promise<void> {
  const deadline = performance.now() + longestWaitForMap;
  do await new Promise(requestAnimationFrame);
  while (!mapSettled.value && performance.now() < deadline);
}

export class Stroke {
  readonly #brush: Edit;
  /** Only as many as keep the shape, for the sake of links. None is moved later, so what is painted stays still. */
  readonly #corners: Pair[];
  /** Those passed since the last corner. */
  #tiles: Pair[] = [];
  #isOver = false;

  /** `brush` lacks only its place. */
  constructor(brush: Edit, start: Pair) {
    this.#brush = brush;
    this.#corners = [start];
  }

  extend(to: Pair): void {
    const corner = this.#corners.at(-1) ?? to;
    const last = this.#tiles.at(-1) ?? corner;
    if (stroking.value && last[0] === to[0] && last[1] === to[1]) return;
    const slack = Math.max((this.#brush.radius ?? 0) / 8, 0.75);
    if (this.#tiles.some((tile) => distanceToSegment(tile, corner, to) > slack)) {
      this.#corners.push(last);
      this.#tiles = [];
    }
    this.#tiles.push(to);
    // An edit in the past starts a branch, which the user has yet to agree to.
    const isPreviewed = moment.value?.hour === moment.value?.lastHour;
    stroking.value = { ...stroking.value, path: this.#path, isAhead: isPreviewed };
    if (isPreviewed) this.#show(this.#edit);
  }

  finish(): void {
    this.#end();
    makeEdit(this.#edit);
  }

  cancel(): void {
    if (stroking.value) attempt(preview());
    this.#end();
  }

  readonly #show = latestOnly(async (edit: Edit) => {
    if (this.#isOver) return;
    this.#tell(edit, await preview(edit));
    await mapHasCaughtUp();
  });

  #tell(previewed: Edit, refusal: string | undefined): void {
    const path = this.#path;
    if (!this.#isOver) stroking.value = { path, refusal, isAhead: previewed.path?.at(-1) !== path.at(-1) };
  }

  get #path(): Pair[] {
    return [...this.#corners, ...this.#tiles.slice(-1)];
  }

  get #edit(): Edit {
    return { ...this.#brush, path: this.#path };
  }

  #end(): void {
    this.#isOver = true;
    stroking.value = undefined;
  }
}
