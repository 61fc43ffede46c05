// The ground, as square pieces that the library draws at scales of powers of two. A piece that is out of date stays on
// show until its successor comes.
import type { Area, Picture } from "realmgen";
import type { PieceRequest } from "../worker/protocol";
import type { Camera } from "./camera";
import { makeTexture } from "./gl";

/** What the pieces show. */
export type Subject = Omit<PieceRequest, "look" | "scale" | "crop"> & {
  /** Changes when towns change hands, which only the tile art shows. */
  conquests: number;
};

export interface Level {
  look: "atlas" | "tiles";
  /** Pixels a tile. */
  scale: number;
}

export interface Piece extends Level {
  area: Area;
  texture: WebGLTexture;
  /** Of its top left pixel. */
  color: number[];
}

const piecePixels = 512;
const sparePieces = 120;
const tileArt: Level = { look: "tiles", scale: 16 };

export class Pieces {
  readonly #gl: WebGL2RenderingContext;
  readonly #draw: (request: PieceRequest) => Promise<Picture | undefined>;
  readonly #changed: () => void;
  /** The least recently shown come first. */
  readonly #held = new Map<string, Piece & { version: string; world: number }>();
  #inView = 0;
  #waiting = false;
  /** Whether all that is in view is up to date. */
  complete = false;

  constructor(
    gl: WebGL2RenderingContext,
    draw: (request: PieceRequest) => Promise<Picture | undefined>,
    changed: () => void,
  ) {
    this.#gl = gl;
    this.#draw = draw;
    this.#changed = changed;
  }

  /** The pieces to draw, from the bottom up. It asks for the most urgent that is missing. */
  cover(camera: Camera, subject: Subject, asTiles: boolean): Piece[] {
    const longest = Math.max(camera.map.width, camera.map.height);
    const overview: Level = { look: "atlas", scale: Math.min(2 ** Math.floor(Math.log2(piecePixels / longest)), 32) };
    const sharp = 2 ** Math.round(Math.log2(camera.zoom * Math.min(devicePixelRatio, 2)) + 0.25);
    const level: Level = asTiles ? tileArt : { look: "atlas", scale: Math.min(Math.max(sharp, overview.scale), 64) };
    const whole = { x: 0, y: 0, ...camera.map };
    const wanted = areasInView(camera, level).map((area) => ({ ...level, area }));
    this.#inView = wanted.length;
    // A new world shows at once in outline. Later changes are drawn where they are seen first.
    const base = { ...overview, area: whole };
    const queue = this.#held.get(keyOf(base))?.world === subject.world ? [...wanted, base] : [base, ...wanted];
    const missing = queue.find((piece) => this.#held.get(keyOf(piece))?.version !== versionOf(subject, piece));
    this.complete = !missing;
    if (missing) void this.#fetch(missing, subject);

    const exact = [base, ...wanted].flatMap((piece) => this.#touch(keyOf(piece), subject));
    if (exact.length > wanted.length) return exact;
    const others = [...this.#held.values()].filter(
      (piece) => piece.version === versionOf(subject, piece) && !exact.includes(piece) && inView(camera, piece.area),
    );
    return [...exact.slice(0, 1), ...others.sort((a, b) => a.scale - b.scale), ...exact.slice(1)];
  }

  #touch(key: string, subject: Subject): Piece[] {
    const piece = this.#held.get(key);
    if (piece?.world !== subject.world) return [];
    this.#held.delete(key);
    this.#held.set(key, piece);
    return [piece];
  }

  /** One at a time, so that the next is chosen for the view as it is then. */
  async #fetch({ look, scale, area }: Level & { area: Area }, subject: Subject): Promise<void> {
    if (this.#waiting) return;
    this.#waiting = true;
    const picture = await this.#draw({ ...subject, look, scale, crop: area }).finally(() => (this.#waiting = false));
    if (!picture) {
      this.#changed();
      return;
    }
    const piece = {
      look,
      scale,
      area,
      texture: makeTexture(this.#gl, picture.width, picture.height, picture.pixels),
      color: [...picture.pixels.subarray(0, 3)],
    };
    for (const [key, old] of this.#held) {
      if (key !== keyOf(piece) && old.world === subject.world && this.#held.size <= this.#inView + sparePieces)
        continue;
      this.#gl.deleteTexture(old.texture);
      this.#held.delete(key);
    }
    this.#held.set(keyOf(piece), { ...piece, version: versionOf(subject, piece), world: subject.world });
    this.#changed();
  }
}

const keyOf = ({ look, scale, area }: Level & { area: Area }) => `${look} ${scale} ${area.x} ${area.y}`;

function versionOf(
  { world, roads, rivers, settlements, steps, political, conquests }: Subject,
  { look }: Level,
): string {
  return [world, roads, rivers, steps, look === "tiles" && [settlements, political && conquests]].join();
}

function inView(camera: Camera, { x, y, width, height }: Area): boolean {
  const low = camera.toScreen({ x, y });
  const high = camera.toScreen({ x: x + width, y: y + height });
  return high.x > 0 && high.y > 0 && low.x < camera.screen.width && low.y < camera.screen.height;
}

/** From the middle outward. */
function areasInView(camera: Camera, { scale }: Level): Area[] {
  const side = piecePixels / scale;
  const { map, pose, screen } = camera;
  const low = camera.toMap({ x: 0, y: 0 });
  const high = camera.toMap({ x: screen.width, y: screen.height });
  const start = (position: number) => Math.max(Math.floor(position / side) * side, 0);
  const areas: Area[] = [];
  for (let y = start(low.y); y < Math.min(high.y, map.height); y += side) {
    for (let x = start(low.x); x < Math.min(high.x, map.width); x += side) {
      areas.push({ x, y, width: Math.min(side, map.width - x), height: Math.min(side, map.height - y) });
    }
  }
  const remoteness = (area: Area) => Math.hypot(area.x + side / 2 - pose.x, area.y + side / 2 - pose.y);
  return areas.sort((a, b) => remoteness(a) - remoteness(b));
}
