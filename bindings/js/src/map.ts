import { Battlefield, type OpenedField } from "./battlefield.js";
import type { ArrayInMemory } from "./engine.js";
import { Resource } from "./resource.js";
import type { BattlefieldOptions, DrawOptions, ExportOptions, Files, Picture, Point } from "./types.js";

/** What a world and a campaign both offer. A campaign shows its present owners. */
export abstract class MapResource extends Resource {
  /** The files that `-o name` writes on the command line, by name. There are several for Tiled. */
  export(name: string, options: ExportOptions = {}): Files {
    return this.write(name, options);
  }

  /** The bytes of a `.realm` file. `hostData` is the game's own; without it, what the world was opened with is kept. */
  save(hostData?: Uint8Array): Uint8Array<ArrayBuffer> {
    const inputs: Record<string, Uint8Array> = hostData === undefined ? {} : { hostData };
    const { bytes } = this.call("save", { own: hostData !== undefined }, inputs) as { bytes: ArrayInMemory };
    return new Uint8Array(this.engine.copy(bytes));
  }

  /** Refuses a tile off the map, or in open water with no road. */
  battlefield(at: Point, options: BattlefieldOptions = {}): Battlefield {
    return new Battlefield(this.engine, this.call("battlefield", { at, options }) as OpenedField);
  }

  /** The bare map, with no symbols, labels or legend. Crops of one scale fit together, so it can be drawn in pieces. */
  draw(options: DrawOptions = {}): Picture {
    const drawn = this.call("draw", { options }) as Omit<Picture, "pixels"> & { pixels: ArrayInMemory };
    return { ...drawn, pixels: new Uint8ClampedArray(this.engine.copy(drawn.pixels)) };
  }
}
