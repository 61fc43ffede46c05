// Previews, edits, undo and redo, alike for a world and for a game.
import type { Area, Edit, EditReport } from "realmgen";
import { joined } from "./areas";
import type { EditOutcome, EditStep, Undoable } from "./protocol";

/** A refusal throws, and changes nothing. */
export interface Editable {
  /** What can be redone, the next one last. */
  readonly undone: Edit[];
  readonly canUndo: boolean;
  /** Shows the edit in pictures, without making it. No other method is called until `endPreview`. */
  preview(edit: Edit): Area;
  endPreview(): void;
  apply(edit: Edit): EditReport;
  undo(): { edit: Edit; area: Area };
}

export const undoableOf = ({ canUndo, undone }: Editable): Undoable => ({ canUndo, canRedo: undone.length > 0 });

const refusalIn = (error: unknown) => (error instanceof Error ? error.message : String(error));

export class EditDesk {
  #previewed?: { on: Editable; area: Area };

  /** Gives the area that looks different for it. */
  endPreview(): Area | undefined {
    const ended = this.#previewed;
    this.#previewed = undefined;
    ended?.on.endPreview();
    return ended?.area;
  }

  /** It takes the place of the last preview. */
  preview(on: Editable, edit: Edit): EditOutcome {
    const before = this.endPreview();
    try {
      this.#previewed = { on, area: on.preview(edit) };
      return { area: joined(before, this.#previewed.area) };
    } catch (error) {
      return { area: before, refusal: refusalIn(error) };
    }
  }

  take(on: Editable, step: EditStep): EditOutcome {
    const before = this.endPreview();
    try {
      const { area, changes } = outcomeOf(on, step);
      return { area: joined(before, area), changes };
    } catch (error) {
      return { area: before, refusal: refusalIn(error) };
    }
  }
}

function outcomeOf(on: Editable, step: EditStep): EditOutcome {
  if (step === "undo") {
    if (!on.canUndo) return {};
    const { edit, area } = on.undo();
    on.undone.push(edit);
    return { area, changes: [] };
  }
  if (step === "redo") {
    const edit = on.undone.at(-1);
    const report = edit && on.apply(edit);
    on.undone.pop();
    return report ?? {};
  }
  const replaced = step.replacesLast && on.canUndo ? on.undo() : undefined;
  try {
    const { area, changes } = on.apply(step.edit);
    on.undone.length = 0;
    return { area: joined(replaced?.area, area), changes };
  } catch (error) {
    if (replaced) on.apply(replaced.edit);
    throw error;
  }
}
