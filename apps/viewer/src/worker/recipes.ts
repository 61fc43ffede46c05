// What both the page and the worker need to know of a recipe.
import type { Recipe } from "realmgen";

export const editCount = ({ edit }: Recipe) => edit?.length ?? 0;

/** Of the world as it was generated. */
export function withoutEdits(recipe: Recipe): Recipe {
  const unedited = { ...recipe };
  delete unedited.edit;
  delete unedited.edited_hash;
  return unedited;
}
