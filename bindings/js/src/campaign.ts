import type { Battlefield } from "./battlefield.js";
import { refuse, withoutFolders } from "./call.js";
import { CampaignCalls } from "./generated/calls.js";
import type {
  Army,
  Battle,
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
  Realm,
  Relation,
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

  /** It and `elapsedHours` count from 0 at the start. */
  day(): number {
    return this.callGetInfo().day;
  }

  elapsedHours(): number {
    return this.callGetInfo().elapsed_hours;
  }

  /** The claimed battle that waits for the order `resolve_battle`. */
  pendingBattle(): Battle | null {
    return this.callGetInfo().pending_battle;
  }

  /** Every nation as it stands, by id. The fallen stay in the list. */
  realms(): Realm[] {
    return Array.from({ length: this.callGetInfo().realm_count }, (_, id) => this.realm(id));
  }

  /** One of them. */
  realm(id: number): Realm {
    const realm: Omit<Realm, "id" | "at_war_with" | "allied_with"> & { sighting_count?: number } =
      this.callGetRealm(id);
    delete realm.sighting_count;
    const stances = Array.from({ length: this.callGetInfo().realm_count }, (_, other) =>
      other === id ? undefined : this.callGetRelation(id, other).stance,
    );
    const nationsIn = (stance: Relation["stance"]) => [...stances.keys()].filter((other) => stances[other] === stance);
    return { id, ...realm, at_war_with: nationsIn("war"), allied_with: nationsIn("alliance") };
  }

  /** Of two different nations. */
  relation(one: number, other: number): Relation {
    return { nations: [Math.min(one, other), Math.max(one, other)], ...this.callGetRelation(one, other) };
  }

  /** In order of id, which is not the index. */
  armies(): Army[] {
    return Array.from({ length: this.callGetInfo().army_count }, (_, at) => this.#withLeader(this.callGetArmy(at)));
  }

  /** Null if it is no more. An id that no army has had is refused. */
  army(id: number): Army | null {
    const army = this.callFindArmy(id);
    return army && this.#withLeader(army);
  }

  /** A snapshot of one settlement. */
  holding(id: number): Holding {
    return this.callGetHolding(id);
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

  #withLeader(army: Omit<Army, "commander_name" | "skill" | "traits">): Army {
    const { name, skill, traits } = this.callGetCommander(army.commander);
    return { ...army, commander_name: name, skill, traits };
  }

  #withNames(events: CampaignEvent[]): CampaignEvent[] {
    for (const event of events) {
      if (event.commander !== undefined) event.commander_name = this.callGetCommander(event.commander).name;
    }
    return events;
  }
}
