import { EditorCalls } from "./generated/calls.js";
import type { Edit, EditReport } from "./generated/types.js";

/** A world, with the edits that can be undone. `World.editor()` makes one, and it outlives the disposal of that. */
export class Editor extends EditorCalls {
  /** Does what is asked, and repairs what that breaks. A refusal throws, and changes nothing. */
  apply(edit: Edit): EditReport {
    return this.callApplyJson(JSON.stringify(edit));
  }
}
