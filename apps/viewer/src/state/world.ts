// The recipe that the user wants, and the last world that could be made.
import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Recipe } from "realmgen";
import type { WorldView } from "../worker/protocol";
import { addressOf, recipeAt } from "./address";
import { session } from "./library";
import { complain, messageOf, notice } from "./notices";

export const recipe = signal<Recipe>({});
export const world = signal<WorldView>();
/** The id of the last world that reached the screen. */
export const drawnWorld = signal<number>();
/** Why `recipe` cannot be made, and the field that this is shown beside. */
export const problem = signal<{ key: string; message: string }>();
/** From 0 to 1, while slow work is under way. */
export const progress = signal<number>();

/** Whether a wish is being granted. */
export const wishing = signal(false);

export const reportProgress = proxy((share: number) => void (progress.value = share));

interface Wish {
  recipe: Recipe;
  /** The field that was edited. */
  key?: string;
  /** A slider in motion leaves the address alone. */
  address?: "push" | "replace" | "leave";
}

/** A world is given this long to be made and shown before a newer wish cancels it, so a dragged slider shows some. */
const patience = 300;

let waiting: Wish | undefined;
let running: Wish | undefined;

const pause = (milliseconds: number) => new Promise<false>((resume) => setTimeout(resume, milliseconds, false));

/** A recipe that came without its heightmap. */
export const awaitingLand = signal<Recipe>();

/** What a pin or a name is added to: it has any edit that is still being made, but none that was refused. */
export const soundRecipe = () => (problem.value && world.value ? world.value.data.recipe : recipe.value);

/** The state of a history entry that an edit has begun. It keeps the last sound address until its world is made. */
const unfinished = "unfinished";

function beginEntry(): void {
  if (history.state !== unfinished) history.pushState(unfinished, "");
}

export function showWorld(view: WorldView, address: Wish["address"] = "push"): void {
  batch(() => {
    world.value = view;
    problem.value = undefined;
    recipe.value = view.data.recipe;
  });
  const here = addressOf(view.data.recipe);
  if (address !== "leave" && here !== location.hash) {
    if (address === "push") beginEntry();
    history.replaceState(null, "", here);
  }
  document.title = `${view.data.recipe.seed} · realmgen`;
}

function refuse(wish: Wish, message: string): void {
  const shown = world.value;
  if (wish.key !== undefined) {
    // An earlier mistake may still stand in another field.
    const named = [wish.key, ...Object.keys(wish.recipe.settings ?? {})].find((key) => message.includes(key));
    problem.value = { key: named ?? wish.key, message };
    return;
  }
  if (wish.recipe.heightmap?.hash) awaitingLand.value = wish.recipe;
  if (shown) showWorld(shown, "replace");
  else wishFor({ recipe: recipeAt(""), address: "push" });
  complain(message);
}

async function grant(wish: Wish): Promise<true> {
  try {
    const view = await session.generate(wish.recipe, reportProgress);
    // One that was overtaken is shown meanwhile, but the form and the address belong to the newer wish.
    if (view && (running !== wish || waiting)) world.value = view;
    else if (view) showWorld(view, wish.address);
    for (let frames = 0; view && drawnWorld.value !== view.id && frames < 20; ++frames) await pause(15);
  } catch (error) {
    if (running === wish && !waiting) refuse(wish, messageOf(error));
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
  progress.value = undefined;
  wishing.value = false;
}

export function wishFor(wish: Wish): void {
  if (world.value) notice.value = undefined;
  // Made now, so that Back undoes this edit alone, even while it is pending or refused.
  if ((wish.address ?? "push") === "push") beginEntry();
  recipe.value = wish.recipe;
  waiting = wish;
  if (!running) void grantWishes();
}

/** For a world that comes from a file. */
export function forgetWishes(): void {
  waiting = undefined;
}

/** Makes the world of the page's address, now and after Back or Forward. */
export function followAddress(): void {
  const follow = () => {
    try {
      wishFor({ recipe: recipeAt(location.hash), address: "replace" });
    } catch (error) {
      refuse({ recipe: {} }, messageOf(error));
    }
  };
  addEventListener("popstate", follow);
  follow();
}
