// A recipe as the part of a URL after its #.
import type { Recipe } from "realmgen";
import { packEdits, unpackEdits } from "./packed-edits";
import { tidy } from "./typed";

/** The library spells out every empty field of a story, which a URL can do without. */
export function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutBlanks(item) ?? {});
  if (value === null || value === "") return undefined;
  if (typeof value !== "object") return value;
  const entries = Object.entries(value)
    .map(([key, member]) => [key, withoutBlanks(member)] as const)
    .filter(([, member]) => member !== undefined && !(Array.isArray(member) && member.length === 0));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function addressOf({ edition, preset, seed, settings = {}, edit = [], edited_hash, ...story }: Recipe): string {
  const { "map.width": width, "map.height": height, ...others } = settings;
  const size = width !== undefined && height !== undefined && { size: width === height ? width : `${width}x${height}` };
  const told = withoutBlanks(story);
  const fields = { seed, preset, ...size, edition, ...(size ? others : settings), story: told && JSON.stringify(told) };
  const edited = edit.length > 0 && { edited_hash, edits: packEdits(edit) };
  const given = Object.entries({ ...fields, ...edited }).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString()}`;
}

function storyIn(text: string): Recipe {
  try {
    return JSON.parse(text) as Recipe;
  } catch {
    throw new Error("The link's story is damaged or cut short.");
  }
}

const plainKeys = ["seed", "preset", "edition", "size", "story", "edited_hash", "edits"];
const isOwnKey = (key: string) => key.includes(".") || plainKeys.includes(key);
const fieldsOf = (address: string) => [...new URLSearchParams(address.slice(1))];

/** Those that are no part of a recipe, such as a site adds to count its visitors. */
export const foreignFields = (address: string) => fieldsOf(address).filter(([key]) => !isOwnKey(key));

/** The library judges the values. */
export function recipeAt(address: string): Recipe {
  const own = fieldsOf(address).filter(([key]) => isOwnKey(key));
  const { seed = "Hiwa", preset, edition, size, story, edits, edited_hash, ...settings } = Object.fromEntries(own);
  if (size !== undefined) {
    const [width = "", height = width] = size.split(/[x×]/i);
    Object.assign(settings, { "map.width": width, "map.height": height });
  }
  const told = story !== undefined && storyIn(story);
  // Our own links state their edition, and must give their world back to the byte. Any other was typed.
  const exact = edition === undefined ? tidy(seed) : seed;
  // The hash comes first, so that a link which was cut short before its edits can be told.
  const edited = (edits ?? edited_hash) !== undefined && { edit: unpackEdits(edits ?? ""), edited_hash };
  return { ...told, ...edited, seed: exact, preset, edition: edition as Recipe["edition"], settings };
}
