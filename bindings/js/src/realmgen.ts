import { Campaign } from "./campaign.js";
import { Engine, fileName } from "./engine.js";
import { RealmgenError } from "./error.js";
import { Generation, type StartedGeneration } from "./generation.js";
import type { GenerateOptions, Preset, Recipe, Setting } from "./types.js";
import { type OpenedWorld, World } from "./world.js";

interface Description {
  version: string;
  latest_edition: number;
  presets: Preset[];
  campaign_settings: Setting[];
}

/** The library, with a memory of its own. Every call runs to its end, so use a worker for large maps. */
export class Realmgen {
  /** Such as "1.0.0". */
  readonly version: string;
  readonly latestEdition: number;
  readonly presets: readonly Preset[];
  readonly campaignSettings: readonly Setting[];
  readonly #engine: Engine;

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
    const described = engine.call("describe", {}) as Description;
    this.version = described.version;
    this.latestEdition = described.latest_edition;
    this.presets = described.presets;
    this.campaignSettings = described.campaign_settings;
  }

  /** Every setting, with that preset's defaults. */
  settings(preset?: string): Setting[];
  /** With the defaults of the recipe's preset and edition, and `unused` as its own methods have it. */
  settings(recipe: Recipe): Setting[];
  settings(of?: string | Recipe): Setting[] {
    const recipe = typeof of === "object" ? of : { preset: of };
    return (this.#engine.call("settings", { recipe }) as { settings: Setting[] }).settings;
  }

  generate(recipe: Recipe = {}, options: GenerateOptions = {}): World {
    return this.startGeneration(recipe, options).finish();
  }

  /** Generation stage by stage. Throws for any mistake that can be found without generating. */
  startGeneration(recipe: Recipe = {}, { heightmap, record }: GenerateOptions = {}): Generation {
    const files: Record<string, Uint8Array> = {};
    if (heightmap) {
      const file = fileName(recipe.heightmap?.file ?? "heightmap.png");
      files[file] = heightmap;
      recipe = { ...recipe, heightmap: { ...recipe.heightmap, file } };
    } else if (recipe.heightmap) {
      throw new RealmgenError("bad_input", `this recipe needs the heightmap ${recipe.heightmap.file}`);
    }
    const started = this.#engine.callWithFiles("start_generation", { recipe, record }, files);
    return new Generation(this.#engine, started as StartedGeneration);
  }

  /** A recipe from TOML. `name` is for messages. */
  readRecipe(toml: Uint8Array | string, name = "recipe.toml"): Recipe {
    const bytes = typeof toml === "string" ? new TextEncoder().encode(toml) : toml;
    return (this.#read("read_recipe", bytes, name) as { recipe: Recipe }).recipe;
  }

  /** Reads a world's JSON if `name` ends in `.json`, and otherwise a `.realm` file. */
  open(bytes: Uint8Array, name = "world.realm"): { world: World; campaign?: Campaign } {
    const opened = this.#read("open", bytes, name) as OpenedWorld & { campaign?: number };
    const world = new World(this.#engine, opened);
    return opened.campaign === undefined ? { world } : { world, campaign: new Campaign(this.#engine, opened.campaign) };
  }

  #read(call: string, bytes: Uint8Array, path: string): unknown {
    const name = fileName(path);
    return this.#engine.callWithFiles(call, { name }, { [name]: bytes });
  }
}

/** Starts the library. It is built into the package, so nothing is fetched. */
export async function load(): Promise<Realmgen> {
  return new Realmgen(await Engine.load());
}
