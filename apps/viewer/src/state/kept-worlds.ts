// Which entry of the shelf the world on show belongs to.
import type { Recipe } from "realmgen";
import type { WorldView } from "../worker/protocol";
import { addressOf } from "./address";
import { storyLines } from "./edits";
import { session } from "./library";
import { attempt } from "./notices";
import { type Content, entries, type Entry, keep, landOf, newId } from "./shelf";

/** How a world came to be shown. An edit changes the entry of the world before it, and nothing else does. */
export type Arrival = "edit" | "visit" | { file: Content } | "game";

let current: { id: string; recipe: Recipe } | undefined;
let writing = Promise.resolve();
let waitingWrites = 0;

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

async function store(view: WorldView, arrival: Exclude<Arrival, "game">): Promise<void> {
  const { recipe } = view.data;
  const { about, fetchLand } = aboutWorld(view);
  const content = typeof arrival === "object" ? arrival.file : undefined;
  // A file may hold more than its recipe gives, so it never shares an entry with a world that was generated.
  const revision = content ? `${about.worldHash} ${content.save.length}` : about.address;
  const twin = entries.value.find((entry) => entry.kind === "world" && entry.revision === revision);
  const isReroll = current?.recipe.seed !== recipe.seed;
  const goesOn = arrival === "edit" && !isReroll && current?.recipe.heightmap?.file === recipe.heightmap?.file;
  const isWork = content !== undefined || about.land !== undefined || (arrival === "edit" && !isReroll);
  const entry: Entry = {
    ...about,
    id: twin?.id ?? (goesOn ? current?.id : undefined) ?? newId(),
    kind: "world",
    title: recipe.seed,
    detail: content?.name ?? describe(view),
    precious: isWork || twin?.precious === true,
    revision,
  };
  const id = await keep(entry, content, fetchLand);
  current = { id: content ? newId() : id, recipe };
}

export function keepWorld(view: WorldView, arrival: Arrival): void {
  ++waitingWrites;
  const write = async () => {
    if (arrival === "game") current = { id: newId(), recipe: view.data.recipe };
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
