import { Campaign } from "./campaign.js";
import type { ArrayInMemory, Engine } from "./engine.js";
import { MapResource } from "./map.js";
import type { Fault, Layers, Path, Point, RecordedStep, Settlement, Tile, WorldData } from "./types.js";

export interface OpenedWorld {
  handle: number;
  data: WorldData;
  host_data: ArrayInMemory;
  recording?: (Omit<RecordedStep, "runs"> & { runs: ArrayInMemory })[];
}

/** A finished world. It never changes. */
export class World extends MapResource {
  /** The world's JSON without its layers: `hash`, `width`, `height`, `recipe`, `nations`, `settlements` and so on. */
  readonly data: WorldData;
  /** What each stage did, if the world was generated with `record`. */
  readonly recording: readonly RecordedStep[];
  /** The game's own data that it was saved with, if it was opened from a `.realm` file. */
  readonly hostData: Uint8Array<ArrayBuffer>;

  /** @internal */
  constructor(engine: Engine, opened: OpenedWorld) {
    super(engine, opened.handle);
    this.data = opened.data;
    this.hostData = new Uint8Array(engine.copy(opened.host_data));
    this.recording = (opened.recording ?? []).map((step) => ({
      ...step,
      runs: new Int32Array(engine.copy(step.runs)),
    }));
  }

  /** A copy, row by row: the tile (x, y) is at `y * width + x`. */
  layer<Name extends keyof Layers>(name: Name): Layers[Name] {
    const { values } = this.call("layer", { layer: name }) as { values: ArrayInMemory };
    const bytes = this.engine.copy(values);
    const wide = bytes.byteLength > this.data.width * this.data.height;
    return (wide ? new Uint16Array(bytes) : new Uint8Array(bytes)) as Layers[Name];
  }

  /** The elevation below which the sea lies, as for a water plane. 0 with no sea. */
  seaLevel(): number {
    return (this.call("sea_level") as { level: number }).level;
  }

  /** Undefined off the map. */
  tile(at: Point): Tile | undefined {
    return (this.call("tile", { at }) as { tile?: Tile }).tile;
  }

  /** By straight line. Undefined off the map. */
  nearestSettlement(at: Point): Settlement | undefined {
    const { id } = this.call("nearest_settlement", { at }) as { id: number | null };
    return id === null ? undefined : this.data.settlements[id];
  }

  /** Throws if an end is off the map or not walkable, or if no way joins them. */
  findPath(from: Point, to: Point): Path {
    return this.call("path", { from, to }) as Path;
  }

  /** Empty for a sound world. */
  check(): Fault[] {
    return (this.call("check") as { faults: Fault[] }).faults;
  }

  /** `settings` overrides the defaults of `campaignSettings`, by key. */
  startCampaign(settings: Record<string, number> = {}): Campaign {
    const { handle } = this.call("start_campaign", { settings }) as { handle: number };
    return new Campaign(this.engine, handle);
  }
}
