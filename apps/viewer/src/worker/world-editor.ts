// The world on show, and its edits.
import type { Area, Edit, Editor, EditReport, World } from "realmgen";
import type { Editable } from "./edit-desk";

export class WorldEditor implements Editable {
  readonly undone: Edit[] = [];
  #world?: World;
  #editor?: Editor;
  /** Those that the editor can undo. */
  #made: Edit[] = [];
  /** Those that the world came with. To undo one, it is made again without them. */
  #earlier?: { edits: Edit[]; unedited: () => World };

  /** Only a world that was generated here can be made again, with `unedited`. */
  constructor(world: World, unedited?: () => World) {
    this.#world = world;
    const edits = world.data.recipe.edit ?? [];
    if (unedited && edits.length > 0) this.#earlier = { edits, unedited };
  }

  /** It is disposed of by the next change. */
  get world(): World {
    this.#world ??= this.#editor?.world();
    if (!this.#world) throw new Error("This world has been closed.");
    return this.#world;
  }

  get canUndo(): boolean {
    return this.#made.length > 0 || this.#earlier !== undefined;
  }

  preview(edit: Edit): Area {
    return this.#soleOwner().apply(edit).area;
  }

  endPreview(): void {
    this.#soleOwner().undo();
  }

  apply(edit: Edit): EditReport {
    const report = this.#soleOwner().apply(edit);
    this.#made.push(edit);
    return report;
  }

  undo(): { edit: Edit; area: Area } {
    if (this.#made.length === 0) this.#remakeEarlierEdits();
    const { area } = this.#soleOwner().undo();
    return { edit: this.#made.pop() as Edit, area };
  }

  /** Takes an equal world in its place, such as one with a recording. */
  exchange(world: World): void {
    this.#world?.dispose();
    this.#world = world;
  }

  dispose(): void {
    this.#world?.dispose();
    this.#editor?.dispose();
  }

  /** While any handle to the world lives, the editor would copy every layer before it changed one. */
  #soleOwner(): Editor {
    this.#editor ??= this.world.editor();
    this.#world?.dispose();
    this.#world = undefined;
    return this.#editor;
  }

  #remakeEarlierEdits(): void {
    if (!this.#earlier) return;
    const { edits, unedited } = this.#earlier;
    const start = unedited();
    const editor = start.editor();
    start.dispose();
    for (const edit of edits) editor.apply(edit);
    this.dispose();
    [this.#world, this.#editor, this.#made, this.#earlier] = [undefined, editor, [...edits], undefined];
  }
}
