// The recipe that the user wants, and the last world that could be made.
import { batch, signal } from "@preact/signals";
import type { Recipe } from "realmgen";
import type { WorldView } from "../worker/protocol";
import { withoutEdits } from "../worker/recipes";
import { addressOf, foreignFields, recipeAt } from "./address";
import { type Arrival, keepWorld, provideLand } from "./kept-worlds";
import { session } from "./library";
import { complain, dropComplaint, messageOf, tell, warn } from "./notices";
import { withProgress } from "./progress";
import { asSentence, inFormWords } from "./words";

/** It has no edits, since they would not suit the world of another seed or setting. */
export const recipe = signal<Recipe>({});
export const world = signal<WorldView>();
/** The id of the last world that reached the screen. */
export const drawnWorld = signal<number>();
/** Why `recipe` cannot be made, and the field that this is shown beside. */
export const problem = signal<{ key: string; message: string }>();

/** Whether a wish is being granted. */
export const wishing = signal(false);

interface Wish {
  recipe: Recipe;
  /** The field that was edited. */
  key?: string;
  /** A slider in motion leaves the address alone. */
  address?: "push" | "replace" | "leave";
  /** It is a world in its own right, and no edit of the one on show. */
  isVisit?: boolean;
  onShown?: () => void;
}

/** A world is given this long to be made and shown before a newer wish cancels it, so a dragged slider shows some. */
const patience = 300;

let waiting: Wish | undefined;
let running: Wish | undefined;

const pause = (milliseconds: number) => new Promise<false>((resume) => setTimeout(resume, milliseconds, false));

/** A recipe that came without its heightmap. */
export const awaitingLand = signal<Recipe>();

/** The state of a history entry that an edit has begun. It keeps the last sound address until its world is made. */
const unfinished = "unfinished";

function beginEntry(): void {
  if (history.state !== unfinished) history.pushState(unfinished, "");
}

export function showWorld(view: WorldView, address: Wish["address"], arrival?: Arrival): void {
  batch(() => {
    world.value = view;
    problem.value = undefined;
    recipe.value = withoutEdits(view.data.recipe);
  });
  const foreign = address === "replace" ? new URLSearchParams(foreignFields(location.hash)).toString() : "";
  const here = addressOf(view.data.recipe) + (foreign && `&${foreign}`);
  if (address !== "leave" && here !== location.hash) {
    if (address === "push") beginEntry();
    history.replaceState(null, "", here);
  }
  document.title = `${view.data.recipe.seed} · realmgen`;
  if (arrival) keepWorld(view, arrival);
}

/** A link that gives no world stays in the address bar, where it can be mended or tried again. */
function keepShownWorld(): void {
  if (world.value) showWorld(world.value, "leave");
  else wishFor({ recipe: recipeAt(""), address: "leave" });
}

export function warnOfOtherRepairs(): void {
  warn("This release repairs edits differently from the one that made this world, so it is not quite the same.");
}

function refuse(wish: Wish, message: string): void {
  if (wish.key !== undefined) {
    // An earlier mistake may still stand in another field.
    const named = [wish.key, ...Object.keys(wish.recipe.settings ?? {})].find((key) => message.includes(key));
    problem.value = { key: named ?? wish.key, message: asSentence(inFormWords(message)) };
    return;
  }
  keepShownWorld();
  complain(inFormWords(message));
}

async function grant(wish: Wish): Promise<true> {
  const isLatest = () => running === wish && !waiting;
  try {
    const hasLand = await provideLand(wish.recipe);
    if (!hasLand && isLatest()) {
      keepShownWorld();
      awaitingLand.value = wish.recipe;
    }
    if (!hasLand) return true;
    const view = await withProgress((report) => session.generate(wish.recipe, report));
    const { address = "push", isVisit } = wish;
    // One that was overtaken is shown meanwhile, but the form and the address belong to the newer wish.
    if (view && !isLatest()) world.value = view;
    else if (view) {
      wish.onShown?.();
      showWorld(view, address, address === "leave" ? undefined : isVisit ? "visit" : "form");
      if (view.data.concessions.some(({ rule }) => rule === "edits")) warnOfOtherRepairs();
    }
    for (let frames = 0; view && drawnWorld.value !== view.id && frames < 20; ++frames) await pause(15);
  } catch (error) {
    if (isLatest()) refuse(wish, messageOf(error));
  }
  return true;
}

async function grantWishes(): Promise<void> {
  const takeWaiting = () => {
    [running, waiting] = [waiting, undefined];
    return running;
  };
  wishing.value = true;
  for (let wish = takeWaiting(); wish; wish = takeWaiting()) {
    const granted = grant(wish);
    while (!(await Promise.race([granted, pause(patience)])) && !waiting);
  }
  wishing.value = false;
}

export function wishFor(wish: Wish): void {
  if (world.value) dropComplaint();
  awaitingLand.value = undefined;
  // Made now, so that Back undoes this edit alone, even while it is pending or refused.
  if ((wish.address ?? "push") === "push") beginEntry();
  recipe.value = withoutEdits(wish.recipe);
  waiting = wish;
  if (!running) void grantWishes();
}

/** For a world that comes from a file. */
export function forgetWishes(): void {
  waiting = awaitingLand.value = undefined;
}

/** Makes the world of the page's address. */
export function followAddress(): void {
  try {
    wishFor({ recipe: recipeAt(location.hash), address: "replace", isVisit: true });
    const strays = foreignFields(location.hash).filter(([key]) => !/^utm_|clid$/.test(key));
    if (strays.length > 0) tell(`The link has no use for ${strays.map(([key]) => `“${key}”`).join(", ")}.`);
  } catch (error) {
    refuse({ recipe: {} }, messageOf(error));
  }
}
