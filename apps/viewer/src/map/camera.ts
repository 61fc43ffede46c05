// Which part of the map the window shows. Map positions are in tiles, and screen positions in CSS pixels.
import type { Area, Point } from "realmgen";

export interface Size {
  width: number;
  height: number;
}

/** How much of each edge the controls cover. */
export interface Insets {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Framing {
  area: Area;
  /** With it, the camera only centres on the area, and comes at least this close. */
  leastZoom?: number;
}

interface Pose extends Point {
  zoom: number;
}

const closestZoom = 96;
const closestFraming = 12;
const framedShare = 0.8;
const glideMilliseconds = 70;
const tilesAroundParty = 24;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Camera {
  /** The map position in the middle of the uncovered area, and the pixels a tile. */
  pose: Pose = { x: 0, y: 0, zoom: 1 };
  screen: Size = { width: 1, height: 1 };
  insets: Insets = { left: 0, top: 0, right: 0, bottom: 0 };
  map: Size = { width: 1, height: 1 };
  /** The map's east edge meets its west edge, so the view can go round and round. */
  wraps = false;
  /** Until the user moves it, it keeps the whole map in view. */
  fitted = true;
  /** Until the user moves it, this stays in view when a card opens. */
  framing?: Framing;
  /** Until the user moves it, it goes with the party. Zooming does not end that. */
  follows = false;
  #goal?: Pose;

  get zoom(): number {
    return this.pose.zoom;
  }

  get middle(): Point {
    const { left, top, right, bottom } = this.insets;
    return { x: (this.screen.width + left - right) / 2, y: (this.screen.height + top - bottom) / 2 };
  }

  toScreen({ x, y }: Point): Point {
    const { pose, middle } = this;
    return { x: middle.x + (x - pose.x) * pose.zoom, y: middle.y + (y - pose.y) * pose.zoom };
  }

  centreOf(tile: Point): Point {
    return this.toScreen({ x: tile.x + 0.5, y: tile.y + 0.5 });
  }

  toMap({ x, y }: Point): Point {
    const { pose, middle } = this;
    return { x: pose.x + (x - middle.x) / pose.zoom, y: pose.y + (y - middle.y) / pose.zoom };
  }

  /** A map that wraps is drawn again to its east and west. Each copy in view is seen through a camera of its own. */
  get laps(): Camera[] {
    if (!this.wraps) return [this];
    const [first, last] = [this.#lapUnder(0), this.#lapUnder(this.screen.width)];
    return Array.from({ length: last - first + 1 }, (_, index) => this.#onLap(first + index));
  }

  /** The one that draws what is under a screen position. */
  lapAt({ x }: Point): Camera {
    return this.#onLap(this.#lapUnder(x));
  }

  /** The one that puts a map position nearest to the middle. */
  lapOf({ x }: Point): Camera {
    return this.#onLap(this.#lapsBetween(x, this.pose.x));
  }

  /** Nothing off the map. */
  tileAt(screen: Point): Point | undefined {
    const { x, y } = this.lapAt(screen).toMap(screen);
    const inside = x >= 0 && y >= 0 && x < this.map.width && y < this.map.height;
    return inside ? { x: Math.floor(x), y: Math.floor(y) } : undefined;
  }

  /** On the same copy of the map as `beside`, so that a stroke stops at the seam as at any edge. */
  nearestTile(screen: Point, beside: Point): Point {
    const { x, y } = this.#onLap(this.#lapsBetween(beside.x, this.toMap(screen).x)).toMap(screen);
    const within = (position: number, count: number) => Math.min(Math.max(Math.floor(position), 0), count - 1);
    return { x: within(x, this.map.width), y: within(y, this.map.height) };
  }

  fit(gliding = false): void {
    this.#go({ x: this.#shortWayTo(this.map.width / 2), y: this.map.height / 2, zoom: this.#fittingZoom }, gliding);
    this.fitted = true;
  }

  panBy(by: Point, gliding = false): void {
    const from = (gliding && this.#goal) || this.pose;
    this.#go({ x: from.x - by.x / from.zoom, y: from.y - by.y / from.zoom, zoom: from.zoom }, gliding);
  }

  /** Makes up for a move of the middle. */
  shift(by: Point): void {
    const shifted = ({ x, y, zoom }: Pose) => ({ x: x + by.x / zoom, y: y + by.y / zoom, zoom });
    this.pose = shifted(this.pose);
    this.#goal &&= shifted(this.#goal);
  }

  /** The place under `anchor` stays there. */
  zoomBy(factor: number, anchor = this.middle, gliding = false): void {
    const zoom = this.#allowedZoom(((gliding && this.#goal) || this.pose).zoom * factor);
    if (this.follows) return this.follow(this.#goal ?? this.pose, zoom);
    const held = this.toMap(anchor);
    const { middle } = this;
    this.#go({ x: held.x - (anchor.x - middle.x) / zoom, y: held.y - (anchor.y - middle.y) / zoom, zoom }, gliding);
  }

  flyTo(framing: Framing): void {
    const { area, leastZoom } = framing;
    const filling = Math.min(framedShare * this.#zoomToFit(area), closestFraming);
    const zoom = leastZoom === undefined ? filling : Math.max(this.zoom, leastZoom);
    this.#go({ x: this.#shortWayTo(area.x + area.width / 2), y: area.y + area.height / 2, zoom }, true);
    this.framing = framing;
  }

  follow({ x, y }: Point, zoom = (this.#goal ?? this.pose).zoom): void {
    if (x !== this.pose.x || y !== this.pose.y || zoom !== this.zoom)
      this.#go({ x: this.#shortWayTo(x), y, zoom }, true);
    this.follows = true;
  }

  /** Close enough for tile art, and far enough to see what is coming. */
  followClosely(at: Point): void {
    const fitting = Math.min(this.screen.width, this.screen.height) / tilesAroundParty;
    this.follow(at, Math.min(Math.max(8 * Math.round(fitting / 8), 20), 32));
  }

  /** Moves toward the goal, and tells whether it is still on the way. */
  glide(milliseconds: number): boolean {
    const { pose } = this;
    const goal = this.#goal;
    if (!goal) return false;
    const part = 1 - Math.exp(-milliseconds / glideMilliseconds);
    const toward = (from: number, to: number) => from + (to - from) * part;
    // Tiles a pixel, unlike pixels a tile, change in step with the position, which keeps an anchor still.
    this.pose = {
      x: toward(pose.x, goal.x),
      y: toward(pose.y, goal.y),
      zoom: 1 / toward(1 / pose.zoom, 1 / goal.zoom),
    };
    const pixelsLeft = Math.hypot(goal.x - this.pose.x, goal.y - this.pose.y) * goal.zoom;
    if (pixelsLeft + 500 * Math.abs(Math.log(goal.zoom / this.zoom)) <= 1) {
      this.pose = goal;
      this.#goal = undefined;
    }
    this.#returnToFirstLap();
    return this.#goal !== undefined;
  }

  #lapUnder(screenX: number): number {
    return this.wraps ? Math.floor(this.toMap({ x: screenX, y: 0 }).x / this.map.width) : 0;
  }

  #lapsBetween(fromX: number, toX: number): number {
    return this.wraps ? Math.round((toX - fromX) / this.map.width) : 0;
  }

  #onLap(lap: number): Camera {
    if (lap === 0) return this;
    const { pose, screen, insets, map, fitted } = this;
    const copy = new Camera();
    Object.assign(copy, { pose: { ...pose, x: pose.x - lap * map.width }, screen, insets, map, fitted });
    return copy;
  }

  #shortWayTo(x: number): number {
    return x + this.#lapsBetween(x, this.pose.x) * this.map.width;
  }

  #returnToFirstLap(): void {
    const lap = this.#lapUnder(this.middle.x);
    if (lap === 0) return;
    const back = (pose: Pose) => ({ ...pose, x: pose.x - lap * this.map.width });
    this.pose = back(this.pose);
    this.#goal &&= back(this.#goal);
  }

  get #fittingZoom(): number {
    return this.#zoomToFit(this.map);
  }

  #zoomToFit({ width, height }: Size): number {
    const { left, top, right, bottom } = this.insets;
    const across = Math.max(this.screen.width - left - right, 100) / width;
    return Math.min(across, Math.max(this.screen.height - top - bottom, 100) / height);
  }

  #allowedZoom(zoom: number): number {
    return Math.min(Math.max(zoom, this.#fittingZoom * 0.7), closestZoom);
  }

  #go({ x, y, zoom }: Pose, gliding: boolean): void {
    const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);
    const pose = {
      x: this.wraps ? x : within(x, this.map.width),
      y: within(y, this.map.height),
      zoom: this.#allowedZoom(zoom),
    };
    const animated = gliding && !prefersStillness();
    this.#goal = animated ? pose : undefined;
    if (!animated) this.pose = pose;
    this.#returnToFirstLap();
    this.fitted = this.follows = false;
    this.framing = undefined;
  }
}
