// A game that uses what realmgen 2.0 added to the JavaScript package. Every later release must compile and run it
// unedited.
import { load } from "realmgen";
import type * as rg from "realmgen";

const realmgen: rg.Realmgen = await load();

function expect(holds: unknown): asserts holds {
  if (!holds) throw new Error("The claim is false.");
}

function settingsOfARecipe(): void {
  const setting = (recipe: rg.Recipe, key: string) => realmgen.settings(recipe).find((one) => one.key === key);
  expect(setting({ edition: 1 }, "roads.connect")?.default === "capitals");
  expect(setting({ edition: 2 }, "roads.connect")?.default === "castles");
  expect(setting({ settings: { "biomes.method": "noise" } }, "climate.rainfall")?.unused?.includes("biomes.method"));
}

function seaLevel(): void {
  const world = realmgen.generate({ edition: 2, settings: { "map.width": 64, "map.height": 64 } });
  expect((world.tile({ x: 0, y: 0 })?.elevation ?? Infinity) < world.seaLevel());
}

settingsOfARecipe();
seaLevel();
