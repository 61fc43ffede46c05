// A battle acted out on its field. The library has settled it already, and this only shows how.
import type { Pair, Point, TroopKind, Troops } from "realmgen";
import type { FieldArt } from "../worker/field-art";
import { paintField } from "./field";
import { drawFigure, figuresFor } from "./figures";
import { strengthOf } from "./forces";
import { ink } from "./symbols";

type Camp = "own" | "foe";

export interface Script {
  isFought: boolean;
  leaves: Camp;
  /** The share of each side that falls. */
  losses: Record<Camp, number>;
}

interface Actor {
  camp: Camp;
  kind: TroopKind;
  livery: string;
  /** Cell by cell, from where he stands to the enemy's ranks. */
  way: Point[];
  /** From 0 to 1. Those with the least fall first. */
  luck: number;
}

const mostFigures = 60;
/** The parts of the whole by which the sides have met, and by which one has broken. */
const [met, broken] = [0.35, 0.75];
const dot = 2;
const sharpness = 2;

/** Spread evenly over 0 to 1, in no visible order. */
const scatter = (index: number) => (index * 0.618034 + 0.31) % 1;
const clamp = (part: number) => Math.min(Math.max(part, 0), 1);

function neighboursOf({ x, y }: Point, { grid, walkable }: FieldArt): Point[] {
  const isOpen = (at: Point) => at.x >= 0 && at.x < grid.width && walkable[at.y * grid.width + at.x];
  return [
    { x: x + 1, y },
    { x, y: y + 1 },
    { x: x - 1, y },
    { x, y: y - 1 },
  ].filter(isOpen);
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

function wayFrom(start: Point, stepsLeft: (at: Point) => number, art: FieldArt): Point[] {
  const way = [start];
  for (let at: Point | undefined = start; at; at && way.push(at)) {
    const here: Point = at;
    const closer = neighboursOf(here, art).filter((next) => stepsLeft(next) < stepsLeft(here));
    at = closer[way.length % closer.length];
  }
  return way;
}

function middleOf(cells: Pair[]): Point {
  const mean = (axis: 0 | 1) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return { x: mean(0), y: mean(1) };
}

/** So many cells of the zone, close together, with those that are nearest to the enemy first. */
function muster(zone: Pair[], enemy: Pair[], count: number): Point[] {
  const from = (to: Point) => (a: Point, b: Point) =>
    Math.hypot(a.x - to.x, a.y - to.y) - Math.hypot(b.x - to.x, b.y - to.y);
  const cells = zone.map(([x, y]) => ({ x, y })).sort(from(middleOf(zone)));
  return Array.from({ length: count }, (_, index) => cells[index % cells.length] ?? { x: 0, y: 0 }).sort(
    from(middleOf(enemy)),
  );
}

export class Melee {
  readonly #context: CanvasRenderingContext2D;
  readonly #ground = document.createElement("canvas");
  readonly #cell: number;
  readonly #actors: Actor[];
  /** How much of the way each side goes. Those behind walls let the others come. */
  readonly #advance: Record<Camp, number>;

  constructor(
    canvas: HTMLCanvasElement,
    art: FieldArt,
    sides: Record<Camp, { troops: Troops; color: string }> & { attacks: boolean },
  ) {
    paintField(this.#ground, art);
    Object.assign(canvas, { width: this.#ground.width * sharpness, height: this.#ground.height * sharpness });
    this.#context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#cell = art.tileset.tile_size;
    const { attacker, defender } = art.deployment;
    const zones = sides.attacks ? { own: attacker, foe: defender } : { own: defender, foe: attacker };
    const share = Math.min(mostFigures / Math.max(strengthOf(sides.own), strengthOf(sides.foe)), 1);
    const posts = (camp: Camp, other: Camp) =>
      muster(zones[camp], zones[other], Math.ceil(strengthOf(sides[camp]) * share));
    const cast = (camp: Camp, other: Camp): Actor[] => {
      const [own, stepsLeft] = [posts(camp, other), stepsTo(posts(other, camp), art)];
      const kinds = figuresFor(sides[camp].troops, own.length);
      return own.map((post, index) => {
        const look = { camp, kind: kinds[index] ?? "foot", livery: sides[camp].color };
        return { ...look, way: wayFrom(post, stepsLeft, art), luck: scatter(index) };
      });
    };
    this.#actors = [...cast("own", "foe"), ...cast("foe", "own")];
    const [attackers, defenders] = art.engagement === "siege" ? [0.9, 0.05] : [0.49, 0.45];
    this.#advance = sides.attacks ? { own: attackers, foe: defenders } : { own: defenders, foe: attackers };
    this.draw({ isFought: false, leaves: "foe", losses: { own: 0, foe: 0 } }, 0);
  }

  /** `part` runs from 0 to 1. */
  draw(script: Script, part: number): void {
    const context = this.#context;
    context.setTransform(sharpness, 0, 0, sharpness, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#ground, 0, 0);
    const poses = this.#actors.map((actor) => ({ actor, ...this.#poseOf(actor, script, part) }));
    poses.sort((a, b) => Number(b.fallen) - Number(a.fallen) || a.feet.y - b.feet.y);
    for (const { actor, feet, opacity, ...pose } of poses) {
      context.globalAlpha = opacity;
      drawFigure(context, actor, feet, dot, pose);
    }
    context.globalAlpha = 1;
    if (!script.isFought || part >= broken) return;
    for (const { actor, feet, fallen } of poses)
      if (actor.kind === "archers" && !fallen) this.#drawArrow(actor, feet, part);
  }

  #poseOf(actor: Actor, { isFought, leaves, losses }: Script, whole: number) {
    const { camp, kind, way, luck } = actor;
    const falls = luck < losses[camp];
    const fallsAt = isFought ? met + ((broken - met) * luck) / losses[camp] : 0.2;
    const fallen = falls && whole > fallsAt;
    const part = fallen ? fallsAt : whole;
    const reach = isFought ? this.#advance[camp] * (kind === "archers" ? 0.5 : 1) : 0;
    const flight = camp === leaves && !fallen ? (isFought ? clamp((part - broken) / (1 - broken)) : part) : 0;
    const isAtBlows = isFought && part > met && part < broken && kind !== "archers";
    const lunge = isAtBlows ? 0.025 * Math.sin(part * 90 + luck * 40) : 0;
    const along = reach * clamp(part / (met * (kind === "horse" ? 0.75 : 1))) + lunge - flight * 0.4;
    const facesWest = (way.at(-1)?.x ?? 0) < (way[0]?.x ?? 0) !== flight > 0;
    const isMoving = whole < 1 && !fallen && (flight > 0 || (isFought && part < broken && (part < met || isAtBlows)));
    const strides = isMoving && Math.floor(part * 40 + luck * 7) % 2 === 0;
    return { feet: this.#along(actor, along), fallen, facesWest, strides, opacity: fallen ? 0.8 : 1 - flight ** 3 };
  }

  /** Below 0, it goes on straight back. */
  #along({ way, luck }: Actor, part: number): Point {
    const last = way.length - 1;
    const step = Math.max(Math.floor(part * last), 0);
    const [from = { x: 0, y: 0 }, to = from] = part < 0 ? [way[0], way[last]] : [way[step], way[step + 1]];
    const between = part < 0 ? part : part * last - step;
    const aside = { x: 0.2 + luck * 0.6, y: 0.6 + ((luck * 7) % 1) * 0.5 };
    const mixed = (axis: "x" | "y") => (from[axis] + (to[axis] - from[axis]) * between + aside[axis]) * this.#cell;
    return { x: mixed("x"), y: mixed("y") };
  }

  #drawArrow(actor: Actor, feet: Point, part: number): void {
    const aim = this.#along(actor, Math.min(Math.max(1 - part / met / 2, this.#advance[actor.camp] + 0.08), 0.99));
    const flown = (part * 7 + actor.luck) % 1;
    const context = this.#context;
    context.beginPath();
    for (const way of [flown, flown + 0.07])
      context.lineTo(feet.x + (aim.x - feet.x) * way, feet.y + (aim.y - feet.y) * way - 14 - 70 * way * (1 - way));
    Object.assign(context, { strokeStyle: ink, lineWidth: 1.2 });
    context.stroke();
  }
}
