// Changes to a recipe. Each gives a new one.
import type { Recipe } from "realmgen";
import { withoutBlanks } from "./address";

/** Each rule counts as a nation, so blank ones at the end would forbid fewer nations with nothing to show why. */
function withoutBlankNations(recipe: Recipe): Recipe {
  const nation = [...(recipe.nation ?? [])];
  while (nation.length > 0 && withoutBlanks(nation.at(-1)) === undefined) nation.pop();
  return { ...recipe, nation };
}

/** With no value, the preset's holds again. */
export function withSetting(recipe: Recipe, key: string, value?: string | number): Recipe {
  const others = Object.entries(recipe.settings ?? {}).filter(([other]) => other !== key);
  const settings = Object.fromEntries(value === undefined ? others : [...others, [key, value] as const]);
  return { ...(key === "settlements.capitals" ? withoutBlankNations(recipe) : recipe), settings };
}

export const seaLevelKey = "terrain.sea_level";
export const waterShareKey = "terrain.water_percent";

/** How much water suited the last land says nothing about the next. */
export function withLand(recipe: Recipe, heightmap: Recipe["heightmap"]): Recipe {
  return { ...withSetting(withSetting(recipe, seaLevelKey), waterShareKey), heightmap };
}

export interface StoryLine {
  text: string;
  without: Recipe;
}

/** What the recipe fixes beside its settings. */
export function storyLines(recipe: Recipe): StoryLine[] {
  const where = (at?: number[] | null) => (at ? ` at ${at.join(", ")}` : "");
  const nations = (recipe.nation ?? []).flatMap((rule, id, rules) => {
    const { name, capital, at, ...more } = rule;
    const place = capital || at ? `${capital || "capital"}${where(at)}` : "";
    const others = Object.keys(withoutBlanks(more) ?? {}).join(", ");
    const parts = [name || (!place && others && `Nation ${id + 1}`), place, others].filter(Boolean);
    const without = withoutBlankNations({ ...recipe, nation: rules.map((other) => (other === rule ? {} : other)) });
    return parts.length > 0 ? [{ text: parts.join(": "), without }] : [];
  });
  const words = withoutBlanks(recipe.words) ? [{ text: "Word lists", without: { ...recipe, words: undefined } }] : [];
  const places = (["settlement", "site"] as const).flatMap((key) =>
    (recipe[key] ?? []).map((rule, _, rules) => ({
      text: `${rule.name || (rule.kind ?? "village")}${where(rule.at)}`,
      without: { ...recipe, [key]: rules.filter((other) => other !== rule) },
    })),
  );
  const terrains = (recipe.terrain_type ?? []).map((rule, _, rules) => ({
    text: `Terrain ${rule.name}`,
    without: { ...recipe, terrain_type: rules.filter((other) => other !== rule) },
  }));
  const land = recipe.heightmap && {
    text: `Land from ${recipe.heightmap.file}`,
    without: withLand(recipe, undefined),
  };
  return [...(land ? [land] : []), ...nations, ...places, ...terrains, ...words];
}
