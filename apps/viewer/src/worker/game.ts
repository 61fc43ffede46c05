// A game on the world on show: how it starts or resumes, and what the page is told of it.
import type { Realmgen, Terrain, World } from "realmgen";
import { undoableOf } from "./edit-desk";
import { GameEditor } from "./game-editor";
import { Leader } from "./leader";
import type { GameRecord, GameSnapshot, HistoryUpdate, WorldView } from "./protocol";
import { editCount } from "./recipes";
import { hourOf, Timeline } from "./timeline";
import { basesOf } from "./world-view";

/** A longer game goes on from its last save, and its past is then only remembered. */
const longestReplay = 4000; // Milliseconds.

type MakeView = (world: World, lineage?: number) => WorldView;

function timelineFrom(library: Realmgen, world: World, save: GameRecord["origin"]): Timeline {
  const opened = save && library.open(save);
  opened?.world.dispose();
  const campaign = opened ? opened.campaign : world.startCampaign();
  if (!campaign) throw new Error("This save holds no game.");
  return new Timeline(campaign, save);
}

/** A release with other rules would take another course from the same orders, so the outcome is compared. */
function resume(library: Realmgen, world: World, { save, origin, orders }: GameRecord): Timeline {
  const saved = timelineFrom(library, world, save);
  const state = saved.campaign.state();
  const again = timelineFrom(library, world, origin);
  const isAlike =
    again.replay(orders, hourOf(state), performance.now() + longestReplay) &&
    again.campaign.state().hash === state.hash;
  (isAlike ? saved : again).dispose();
  return isAlike ? again : saved;
}

export class Game {
  readonly timeline: Timeline;
  readonly editor: GameEditor;
  /** Once its land is no longer that of its world. */
  terrainBases?: Terrain[];
  /** While the user leads a party. */
  leader?: Leader;
  readonly #makeView: MakeView;
  /** How many edits its world had before it began. */
  readonly #firstEdits: number;
  /** Of the land that the page has. */
  #sent: { key?: string; lineage?: number } = {};

  constructor(library: Realmgen, world: World, makeView: MakeView, record?: GameRecord) {
    this.timeline = record ? resume(library, world, record) : timelineFrom(library, world, undefined);
    this.editor = new GameEditor(this.timeline);
    this.#firstEdits = editCount(world.data.recipe);
    this.#makeView = makeView;
    this.lead(record?.led);
  }

  lead(army: number | undefined): void {
    this.leader = army === undefined ? undefined : new Leader(this.timeline, army);
  }

  snapshot(): GameSnapshot {
    const snapshot = this.timeline.snapshot();
    return { ...snapshot, record: { ...snapshot.record, led: this.leader?.army } };
  }

  update(cause: "start" | "clock" | "order" | "edit"): HistoryUpdate {
    const update = this.timeline.update(cause === "start");
    update.moment.undoable = undoableOf(this.editor);
    update.moment.led = this.leader && { army: this.leader.army, view: this.leader.view(update.moment) };
    const key = this.timeline.landKey;
    if (key === this.#sent.key) return update;
    // Only an edit tells the page which area has changed.
    const lineage = cause === "edit" ? this.#sent.lineage : undefined;
    const { world } = this.timeline;
    const view = editCount(world.data.recipe) === this.#firstEdits ? undefined : this.#makeView(world, lineage);
    this.#sent = { key, lineage: view?.lineage };
    this.terrainBases = view && basesOf(view.data);
    return { ...update, land: { view } };
  }

  dispose(): void {
    this.editor.dispose();
    this.timeline.dispose();
  }
}
