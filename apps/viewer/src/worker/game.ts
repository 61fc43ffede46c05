// A game on the world on show: how it starts or resumes, and what the page is told of it.
import type { Realmgen, Terrain, World } from "realmgen";
import { undoableOf } from "./edit-desk";
import { GameEditor } from "./game-editor";
import type { GameRecord, HistoryUpdate, Move, WorldView } from "./protocol";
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
function resume(library: Realmgen, world: World, { save, origin, orders }: GameRecord) {
  const saved = timelineFrom(library, world, save);
  const state = saved.campaign.state();
  const again = timelineFrom(library, world, origin);
  const isAlike =
    again.replay(orders, hourOf(state), performance.now() + longestReplay) &&
    again.campaign.state().hash === state.hash;
  (isAlike ? saved : again).dispose();
  return { timeline: isAlike ? again : saved, startsEdited: !isAlike && orders.some((move) => "edit" in move) };
}

export class Game {
  readonly timeline: Timeline;
  readonly editor: GameEditor;
  /** Once its land is no longer that of its world. */
  terrainBases?: Terrain[];
  readonly #makeView: MakeView;
  readonly #startsEdited: boolean;
  /** Of the land that the page has. */
  #sent: { lastEdit?: Move; lineage?: number } = {};

  constructor(library: Realmgen, world: World, makeView: MakeView, record?: GameRecord) {
    const resumed = record && resume(library, world, record);
    this.timeline = resumed?.timeline ?? timelineFrom(library, world, undefined);
    this.editor = new GameEditor(this.timeline);
    this.#startsEdited = resumed?.startsEdited ?? false;
    this.#makeView = makeView;
  }

  update(cause: "start" | "clock" | "order" | "edit"): HistoryUpdate {
    const update = this.timeline.update(cause === "start");
    update.moment.undoable = undoableOf(this.editor);
    const { lastEdit } = this.timeline;
    if (cause !== "start" && lastEdit === this.#sent.lastEdit) return update;
    // Only an edit tells the page which area has changed.
    const lineage = cause === "edit" ? this.#sent.lineage : undefined;
    const view = lastEdit || this.#startsEdited ? this.#makeView(this.timeline.world, lineage) : undefined;
    this.#sent = { lastEdit, lineage: view?.lineage };
    this.terrainBases = view && basesOf(view.data);
    return { ...update, land: { view } };
  }

  dispose(): void {
    this.editor.dispose();
    this.timeline.dispose();
  }
}
