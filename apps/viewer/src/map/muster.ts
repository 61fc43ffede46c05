// Where the figures of a battle stand, and their ways to the enemy. Positions are in cells.
import type { Pair, Point } from "realmgen";
import type { FieldArt } from "../worker/field-art";

/** How much wider than deep a side stands. */
const breadth = 3.5;

export function middleOf(cells: readonly Point[]): Point {
  const mean = (axis: "x" | "y") => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return { x: mean("x"), y: mean("y") };
}

export const cellsOf = (zone: Pair[]): Point[] => zone.map(([x, y]) => ({ x, y }));

/** So many cells of the zone, in ranks that face the enemy, from the front. */
export function postsIn(zone: Point[], enemy: Point, count: number): Point[] {
  const middle = middleOf(zone);
  const angle = Math.atan2(enemy.y - middle.y, enemy.x - middle.x);
  const ahead = ({ x, y }: Point) => (x - middle.x) * Math.cos(angle) + (y - middle.y) * Math.sin(angle);
  const aside = ({ x, y }: Point) => (y - middle.y) * Math.cos(angle) - (x - middle.x) * Math.sin(angle);
  const remoteness = (cell: Point) => Math.max(Math.abs(ahead(cell)) * breadth, Math.abs(aside(cell)));
  const cells = [...zone].sort((a, b) => remoteness(a) - remoteness(b));
  const posts = Array.from({ length: count }, (_, index) => cells[index % cells.length] ?? middle);
  return posts.sort((a, b) => ahead(b) - ahead(a));
}

const isOpen = ({ x, y }: Point, { grid, walkable }: FieldArt) =>
  x >= 0 && x < grid.width && walkable[Math.round(y) * grid.width + Math.round(x)];

function neighboursOf({ x, y }: Point, art: FieldArt): Point[] {
  const all = [
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
    { x, y: y - 1 },
  ];
  return all.filter((cell) => isOpen(cell, art));
}

/** The steps from each cell to the nearest of `cells`. */
function stepsTo(cells: Point[], art: FieldArt): (at: Point) => number {
  const indexOf = ({ x, y }: Point) => y * art.grid.width + x;
  const steps = new Map(cells.map((cell) => [indexOf(cell), 0]));
  const queue = [...cells];
  for (const cell of queue) {
    for (const next of neighboursOf(cell, art).filter((one) => !steps.has(indexOf(one)))) {
      steps.set(indexOf(next), (steps.get(indexOf(cell)) ?? 0) + 1);
      queue.push(next);
    }
  }
  return (at) => steps.get(indexOf(at)) ?? Infinity;
}

function wayAround(start: Point, stepsLeft: (at: Point) => number, art: FieldArt): Point[] {
  const closer = neighboursOf(start, art).filter((next) => stepsLeft(next) < stepsLeft(start));
  const next = closer[(start.x + start.y) % closer.length];
  return next ? [start, ...wayAround(next, stepsLeft, art)] : [start];
}

/** For each post. They go straight ahead, which keeps their ranks, unless water or a wall is in the way. */
export function waysFrom(posts: Point[], enemies: Point[], art: FieldArt): Point[][] {
  const [from, to, stepsLeft] = [middleOf(posts), middleOf(enemies), stepsTo(enemies, art)];
  const length = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)) + 1;
  return posts.map((post) => {
    const straight = Array.from({ length: length + 1 }, (_, step) => ({
      x: post.x + ((to.x - from.x) * step) / length,
      y: post.y + ((to.y - from.y) * step) / length,
    }));
    const walked = art.engagement === "siege" ? straight : straight.slice(0, length / 2 + 1);
    return walked.every((at) => isOpen(at, art)) ? straight : wayAround(post, stepsLeft, art);
  });
}
