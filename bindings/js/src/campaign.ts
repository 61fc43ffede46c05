import type { Battlefield } from "./battlefield.js";
import { refuse, withoutFolders } from "./call.js";
import { CampaignCalls } from "./generated/calls.js";
import type {
  CampaignEvent,
  Commander,
  DrawOptions,
  Edit,
  EditReport,
  ExportOptions,
  History,
  Holding,
  Order,
  Picture,
  Sighting,
  Troops,
} from "./generated/types.js";
import type { CampaignState, Files, Point } from "./types.js";
import { isOffMap } from "./world.js";

/** Nations at war on a world, hour by hour. It outlives the disposal of its `World`. */
export class Campaign extends CampaignCalls {
  /** Runs the clock. It stops early, and stays stopped, while a battle is pending. */
  step(hours = 1): CampaignEvent[] {
    return this.#withNames(this.callStep(hours));
  }

  /** The same by the minute, which gives the same history. After this, `step` counts from the start of the hour. */
  stepMinutes(minutes = 1): CampaignEvent[] {
    return this.#withNames(this.callStepMinutes(minutes));
  }

  /** Takes effect at once. A refusal throws, and changes nothing. A new army's id is in the first event. */
  order(order: Order): CampaignEvent[] {
    return this.#withNames(this.callOrderJson(JSON.stringify(order)));
  }

  /** Changes the world, as an `Editor` does, and moves the armies that this concerns. To undo it, keep a copy. */
  edit(edit: Edit): EditReport {
    return this.callEditJson(JSON.stringify(edit));
  }

  /** A snapshot, as `realmgen simulate --json` prints it. */
  state(): CampaignState {
    return JSON.parse(this.callStateJson()) as CampaignState;
  }

  /** A snapshot of every settlement, by id. */
  holdings(): Holding[] {
    return Array.from({ length: this.callGetInfo().holding_count }, (_, id) => this.callGetHolding(id));
  }

  /** A snapshot of every commander, by id. The dead stay in the list. */
  commanders(): Commander[] {
    return Array.from({ length: this.callGetInfo().commander_count }, (_, id) => this.callGetCommander(id));
  }

  /** One of them. */
  commander(id: number): Commander {
    return this.callGetCommander(id);
  }

  /** For fog of war: the armies that a nation has lately seen. */
  sightings(nation: number): Sighting[] {
    const isKnown = !(nation < 0 || nation >= this.callGetInfo().realm_count);
    const length = isKnown ? this.callGetRealm(nation).sighting_count : 0;
    return Array.from({ length }, (_, index) => this.callGetSighting(nation, index));
  }

  /** The nation that holds the tile now. Null if it is off the map or has no owner. */
  owner(at: Point): number | null {
    return isOffMap(at, this.callGetInfo()) ? null : this.callOwner(at);
  }

  /** In gold, for the order `raise_army`. */
  costToRaise(nation: number, troops: Partial<Troops>): number {
    return this.callCostToRaise(nation, troops) ?? refuse("there is no such nation, or no army can have those troops");
  }

  /** What it remembers of its past. A save keeps it. */
  history(): History {
    const history = this.callHistory();
    return { ...history, events: this.#withNames(history.events) };
  }

  /** The field of the pending battle. */
  pendingBattlefield(options: { size?: number } = {}): Battlefield {
    this.engine.run((call) => call.only(options, ["size"]));
    return this.callBattlefield(options.size);
  }

  /** The files that `-o name` writes on the command line, of the campaign as it stands. */
  export(name: string, options: ExportOptions = {}): Files {
    return this.callExport(withoutFolders(name), options);
  }

  /** Any part of the map as pixels, with the present owners. Crops of one scale fit together. */
  draw(options: DrawOptions = {}): Picture {
    return this.engine.painter.callDrawCampaign(this, options);
  }

  #withNames(events: CampaignEvent[]): CampaignEvent[] {
    for (const event of events) {
      if (event.commander !== undefined) event.commander_name = this.callGetCommander(event.commander).name;
    }
    return events;
  }
}
