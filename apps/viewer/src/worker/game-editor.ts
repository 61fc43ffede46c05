// Edits during a campaign. They can be undone until the clock moves or an order is given.
import type { Area, Campaign, Edit, EditReport } from "realmgen";
import type { Editable } from "./edit-desk";
import type { Timeline } from "./timeline";

/** Edits in a row. A copy of the campaign for each would hold a whole world each, so undo starts from the first. */
interface Sitting {
  start: Campaign;
  made: { edit: Edit; area: Area }[];
  undone: Edit[];
  /** Where it left the timeline. */
  position: string;
}

export class GameEditor implements Editable {
  readonly #timeline: Timeline;
  #sitting?: Sitting;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  get undone(): Edit[] {
    return this.#current?.undone ?? [];
  }

  get canUndo(): boolean {
    return (this.#current?.made.length ?? 0) > 0;
  }

  preview(edit: Edit): Area {
    const draft = this.#timeline.campaign.copy();
    try {
      const { area } = draft.edit(edit);
      this.#timeline.showDraft(draft);
      return area;
    } catch (error) {
      draft.dispose();
      throw error;
    }
  }

  endPreview(): void {
    this.#timeline.showDraft(undefined);
  }

  apply(edit: Edit): EditReport {
    const timeline = this.#timeline;
    const sitting = this.#current ?? this.#begin();
    const report = timeline.edit(edit);
    sitting.made.push({ edit, area: report.area });
    sitting.position = timeline.position;
    return report;
  }

  undo(): { edit: Edit; area: Area } {
    const sitting = this.#current;
    const last = sitting?.made.pop();
    if (!sitting || !last) throw new Error("There is no edit to undo.");
    const before = sitting.start.copy();
    for (const { edit } of sitting.made) before.edit(edit);
    this.#timeline.takeBackEdit(before);
    sitting.position = this.#timeline.position;
    return last;
  }

  dispose(): void {
    this.#sitting?.start.dispose();
  }

  get #current(): Sitting | undefined {
    return this.#sitting?.position === this.#timeline.position ? this.#sitting : undefined;
  }

  #begin(): Sitting {
    this.dispose();
    const { campaign, position } = this.#timeline;
    return (this.#sitting = { start: campaign.copy(), made: [], undone: [], position });
  }
}
