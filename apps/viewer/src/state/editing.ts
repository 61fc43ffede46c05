// Makes, previews and undoes edits, on the world or on the game on show.
import { batch, computed, signal } from "@preact/signals";
import type { Area, Change, Edit } from "realmgen";
import type { EditStep, Source, WorldView } from "../worker/protocol";
import { editCount } from "../worker/recipes";
import { accept, moment } from "./history";
import { session } from "./library";
import { attempt, complain, dropComplaint } from "./notices";
import { askIfPast } from "./orders";
import { shownWorld, source } from "./shown";
import { tab } from "./view";
import { showWorld, world } from "./world";

const lastChanges = signal<{ view: number | undefined; source: Source; changes: Change[] }>();
/** What the last step did, while its outcome is on show. It is empty after an undo. */
export const changesOnShow = computed(() => {
  const last = lastChanges.value;
  return last?.view === shownWorld.value?.id && last?.source === source.value ? last.changes : undefined;
});
/** Setting it has the map draw that area again. */
export const touched = signal<{ area: Area }>();
/** A copy of that view's regions, which follows the previews of a stroke. */
export const previewedRegions = signal<{ of: WorldView; regions: Uint16Array }>();
/** Steps that are waiting or under way. */
export const pendingSteps = signal(0);

/** Names and places can be changed in Make too. */
export const isEditable = computed(() => tab.value === "make" || tab.value === "edit");
export const undoable = computed(() => (isEditable.value ? (moment.value ?? world.value)?.undoable : undefined));

let queue: Promise<unknown> = Promise.resolve();

/** Each starts from what the last one left on show. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  ++pendingSteps.value;
  const done = queue.then(work).finally(() => --pendingSteps.value);
  queue = done.catch(() => undefined);
  return done;
}

function patchRegions(of: WorldView, area: Area, part: Uint16Array): void {
  if (previewedRegions.value?.of !== of) previewedRegions.value = { of, regions: of.regions.slice() };
  for (let row = 0; row < area.height; ++row) {
    const values = part.subarray(row * area.width, (row + 1) * area.width);
    previewedRegions.value.regions.set(values, (area.y + row) * of.data.width + area.x);
  }
}

/** Shows the edit without making it, or with none, ends the preview. Gives the reason if it would be refused. */
export function preview(edit?: Edit): Promise<string | undefined> {
  return inTurn(async () => {
    const view = shownWorld.value;
    const { area, regions, refusal } = (view && (await session.preview(view.origin, source.value, edit))) ?? {};
    batch(() => {
      if (view && area && regions) patchRegions(view, area, regions);
      if (area) touched.value = { area };
      if (!edit) previewedRegions.value = undefined;
    });
    return refusal;
  });
}

/** `choose` is asked when the step's turn has come, and `onMade` is told before the next one's. */
export function takeStep(choose: () => EditStep, onMade?: () => void): Promise<void> {
  const [origin, from] = [world.value?.origin, source.value];
  return inTurn(async () => {
    const outcome = origin === undefined ? undefined : await session.edit(origin, from, choose());
    const { area, changes, refusal, view, update } = outcome ?? {};
    batch(() => {
      dropComplaint();
      // Back leads to the world before its first edit. The steps between have undo.
      if (view) showWorld(view, editCount(world.value?.data.recipe ?? {}) === 0 ? "push" : "replace", "hand");
      if (update) accept(update, "order");
      if (changes) lastChanges.value = { view: shownWorld.value?.id, source: from, changes };
      if (area) touched.value = { area };
      previewedRegions.value = undefined;
    });
    if (refusal !== undefined) complain(refusal);
    if (changes) onMade?.();
  });
}

/** On a past day of a game, the user is asked first. */
export function makeEdit(edit: Edit, onMade?: () => void): void {
  askIfPast(() => takeStep(() => ({ edit }), onMade));
}

export function undoOrRedo(step: "undo" | "redo"): void {
  if (isEditable.value) attempt(takeStep(() => step));
}
