import { Battlefield, type OpenedField } from "./battlefield.js";
import type {
  CampaignEvent,
  CampaignState,
  Commander,
  History,
  Holding,
  Order,
  Sighting,
  Troops,
} from "./campaign-types.js";
import { MapResource } from "./map.js";
import type { Pair, Point } from "./types.js";

/** Nations at war on a world, hour by hour. It outlives the disposal of its `World`. */
export class Campaign extends MapResource {
  /** Runs the clock. It stops early, and stays stopped, while a battle is pending. */
  step(hours = 1): CampaignEvent[] {
    return (this.call("step_campaign", { hours }) as { events: CampaignEvent[] }).events;
  }

  /** Takes effect at once. A refusal throws, and changes nothing. A new army's id is in the first event. */
  order(order: Order): CampaignEvent[] {
    return (this.call("order", { order }) as { events: CampaignEvent[] }).events;
  }

  /** A snapshot, as `realmgen simulate --json` prints it. */
  state(): CampaignState {
    return (this.call("state") as { state: CampaignState }).state;
  }

  /** A snapshot of every settlement, by id. */
  holdings(): Holding[] {
    return (this.call("holdings") as { holdings: Holding[] }).holdings;
  }

  /** A snapshot of every commander, by id. The dead stay in the list. */
  commanders(): Commander[] {
    return (this.call("commanders") as { commanders: Commander[] }).commanders;
  }

  /** The nation that holds the tile now. Null if it is off the map or has no owner. */
  owner(at: Point): number | null {
    return (this.call("owner", { at }) as { owner: number | null }).owner;
  }

  /** For fog of war: the armies that a nation has lately seen. */
  sightings(nation: number): Sighting[] {
    return (this.call("sightings", { nation }) as { sightings: Sighting[] }).sightings;
  }

  /** The tiles that the army means to march over, the next one first. Empty if it stands still or is no more. */
  route(army: number): Pair[] {
    return (this.call("route", { army }) as { route: Pair[] }).route;
  }

  /** In gold, for the order `raise_army`. */
  costToRaise(nation: number, troops: Partial<Troops>): number {
    return (this.call("cost_to_raise", { nation, troops }) as { cost: number }).cost;
  }

  /** What it remembers of its past. A save keeps it. */
  history(): History {
    return (this.call("history") as { history: History }).history;
  }

  /** Nations, by settlement: who held each at the end of that day, or as the history began if that was later. */
  holders(day: number): number[] {
    return (this.call("holders", { day }) as { holders: number[] }).holders;
  }

  /** Such as "Spring, year 1". */
  season(day: number): string {
    return (this.call("season", { day }) as { season: string }).season;
  }

  /** The field of the pending battle. */
  pendingBattlefield(options: { size?: number } = {}): Battlefield {
    return new Battlefield(this.engine, this.call("battlefield", { options }) as OpenedField);
  }

  /** A copy that goes its own way, and shares the world. */
  copy(): Campaign {
    return new Campaign(this.engine, (this.call("copy_campaign") as { handle: number }).handle);
  }
}
