import { refuse, withoutFolders } from "./call.js";
import type { Campaign } from "./campaign.js";
import type { Engine } from "./engine.js";
import { layerArrays, type PathfinderHandle, WorldCalls } from "./generated/calls.js";
import type {
  Area,
  DrawOptions,
  ExportOptions,
  Good,
  Layers,
  Path,
  Picture,
  RecordedStep,
  Settlement,
  Tile,
  TroopType,
  WorldData,
} from "./generated/types.js";
import { wordAt } from "./reader.js";
import type { Files, Point } from "./types.js";

/** Anything but whole numbers is left for the library to refuse. */
export function isOffMap({ x, y }: Point, { width, height }: { width: number; height: number }): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && (x < 0 || y < 0 || x >= width || y >= height);
}

/** A finished world. It never changes. */
export class World extends WorldCalls {
  /** What each stage did, if the world was generated with `record`. */
  readonly recording: readonly RecordedStep[];
  /** The game's own data that it was saved with, if it was opened from a `.realm` file. */
  readonly hostData: Uint8Array<ArrayBuffer>;
  #data: WorldData | undefined;
  #pathfinder: PathfinderHandle | undefined;

  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer);
    const info = this.callGetInfo();
    this.recording = Array.from({ length: info.recording }, (_, index) => this.callGetRecordedStep(index));
    this.hostData = info.host_data;
  }

  /**
   * The world's JSON without its layers: `hash`, `width`, `height`, `recipe`, `nations`, `settlements` and so on. A
   * world from an editor or a campaign reads it on first use, since the hash takes a pass over every tile.
   */
  get data(): WorldData {
    return (this.#data ??= JSON.parse(this.callTablesJson()) as WorldData);
  }

  /** @internal Reads `data` now, so that it outlasts `dispose`. */
  withData(): this {
    this.#data = this.data;
    return this;
  }

  /** A copy, row by row: the tile (x, y) is at `y * width + x`. With `crop`, it is as if the map were only that area. */
  layer<Name extends keyof Layers>(name: Name, crop?: Area): Layers[Name] {
    if (!Object.hasOwn(layerArrays, name))
      refuse(`layer cannot be '${name}'; use ${Object.keys(layerArrays).join(", ")}`);
    const info = this.callGetInfo();
    const { buffer } = this.engine.module.HEAPU8;
    const whole = new layerArrays[name](buffer, info[name], info.width * info.height);
    if (!crop) return whole.slice() as Layers[Name];
    const { x, y, width, height } = crop;
    const isWhole = [x, y, width, height].every((number) => Number.isInteger(number) && number >= 0);
    if (!isWhole || x + width > info.width || y + height > info.height)
      refuse(`crop must be whole tiles within the map, which is ${info.width}x${info.height}`);
    const part = new layerArrays[name](width * height);
    for (let row = 0; row < height; ++row) {
      const first = (y + row) * info.width + x;
      part.set(whole.subarray(first, first + width), row * width);
    }
    return part as Layers[Name];
  }

  /** Undefined off the map. */
  tile(at: Point): Tile | undefined {
    if (isOffMap(at, this.data)) return undefined;
    const tile = this.callTile(at);
    return { ...tile, terrain: wordAt(this.data.terrain_types, tile.terrain).name };
  }

  /** By straight line. Undefined off the map. */
  nearestSettlement(at: Point): Settlement | undefined {
    return isOffMap(at, this.data) ? undefined : this.data.settlements[this.callNearestSettlement(at) ?? -1];
  }

  /** Throws if an end is off the map or not walkable, or if no way joins them. */
  findPath(from: Point, to: Point): Path {
    return (this.#pathfinder ??= this.callPathfinder()).callFind(from, to);
  }

  /** `settings` overrides the defaults of `campaignSettings`, by key. Any `goods` or `troopTypes` are the game's own. */
  startCampaign(
    settings: Record<string, number> = {},
    goods: (Pick<Good, "name" | "price" | "terrain"> & Partial<Good>)[] = [],
    troopTypes: (Pick<TroopType, "name" | "base"> & Partial<TroopType>)[] = [],
  ): Campaign {
    const all: Record<string, number | string> = { ...settings };
    const addTable = (table: string, plural: string, rows: { name: string }[]) => {
      const names = new Set<string>();
      for (const { name, ...fields } of rows) {
        if (names.has(name)) refuse(`there are two ${plural} called ${name}; rename or remove one`);
        names.add(name);
        for (const [field, value] of Object.entries(fields)) {
          const key = `${table}.${name}.${field}`;
          if (key in all) refuse(`${key} is given twice; remove it from the settings`);
          all[key] = String(value);
        }
      }
    };
    addTable("good", "goods", goods);
    addTable("troop", "troop types", troopTypes);
    return this.callCampaignStart(all);
  }

  /** The files that `-o name` writes on the command line, by name. There are two for Tiled. */
  export(name: string, options: ExportOptions = {}): Files {
    return this.callExport(withoutFolders(name), options);
  }

  /** Any part of the map as pixels. Crops of one scale fit together, so it can be drawn in pieces. */
  draw(options: DrawOptions = {}): Picture {
    return this.engine.painter.callDrawWorld(this, options);
  }

  override dispose(): void {
    super.dispose();
    this.#pathfinder?.dispose();
    this.engine.dropPainter();
  }
}
