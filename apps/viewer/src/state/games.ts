// Games are put on the shelf as they change, and taken up again from there.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { GameRecord, WorldView } from "../worker/protocol";
import { recipeAt } from "./address";
import { pendingSteps } from "./editing";
import { accept, gameMoment, latest, running, travelling } from "./history";
import { aboutWorld, isKeepingWorld } from "./kept-worlds";
import { session } from "./library";
import { attempt } from "./notices";
import { withProgress } from "./progress";
import { type Content, contentOf, entries, type Entry, hasUnstoredWork, keep, newId } from "./shelf";
import { selection, tab } from "./view";
import { followAddress, forgetWishes, showWorld, warnOfOtherRepairs, wishFor, wishing, world } from "./world";

interface Game {
  /** Of its entry. */
  id: string;
  line: number;
  view: WorldView;
  lastHour: number;
  /** The day on which it left an older line of play. */
  branch?: number;
}

const leastPauseBetweenSaves = 1500; // Milliseconds, while the clock runs.

const game = signal<Game>();
const changed = new Set<Game>();
let saving = Promise.resolve();
let hasUnsavedOrder = false;
let nextSave = 0;
let starting: number | undefined;

export const currentGameId = computed(() => (gameMoment.value ? game.value?.id : undefined));
const leftId = signal<string>();
/** A game that was played, and has just made way for another world or line. */
export const leftGame = computed(() =>
  entries.value.find(({ id, precious }) => id === leftId.value && id !== currentGameId.value && precious),
);
export const dismissLeftGame = () => (leftId.value = undefined);

async function save(saved: Game): Promise<void> {
  const started = performance.now();
  const snapshot = await session.snapshot(saved.line);
  if (!snapshot) return;
  const { record, day, hash, player } = snapshot;
  const { about, fetchLand } = aboutWorld(saved.view);
  const branch = saved.branch !== undefined && `branched on day ${saved.branch.toLocaleString("en")}`;
  const entry: Entry = {
    ...about,
    id: saved.id,
    kind: "game",
    title: player ? `${player} on ${saved.view.data.recipe.seed}` : `History of ${saved.view.data.recipe.seed}`,
    detail: [`day ${day.toLocaleString("en")}`, branch].filter(Boolean).join(" · "),
    precious: record.orders.length > 0 || record.origin !== undefined,
    revision: hash,
  };
  saved.id = await keep(entry, { ...record, branch: saved.branch }, fetchLand);
  // A large world takes long to save, and must not take most of the time.
  nextSave = performance.now() + Math.max(leastPauseBetweenSaves, 10 * (performance.now() - started));
}

/** Resolves once all that has happened so far is on the shelf. */
export function saveGames(): Promise<void> {
  const saveChanged = async () => {
    for (const one of [...changed]) {
      changed.delete(one);
      await save(one);
    }
    if (changed.size === 0) hasUnsavedOrder = false;
  };
  const saved = saving.then(saveChanged);
  saving = saved.catch(() => undefined);
  return saved;
}

function switchTo(next: Game | undefined): void {
  if (game.peek() && game.peek()?.id !== next?.id) leftId.value = game.peek()?.id;
  game.value = next;
}

async function startGame(view: WorldView, id: string, content?: Content): Promise<void> {
  starting = view.id;
  try {
    await saveGames();
    // A file has no orders, and is its own origin.
    const record: GameRecord | undefined = content && {
      orders: [],
      ...(!content.orders && { origin: content.save }),
      ...content,
    };
    const update = await withProgress((report) => {
      if (record) report(0.5);
      return session.startGame(view.id, record);
    });
    if (!update) return;
    const started = { id, line: update.line, view, lastHour: update.moment.lastHour, branch: content?.branch };
    batch(() => {
      switchTo(started);
      accept(update, "start");
    });
    if (content) changed.add(started);
    await saveGames();
  } finally {
    if (starting === view.id) starting = undefined;
  }
}

export async function startNewGame(): Promise<void> {
  selection.value = undefined;
  if (world.value) await startGame(world.value, newId());
}

/** Shows a `.realm` or a world's JSON, and goes on with any game in it. */
export async function openSave(content: Content, name: string, entry?: Entry): Promise<void> {
  await saveGames();
  const file = { save: content.origin ?? content.save, name };
  const edits = entry?.kind === "world" ? recipeAt(entry.address).edit : undefined;
  const { view, holdsCampaign } = await session.open(file.save, name, edits);
  const hasCampaign = holdsCampaign && entry?.kind !== "world";
  if (edits && view.data.hash !== entry?.worldHash) warnOfOtherRepairs();
  if (hasCampaign) starting = view.id;
  batch(() => {
    forgetWishes();
    selection.value = undefined;
    showWorld(view, location.hash === "" ? "replace" : "push", hasCampaign ? { game: file } : { file });
    tab.value = hasCampaign ? "history" : "make";
  });
  if (hasCampaign) await startGame(view, entry?.id ?? newId(), content);
}

export async function openEntry(entry: Entry): Promise<void> {
  await saveGames();
  const content = await contentOf(entry);
  if (content) return openSave(content, content.name ?? "game.realm", entry);
  if (entry.kind === "game") throw new Error("This game is no longer in the browser's storage.");
  tab.value = "make";
  wishFor({ recipe: recipeAt(entry.address), address: world.value ? "push" : "replace", isVisit: true });
}

/** Goes on with what was last in use at this address, or anywhere if there is no address. */
export async function resume(): Promise<void> {
  addEventListener("popstate", followAddress);
  addEventListener("beforeunload", (event) => {
    if (hasUnstoredWork() || hasUnsavedOrder || isKeepingWorld() || pendingSteps.value > 0) event.preventDefault();
  });
  const last = entries.value.find(({ address }) => location.hash === "" || location.hash === address);
  try {
    if (last) await openEntry(last);
  } finally {
    if (!world.value && !wishing.value) followAddress();
  }
}

// History goes on with the world's latest game, if it has one.
effect(() => {
  const view = world.value;
  if (tab.value !== "history" || !view || gameMoment.value || wishing.value || starting === view.id) return;
  starting = view.id;
  const goOn = async () => {
    await saveGames();
    const entry = entries.value.find(({ kind, worldHash }) => kind === "game" && worldHash === view.data.hash);
    const content = entry && (await contentOf(entry));
    await startGame(view, entry && content ? entry.id : newId(), content);
  };
  untracked(() => attempt(goOn()));
});

effect(() => {
  if (world.value !== game.peek()?.view) untracked(() => switchTo(undefined));
});

effect(() => {
  const { update, cause } = latest.value ?? {};
  const isPaused = !running.value && !travelling.value;
  untracked(() => {
    const before = game.value;
    if (update && before && update.line !== before.line)
      switchTo({ ...before, id: newId(), line: update.line, branch: update.moment.state.day });
    const now = game.value;
    if (!update || !now) return;
    if (cause === "order" || update.moment.lastHour !== now.lastHour) changed.add(now);
    if (cause === "order") hasUnsavedOrder = true;
    now.lastHour = update.moment.lastHour;
    if (changed.size === 0 || (!isPaused && cause !== "order" && performance.now() < nextSave)) return;
    nextSave = performance.now() + leastPauseBetweenSaves;
    attempt(saveGames());
  });
});
