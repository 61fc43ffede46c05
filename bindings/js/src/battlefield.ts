import { withoutFolders } from "./call.js";
import type { Engine } from "./engine.js";
import { BattlefieldCalls } from "./generated/calls.js";
import type { ExportOptions } from "./generated/types.js";
import type { BattlefieldData, Files } from "./types.js";

/** The tactical map of one tile. */
export class Battlefield extends BattlefieldCalls {
  /** As in a battlefield's JSON. */
  readonly data: BattlefieldData;

  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer);
    this.data = JSON.parse(new TextDecoder().decode(this.callExport("data.json")["data.json"])) as BattlefieldData;
  }

  /** The files that `realmgen battle -o name` writes. */
  export(
    name: string,
    options: Pick<ExportOptions, "scale" | "heightSize" | "tileset" | "inputs" | "hex" | "hexTop"> = {},
  ): Files {
    return this.callExport(withoutFolders(name), options);
  }
}
