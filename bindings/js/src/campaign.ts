import { Battlefield, type OpenedField } from "./battlefield.js";
import type { CampaignEvent, CampaignState, Commander, Holding, Order, Sighting } from "./campaign-types.js";
import { MapResource } from "./map.js";
import type { Point } from "./types.js";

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
