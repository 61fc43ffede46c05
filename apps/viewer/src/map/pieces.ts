// The ground, as square pieces that the library draws at scales of powers of two. A piece that is out of date stays on
// show until its successor comes. After an edit, only the part of a piece that it touched is drawn again.
import type { Area, Picture } from "realmgen";
import { joined, shared, widened } from "../worker/areas";
import type { PieceRequest } from "../worker/protocol";
import type { Camera } from "./camera";
import { makeTexture, patchTexture } from "./gl";

/** What the pieces show. */
export type Subject = Omit<PieceRequest, "look" | "scale" | "crop"> & {
  /** That of the world's view. */
  lineage: number;
  /** Changes with the towns' colours and owners, which only the tile art shows. */
  liveries: number;
};

export interface Level {
  look: PieceRequest["look"];
  /** Pixels a tile. */
  scale: number;
}

interface Plot extends Level {
  area: Area;
}

export interface Piece extends Plot {
  texture: WebGLTexture;
  /** Of its top left pixel. */
  color: number[];
}

interface Held extends Piece {
  version: string;
  origin: number;
  /** What edits have touched since it was drawn. */
  stale?: Area;
}

const piecePixels = 512;
const sparePieces = 120;
/** Each round costs a frame. Yet it must be short, so that the next is chosen for the view as it is then. */
const piecesARound = 4;
const tileArt: Level = { look: "tiles", scale: 16 };

export class Pieces {
  readonly #gl: WebGL2RenderingContext;
  readonly #draw: (request: PieceRequest) => Promise<Picture | undefined>;
  readonly #changed: () => void;
  /** The least recently shown come first. */
  readonly #held = new Map<string, Held>();
  #inView = 0;
  #waiting = false;
  /** Whether all that is in view is up to date. */
  complete = false;
  /** Counts the parts that were drawn into pieces already held. */
  patches = 0;

  constructor(
    gl: WebGL2RenderingContext,
    draw: (request: PieceRequest) => Promise<Picture | undefined>,
    changed: () => void,
  ) {
    this.#gl = gl;
    this.#draw = draw;
    this.#changed = changed;
  }

  /** The pieces to draw, from the bottom up. It asks for the most urgent that are missing. */
  cover(camera: Camera, subject: Subject, look: "atlas" | "ink", asTiles: boolean): Piece[] {
    const longest = Math.max(camera.map.width, camera.map.height);
    const overview: Level = { look, scale: Math.min(2 ** Math.floor(Math.log2(piecePixels / longest)), 32) };
    const sharp = 2 ** Math.round(Math.log2(camera.zoom * Math.min(devicePixelRatio, 2)) + 0.25);
    const level: Level = asTiles ? tileArt : { look, scale: Math.min(Math.max(sharp, overview.scale), 64) };
    const whole = { x: 0, y: 0, ...camera.map };
    const { laps } = camera;
    const wanted = areasInView(laps, level).map((area) => ({ ...level, area }));
    this.#inView = wanted.length;
    // A new world shows at once in outline. Later changes are drawn where they are seen first.
    const base = { ...overview, area: whole };
    const isOutlined = this.#held.get(keyOf(base))?.origin === subject.origin;
    const queue = isOutlined ? [...wanted.filter((plot) => keyOf(plot) !== keyOf(base)), base] : [base];
    const missing = queue.filter((plot) => this.#held.get(keyOf(plot))?.version !== versionOf(subject, plot));
    const touched = queue
      .flatMap((plot) => this.#held.get(keyOf(plot)) ?? [])
      .filter((piece) => piece.stale && piece.version === versionOf(subject, piece));
    if (touched.length > 0) void this.#mend(touched, subject);
    else if (missing.length > 0) void this.#fetch(missing.slice(0, piecesARound), subject);
    this.complete = !this.#waiting;

    const exact = [base, ...wanted].flatMap((piece) => this.#use(keyOf(piece), subject));
    if (exact.length > wanted.length) return exact;
    const others = [...this.#held.values()].filter(
      (piece) =>
        piece.version === versionOf(subject, piece) &&
        !piece.stale &&
        (piece.look === "ink") === (look === "ink") &&
        !exact.includes(piece) &&
        laps.some((lap) => inView(lap, piece.area)),
    );
    return [...exact.slice(0, 1), ...others.sort((a, b) => a.scale - b.scale), ...exact.slice(1)];
  }

  /** Has all that shows this area drawn again. */
  outdate(area: Area): void {
    for (const piece of this.#held.values())
      piece.stale = joined(piece.stale, shared(reachOf(area, piece), piece.area));
  }

  #use(key: string, subject: Subject): Piece[] {
    const piece = this.#held.get(key);
    if (piece?.origin !== subject.origin) return [];
    this.#held.delete(key);
    this.#held.set(key, piece);
    return [piece];
  }

  async #fetch(round: Plot[], subject: Subject): Promise<void> {
    if (this.#waiting) return;
    this.#waiting = true;
    const drawPlot = async (plot: Plot) => {
      const { look, scale, area: crop } = plot;
      return { plot, picture: await this.#draw({ ...subject, look, scale, crop }) };
    };
    const drawn = await Promise.all(round.map(drawPlot)).finally(() => (this.#waiting = false));
    for (const { plot, picture } of drawn) if (picture) this.#hold(plot, picture, subject);
    this.#changed();
  }

  #hold({ look, scale, area }: Plot, picture: Picture, subject: Subject): void {
    const piece = {
      look,
      scale,
      area,
      texture: makeTexture(this.#gl, picture.width, picture.height, picture.pixels),
      color: [...picture.pixels.subarray(0, 3)],
    };
    for (const [key, old] of this.#held) {
      if (key !== keyOf(piece) && old.origin === subject.origin && this.#held.size <= this.#inView + sparePieces)
        continue;
      this.#gl.deleteTexture(old.texture);
      this.#held.delete(key);
    }
    this.#held.set(keyOf(piece), { ...piece, version: versionOf(subject, piece), origin: subject.origin });
  }

  /** All at once, so that a stroke over several pieces moves on as one. */
  async #mend(pieces: Held[], subject: Subject): Promise<void> {
    if (this.#waiting) return;
    this.#waiting = true;
    const drawStalePart = async (piece: Held) => {
      const { look, scale, stale: crop = piece.area } = piece;
      // An edit that comes meanwhile marks it anew.
      piece.stale = undefined;
      return { piece, crop, picture: await this.#draw({ ...subject, look, scale, crop }) };
    };
    const parts = await Promise.all(pieces.map(drawStalePart)).finally(() => (this.#waiting = false));
    for (const { piece, crop, picture } of parts) if (picture) this.#patch(piece, crop, picture);
    this.#changed();
  }

  #patch({ texture, area, scale }: Piece, part: Area, { width, height, pixels }: Picture): void {
    const at = { x: (part.x - area.x) * scale, y: (part.y - area.y) * scale };
    // The map's last tiles may fill less than a pixel, which the piece need not have.
    const size = {
      width: Math.min(width, Math.round(area.width * scale) - at.x),
      height: Math.min(height, Math.round(area.height * scale) - at.y),
    };
    patchTexture(this.#gl, texture, { ...at, ...size }, pixels, width);
    ++this.patches;
  }
}

const keyOf = ({ look, scale, area }: Plot) => `${look} ${scale} ${area.x} ${area.y}`;

function versionOf({ lineage, roads, rivers, settlements, steps, liveries }: Subject, { look }: Level): string {
  return [lineage, roads, rivers, steps, look === "tiles" && [settlements, liveries]].join();
}

/** The relief is blurred over some cells, and shallows glow for some pixels. It starts and ends on whole pixels. */
function reachOf(area: Area, { look, scale }: Level): Area {
  const cell = Math.max(1 / scale, 1);
  // One mountain makes room for the next, and so on along a range.
  if (look === "ink") return widened(area, Math.ceil(100 / Math.sqrt(scale) / cell + 12) * cell, cell);
  return widened(area, look === "tiles" ? 6 : Math.max(32 / scale, 9 * cell) + 9 * cell, cell);
}

function inView(camera: Camera, { x, y, width, height }: Area): boolean {
  const low = camera.toScreen({ x, y });
  const high = camera.toScreen({ x: x + width, y: y + height });
  return high.x > 0 && high.y > 0 && low.x < camera.screen.width && low.y < camera.screen.height;
}

/** From the middle outward, and each once, however many laps show it. */
function areasInView(laps: Camera[], { scale }: Level): Area[] {
  const side = piecePixels / scale;
  const start = (position: number) => Math.max(Math.floor(position / side) * side, 0);
  const found: { area: Area; remoteness: number }[] = [];
  for (const camera of laps) {
    const { map, pose, screen } = camera;
    const low = camera.toMap({ x: 0, y: 0 });
    const high = camera.toMap({ x: screen.width, y: screen.height });
    for (let y = start(low.y); y < Math.min(high.y, map.height); y += side) {
      for (let x = start(low.x); x < Math.min(high.x, map.width); x += side) {
        const area = { x, y, width: Math.min(side, map.width - x), height: Math.min(side, map.height - y) };
        found.push({ area, remoteness: Math.hypot(x + side / 2 - pose.x, y + side / 2 - pose.y) });
      }
    }
  }
  found.sort((a, b) => a.remoteness - b.remoteness);
  return [...new Map(found.map(({ area }) => [`${area.x} ${area.y}`, area])).values()];
}
