import { Battlefield } from "./battlefield.js";
import { withoutFolders } from "./call.js";
import { Campaign } from "./campaign.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { LibraryCalls, type RecipeHandle } from "./generated/calls.js";
import type { Preset } from "./generated/types.js";
import { Generation } from "./generation.js";
import { using } from "./resource.js";
import type { GenerateOptions, Recipe, Setting } from "./types.js";
import { World } from "./world.js";

/** The library, with a memory of its own. Every call runs to its end, so use a worker for large maps. */
export class Realmgen extends LibraryCalls {
  /** Such as "2.0.0". */
  readonly version: string;
  readonly latestEdition: number;
  readonly presets: readonly Preset[];
  readonly campaignSettings: readonly Setting[];
  /** @internal */
  readonly engine: Engine;

  /** @internal */
  constructor(engine: Engine) {
    super();
    this.engine = engine;
    const info = this.callGetInfo();
    this.version = info.version;
    this.latestEdition = info.latest_edition;
    this.presets = Array.from({ length: info.preset_count }, (_, index) => this.callGetPreset(index));
    this.campaignSettings = JSON.parse(this.callCampaignSettingsJson()) as Setting[];
  }

  /** Every setting, with that preset's defaults. */
  settings(preset?: string): Setting[];
  /** With the defaults of the recipe's preset and edition, and `unused` as its own methods have it. */
  settings(recipe: Recipe): Setting[];
  settings(of?: string | Recipe): Setting[] {
    const recipe = this.#handleOf(typeof of === "object" ? of : { preset: of });
    return JSON.parse(using(recipe, () => recipe.callSettingsJson())) as Setting[];
  }

  generate(recipe: Recipe = {}, options: GenerateOptions = {}): World {
    return this.startGeneration(recipe, options).finish();
  }

  /** Generation stage by stage. Throws for any mistake that can be found without generating. */
  startGeneration(recipe: Recipe = {}, { heightmap, record }: GenerateOptions = {}): Generation {
    const name = heightmap ? withoutFolders(recipe.heightmap?.file ?? "heightmap.png") : "";
    const complete = using(this.#handleOf(recipe), (handle) => handle.callComplete(heightmap, name));
    const generator = using(complete, () => complete.callGenerator());
    if (record) generator.callRecord();
    return new Generation(generator);
  }

  /** A recipe from TOML. `name` is for messages. */
  readRecipe(toml: Uint8Array | string, name = "recipe.toml"): Recipe {
    const recipe = this.callReadRecipe(
      typeof toml === "string" ? new TextEncoder().encode(toml) : toml,
      withoutFolders(name),
    );
    return JSON.parse(using(recipe, () => recipe.callJson())) as Recipe;
  }

  /** Reads a world's JSON if `name` ends in `.json`, and otherwise a `.realm` file. */
  open(bytes: Uint8Array, name = "world.realm"): { world: World; campaign?: Campaign } {
    const world = this.callReadWorld(bytes, withoutFolders(name)).withData();
    return world.callGetInfo().holds_campaign ? { world, campaign: world.callCampaignResume() } : { world };
  }

  #handleOf(recipe: Recipe): RecipeHandle {
    return this.callRecipeFromJson(JSON.stringify(recipe));
  }
}

/** Starts the library. It is built into the package, so nothing is fetched. */
export async function load(): Promise<Realmgen> {
  return new Realmgen(await Engine.load({ World, Campaign, Battlefield, Editor }));
}
