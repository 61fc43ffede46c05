// The worlds, games and heightmaps that this browser keeps. What it fails to store stays in memory.
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { GameRecord } from "../worker/protocol";
import { messageOf } from "./notices";

export interface Entry {
  id: string;
  kind: "world" | "game";
  title: string;
  detail: string;
  /** Of its world. */
  address: string;
  worldHash: string;
  /** The hash of its heightmap. */
  land?: string;
  /** It holds the user's own work. Of the others, only the latest few are kept. */
  precious: boolean;
  /** Stands for its content, so that a change by another tab can be told. */
  revision: string;
  usedAt: number;
}

/** A world needs one only if it came from a file. */
export interface Content extends Partial<GameRecord> {
  /** A game's `.realm`, or the file that a world came from. */
  save: GameRecord["save"];
  /** Of that file, since its ending tells its format. */
  name?: string;
  /** The day on which a game left an older line of play. */
  branch?: number;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  contents: { key: string; value: Content };
  lands: { key: string; value: Uint8Array };
}

const stores = ["entries", "contents", "lands"] as const;
const mostPassingEntries = 8;

/** The latest first. */
export const entries = signal<readonly Entry[]>([]);
/** Why the last attempt to store something failed. */
export const storageFailure = signal<string>();

let database: Promise<IDBPDatabase<Schema>>;
const unstored = new Map<string, { entry: Entry; content?: Content }>();
/** By id, as this tab last read or wrote each. */
const revisions = new Map<string, string>();
/** The id under which each is stored. A file that is being edited stays the same, and may be large. */
const storedAs = new WeakMap<Content, string>();

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
export const hasUnstoredWork = () => [...unstored.values()].some(({ entry }) => entry.precious);

function list(stored: readonly Entry[]): void {
  const all = [...stored.filter(({ id }) => !unstored.has(id)), ...[...unstored.values()].map(({ entry }) => entry)];
  entries.value = all.sort((a, b) => b.usedAt - a.usedAt);
}

async function usingDatabase<Result>(work: (open: IDBPDatabase<Schema>) => Promise<Result>) {
  try {
    return await work(await database);
  } catch (error) {
    storageFailure.value = messageOf(error) || "it gave no reason";
    return undefined;
  }
}

/** Other tabs add to the list too. */
export async function refreshShelf(): Promise<void> {
  list((await usingDatabase((open) => open.getAll("entries"))) ?? entries.value);
}

export function openShelf(): Promise<void> {
  const upgrade = (open: IDBPDatabase<Schema>) => stores.forEach((name) => open.createObjectStore(name));
  database = (async () => openDB<Schema>("realmgen", 1, { upgrade }))();
  return refreshShelf();
}

export async function contentOf({ id, revision }: Entry): Promise<Content | undefined> {
  if (unstored.has(id)) return unstored.get(id)?.content;
  return usingDatabase(async (open) => {
    const reading = open.transaction(stores);
    revisions.set(id, (await reading.objectStore("entries").get(id))?.revision ?? revision);
    return reading.objectStore("contents").get(id);
  });
}

export const landOf = (hash: string) => usingDatabase((open) => open.get("lands", hash));

/** Gives the id that it is kept under: a new one if another tab has changed that entry meanwhile. */
export async function keep(given: Entry, content?: Content, land?: () => Promise<Uint8Array | undefined>) {
  const entry = { ...given };
  unstored.set(given.id, { entry, content });
  list(entries.value);
  await usingDatabase(async (open) => {
    const newLand = entry.land && !(await open.getKey("lands", entry.land)) ? await land?.() : undefined;
    const writing = open.transaction(stores, "readwrite");
    const write = async () => {
      const stored = await writing.objectStore("entries").get(entry.id);
      if (stored && ![revisions.get(entry.id), entry.revision].includes(stored.revision)) entry.id = newId();
      if (content && !(stored && storedAs.get(content) === entry.id))
        await writing.objectStore("contents").put(content, entry.id);
      if (newLand) await writing.objectStore("lands").put(newLand, entry.land);
      await writing.objectStore("entries").put(entry, entry.id);
    };
    await Promise.all([write(), writing.done]);
    revisions.set(entry.id, entry.revision);
    if (content) storedAs.set(content, entry.id);
    if (unstored.get(given.id)?.entry === entry) unstored.delete(given.id);
    if (unstored.size === 0) storageFailure.value = undefined;
  });
  await refreshShelf();
  const passing = entries.value.filter(({ precious }) => !precious);
  if (passing.length > mostPassingEntries) await forget(passing.slice(mostPassingEntries));
  return entry.id;
}

export async function forget(unwanted: readonly Entry[]): Promise<void> {
  for (const { id } of unwanted) unstored.delete(id);
  list(entries.value.filter((entry) => !unwanted.includes(entry)));
  await usingDatabase(async (open) => {
    const writing = open.transaction(stores, "readwrite");
    const write = async () => {
      for (const { id } of unwanted)
        await Promise.all([writing.objectStore("entries").delete(id), writing.objectStore("contents").delete(id)]);
      const used = new Set((await writing.objectStore("entries").getAll()).map(({ land }) => land));
      for (const { land } of unwanted) if (land && !used.has(land)) await writing.objectStore("lands").delete(land);
    };
    await Promise.all([write(), writing.done]);
  });
  // A refresh that began before the deletion has listed them again.
  await refreshShelf();
}
