// A battle acted out on its field. The library has settled it already, and this only shows how.
import type { Point, TroopKind, Troops } from "realmgen";
import type { FieldArt } from "../worker/field-art";
import { paintField } from "./field";
import { drawFigure, figuresFor } from "./figures";
import { strengthOf } from "./forces";
import { cellsOf, middleOf, postsIn, waysFrom } from "./muster";
import { blood, gilt, paper } from "./symbols";

type Camp = "own" | "foe";
type Sides = Record<Camp, { troops: Troops; color: string }> & { attacks: boolean };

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
  /** From his post to the enemy's ranks. */
  way: Point[];
  /** The parts of that way at which he is first seen, and at which he fights. */
  start: number;
  end: number;
  /** From 0 to 1. Those with the least fall first. */
  luck: number;
}

const mostFigures = 48;
/** The parts of the whole by which the sides have met, and by which one has broken. */
const [met, broken] = [0.3, 0.75];
const screen = { width: 1200, height: 900 };
/** How much closer the view comes for the clash. */
const closeUp = 1.4;
/** Of the field's pixels, to one of a figure's. */
const dot = 1.6;

/** Spread evenly over 0 to 1, in no visible order. */
const scatter = (index: number) => (index * 0.618034 + 0.31) % 1;
const within = (value: number, least = 0, most = 1) => Math.min(Math.max(value, least), most);

function castOf(art: FieldArt, sides: Sides): Actor[] {
  const [attackers, defenders] = [cellsOf(art.deployment.attacker), cellsOf(art.deployment.defender)];
  const zones = sides.attacks ? { own: attackers, foe: defenders } : { own: defenders, foe: attackers };
  const share = Math.min(mostFigures / Math.max(strengthOf(sides.own), strengthOf(sides.foe)), 1);
  const postsOf = (camp: Camp, other: Camp) =>
    postsIn(zones[camp], middleOf(zones[other]), Math.ceil(strengthOf(sides[camp]) * share));
  const cast = (camp: Camp, other: Camp) => {
    const posts = postsOf(camp, other);
    const kinds = figuresFor(sides[camp].troops, posts.length);
    // Those behind walls let the others come.
    const reach = art.engagement !== "siege" ? 0.46 : (camp === "own") === sides.attacks ? 0.88 : 0.04;
    return waysFrom(posts, postsOf(other, camp), art).map((way, index): Actor => {
      const kind = kinds[index] ?? "foot";
      const [start, end] = [way.length > 16 ? reach * 0.35 : 0, reach * (kind === "archers" ? 0.65 : 1)];
      return { camp, kind, livery: sides[camp].color, way, start, end, luck: scatter(index) };
    });
  };
  return [...cast("own", "foe"), ...cast("foe", "own")];
}

export class Melee {
  readonly #context: CanvasRenderingContext2D;
  readonly #ground = document.createElement("canvas");
  readonly #cell: number;
  readonly #actors: Actor[];

  constructor(canvas: HTMLCanvasElement, art: FieldArt, sides: Sides) {
    paintField(this.#ground, art);
    this.#context = Object.assign(canvas, screen).getContext("2d") as CanvasRenderingContext2D;
    this.#cell = art.tileset.tile_size;
    this.#actors = castOf(art, sides);
    this.draw({ isFought: false, leaves: "foe", losses: { own: 0, foe: 0 } }, 0);
  }

  /** `part` runs from 0 to 1. */
  draw(script: Script, part: number): void {
    const context = this.#context;
    this.#lookCloser(script.isFought ? within(part / met) : 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#ground, 0, 0);
    // A veil sets the figures off from woods.
    context.fillStyle = "rgb(252 248 236 / 0.14)";
    context.fillRect(0, 0, this.#ground.width, this.#ground.height);
    const poses = this.#actors.map((actor) => ({ actor, ...this.#poseOf(actor, script, part) }));
    poses.sort((a, b) => Number(b.fallen) - Number(a.fallen) || a.feet.y - b.feet.y);
    for (const { actor, feet, opacity, ...pose } of poses) {
      context.globalAlpha = opacity;
      if (!pose.fallen) this.#drawBase(actor, feet);
      drawFigure(context, actor, feet, dot, pose);
    }
    context.globalAlpha = 1;
    if (!script.isFought || part >= broken) return;
    for (const { actor, feet, fallen } of poses)
      if (actor.kind === "archers" && !fallen) this.#drawArrow(actor, feet, part);
  }

  /** From between the two sides at 0, to where they meet at 1. */
  #lookCloser(closeness: number): void {
    const ease = closeness * closeness * (3 - 2 * closeness);
    const middle = (camp: Camp) =>
      middleOf(
        this.#actors
          .filter((actor) => actor.camp === camp)
          .map((actor) => this.#along(actor, actor.start + (actor.end - actor.start) * ease)),
      );
    const { x, y } = middleOf([middle("own"), middle("foe")]);
    const scale = (screen.width / this.#ground.width) * (1 + (closeUp - 1) * ease);
    const shift = (at: number, side: "width" | "height") =>
      within(screen[side] / 2 - at * scale, screen[side] - this.#ground[side] * scale, 0);
    this.#context.setTransform(scale, 0, 0, scale, shift(x, "width"), shift(y - this.#cell / 2, "height"));
  }

  #poseOf(actor: Actor, { isFought, leaves, losses }: Script, whole: number) {
    const { camp, kind, way, start, end, luck } = actor;
    const fallsAt = isFought ? met + ((broken - met) * luck) / losses[camp] : 0.2;
    const fallen = luck < losses[camp] && whole > fallsAt;
    const part = fallen ? fallsAt : whole;
    const charge = isFought ? (end - start) * within(part / (met * (kind === "horse" ? 0.75 : 1))) : 0;
    const flight = camp === leaves && !fallen ? (isFought ? within((part - broken) / (1 - broken)) : part) : 0;
    const isAtBlows = isFought && part > met && part < broken && kind !== "archers";
    const lunge = isAtBlows ? 0.02 * Math.sin(part * 90 + luck * 40) : 0;
    const feet = this.#along(actor, start + charge + lunge - flight * 0.4);
    const facesWest = (way.at(-1)?.x ?? 0) < (way[0]?.x ?? 0) !== flight > 0;
    const isMoving = whole < 1 && !fallen && (flight > 0 || (isFought && part < met) || isAtBlows);
    const strides = isMoving && Math.floor(part * 40 + luck * 7) % 2 === 0;
    return { feet, fallen, facesWest, strides, opacity: fallen ? 0.8 : 1 - flight ** 3 };
  }

  /** In the field's pixels. Below 0, the way goes on straight back. */
  #along({ way, luck }: Actor, part: number): Point {
    const last = way.length - 1;
    const step = Math.max(Math.floor(part * last), 0);
    const [from = { x: 0, y: 0 }, to = from] = part < 0 ? [way[0], way[last]] : [way[step], way[step + 1]];
    const between = part < 0 ? part : part * last - step;
    const aside = { x: 0.25 + luck * 0.5, y: 0.7 + ((luck * 7) % 1) * 0.3 };
    const mixed = (axis: "x" | "y") => (from[axis] + (to[axis] - from[axis]) * between + aside[axis]) * this.#cell;
    return { x: mixed("x"), y: mixed("y") };
  }

  #drawBase({ camp }: Actor, { x, y }: Point): void {
    const context = this.#context;
    context.beginPath();
    context.ellipse(x, y - dot, 5 * dot, 2 * dot, 0, 0, 2 * Math.PI);
    context.fillStyle = camp === "own" ? gilt : blood;
    context.fill();
  }

  #drawArrow(actor: Actor, feet: Point, part: number): void {
    const aim = this.#along(actor, Math.max(0.85 - part, 0.55));
    const flown = (part * 7 + actor.luck) % 1;
    const context = this.#context;
    context.beginPath();
    for (const way of [flown, flown + 0.07])
      context.lineTo(feet.x + (aim.x - feet.x) * way, feet.y + (aim.y - feet.y) * way - 12 - 70 * way * (1 - way));
    Object.assign(context, { strokeStyle: paper, lineWidth: 1 });
    context.stroke();
  }
}
