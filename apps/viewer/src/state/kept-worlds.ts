// Which entry of the shelf the world on show belongs to.
import { computed, signal } from "@preact/signals";
import type { Recipe } from "realmgen";
import type { WorldView } from "../worker/protocol";
import { editCount } from "../worker/recipes";
import { addressOf } from "./address";
import { storyLines } from "./recipe-changes";
import { session } from "./library";
import { attempt } from "./notices";
import { type Content, entries, type Entry, keep, landOf, newId } from "./shelf";
import { counted } from "./words";

/**
 * How a world came to be shown. An edit by hand goes on with the entry of the world before it. So does a change in the
 * form, unless that world had edits or was a file.
 */
export type Arrival = "form" | "hand" | "visit" | { file: Content } | { game: Content };

let current: { id: string; recipe: Recipe; file?: Content } | undefined;
let writing = Promise.resolve();
let waitingWrites = 0;

const leftId = signal<string>();
/** A world with edits that has just made way for another. */
export const leftWorld = computed(() => entries.value.find(({ id }) => id === leftId.value));
export const dismissLeftWorld = () => (leftId.value = undefined);

export const isKeepingWorld = () => waitingWrites > 0;

/** What an entry says of its world, be it a world's or a game's. */
export function aboutWorld({ data }: WorldView) {
  const land = data.recipe.heightmap?.hash;
  const about = { address: addressOf(data.recipe), worldHash: data.hash, land, usedAt: Date.now() };
  return { about, fetchLand: () => session.heightmap(land ?? "") };
}

function describe({ data: { recipe, width, height } }: WorldView): string {
  const own = Object.keys(recipe.settings).filter((key) => !key.startsWith("map.")).length + storyLines(recipe).length;
  const changes = own > 0 && `${own} ${own === 1 ? "change" : "changes"}`;
  return [recipe.preset, `${width}×${height}`, recipe.heightmap?.file, changes].filter(Boolean).join(" · ");
}

async function store(view: WorldView, arrival: Exclude<Arrival, { game: Content }>): Promise<void> {
  const { recipe } = view.data;
  const { about, fetchLand } = aboutWorld(view);
  const before = current;
  const edits = editCount(recipe);
  // A file may hold more than its recipe gives, so it never shares an entry with a world that was generated. It is
  // stored as it came, and the address has the edits that were made since.
  const content = typeof arrival === "object" ? arrival.file : arrival === "hand" ? before?.file : undefined;
  const revision = content ? `${about.worldHash} ${content.save.length}` : about.address;
  const twin = entries.value.find((entry) => entry.kind === "world" && entry.revision === revision);
  const hadEdits = before !== undefined && editCount(before.recipe) > 0;
  const isTuning = arrival === "form" && before?.recipe.seed === recipe.seed;
  const isSameLand = before?.recipe.heightmap?.file === recipe.heightmap?.file;
  const goesOn = arrival === "hand" || (isTuning && isSameLand && !hadEdits && !before.file);
  const isWork = content !== undefined || about.land !== undefined || isTuning || edits > 0;
  const entry: Entry = {
    ...about,
    id: twin?.id ?? (goesOn ? before?.id : undefined) ?? newId(),
    kind: "world",
    title: recipe.seed,
    detail: [content?.name ?? describe(view), edits > 0 && counted(edits, "edit")].filter(Boolean).join(" · "),
    precious: isWork || twin?.precious === true,
    revision,
  };
  const id = await keep(entry, content, fetchLand);
  current = { id, recipe, file: content };
  if (arrival === "hand" || id === leftId.value) dismissLeftWorld();
  if (arrival !== "hand" && hadEdits && id !== before.id) leftId.value = before.id;
}

export function keepWorld(view: WorldView, arrival: Arrival): void {
  ++waitingWrites;
  const write = async () => {
    if (typeof arrival === "object" && "game" in arrival)
      current = { id: newId(), recipe: view.data.recipe, file: arrival.game };
    else await store(view, arrival);
  };
  const written = writing.then(write).finally(() => --waitingWrites);
  attempt(written);
  writing = written.catch(() => undefined);
}

/** Gives the worker the recipe's heightmap, if only the shelf has it. False if neither has. */
export async function provideLand({ heightmap }: Recipe): Promise<boolean> {
  if (!heightmap || (await session.hasHeightmap(heightmap))) return true;
  const bytes = heightmap.hash ? await landOf(heightmap.hash) : undefined;
  if (bytes) await session.addHeightmap(heightmap.hash ?? "", bytes);
  return bytes !== undefined;
}
