// A campaign that can be wound back: it keeps copies along the way, and runs on from the nearest.
import type { Campaign, CampaignEvent, Holding, Order } from "realmgen";
import { type DatedEvent, type HistoryUpdate, hoursPerDay, type PowerSample } from "./protocol";

const hoursPerSample = 10 * hoursPerDay;
const mostCheckpoints = 200;
const longestSeek = 80; // Milliseconds.
const shownOnMap = new Set(["battle", "ambush", "village_raided"]);

interface Checkpoint {
  hour: number;
  campaign: Campaign;
  /** It follows an order, which running on from an earlier one would miss. */
  needed: boolean;
}

/** A list that the page holds a copy of. */
class Log<Item extends { hour: number }> {
  readonly items: Item[] = [];
  #sent = 0;

  cutAfter(hour: number): void {
    while ((this.items.at(-1)?.hour ?? 0) > hour) this.items.pop();
    this.#sent = Math.min(this.#sent, this.items.length);
  }

  news(all: boolean): { kept: number; added: Item[] } {
    const kept = all ? 0 : this.#sent;
    this.#sent = this.items.length;
    return { kept, added: this.items.slice(kept) };
  }
}

export class Timeline {
  campaign: Campaign;
  holdings: Holding[] = [];
  /** Whether it holds something that running the world again would not bring back. */
  precious: boolean;
  #hour: number;
  readonly #firstHour: number;
  #lastHour: number;
  #checkpoints: Checkpoint[] = [];
  #checkpointGap = 60 * hoursPerDay;
  #playersArmies = new Set<number>();
  readonly #events = new Log<DatedEvent>();
  readonly #samples = new Log<PowerSample>();

  constructor(campaign: Campaign, precious: boolean) {
    this.campaign = campaign;
    this.precious = precious;
    const { day, hour } = campaign.state();
    this.#hour = this.#firstHour = this.#lastHour = day * hoursPerDay + hour;
    this.#keep(true);
    this.#sample();
  }

  dispose(): void {
    for (const { campaign } of [this, ...this.#checkpoints]) campaign.dispose();
  }

  /** Goes to any hour. Past the last that is known, history is made, and it stops short if that takes long. */
  seek(wanted: number): void {
    const hour = Math.max(wanted, this.#firstHour);
    const nearest = this.#checkpoints.filter((checkpoint) => checkpoint.hour <= hour).at(-1);
    if (nearest && (hour < this.#hour || nearest.hour > this.#hour)) {
      this.campaign.dispose();
      this.campaign = nearest.campaign.copy();
      this.#hour = nearest.hour;
    }
    const deadline = performance.now() + longestSeek;
    while (this.#hour < hour && (this.#hour < this.#lastHour || performance.now() < deadline)) {
      const end = this.#hour < this.#lastHour ? this.#lastHour : this.#hour - (this.#hour % hoursPerDay) + hoursPerDay;
      const events = this.#run(Math.min(hour, end));
      if (this.#hour > this.#lastHour) this.#record(events);
    }
  }

  /** An order that is given in the past replaces all that followed. */
  order(order: Order): CampaignEvent[] {
    const events = this.campaign.order(order);
    this.precious = true;
    this.#lastHour = this.#hour;
    this.#events.cutAfter(this.#hour);
    this.#samples.cutAfter(this.#hour);
    this.#dropCheckpoints(({ hour }) => hour >= this.#hour);
    this.#keep(true);
    this.#log(events);
    return events;
  }

  /** Why the library would refuse the order, or nothing if it would not. */
  objection(order: Order): string | undefined {
    const trial = this.campaign.copy();
    try {
      trial.order(order);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    } finally {
      trial.dispose();
    }
  }

  update(all = false): HistoryUpdate {
    const state = this.campaign.state();
    this.holdings = this.campaign.holdings();
    const played = state.armies.filter((army) => army.controlled || state.nations[army.nation ?? -1]?.controlled);
    this.#playersArmies = new Set(played.map(({ id }) => id));
    const moment = {
      state,
      hour: this.#hour,
      firstHour: this.#firstHour,
      lastHour: this.#lastHour,
      season: this.campaign.season(state.day),
      owners: Uint8Array.from(this.holdings, ({ nation }) => nation),
      besieged: this.holdings.flatMap(({ besieger }, id) => (besieger === null ? [] : [id])),
    };
    return { moment, events: this.#events.news(all), samples: this.#samples.news(all) };
  }

  /** A saved game may have claimed battles. The library settles them, since they stop the clock. */
  #run(until: number): CampaignEvent[] {
    let events = this.campaign.step(until - this.#hour);
    if (this.precious) {
      for (let state = this.campaign.state(); state.pending_battle; state = this.campaign.state()) {
        const left = until - state.day * hoursPerDay - state.hour;
        events = events.concat(this.campaign.order({ order: "resolve_battle" }), this.campaign.step(left));
      }
    }
    this.#hour = until;
    return events;
  }

  #record(events: CampaignEvent[]): void {
    this.#lastHour = this.#hour;
    const concernsPlayer = ({ army, type }: CampaignEvent) => this.#playersArmies.has(army ?? -1) || this.#asks(type);
    this.#log(events.filter((event) => event.notable || shownOnMap.has(event.type) || concernsPlayer(event)));
    if (this.#hour % hoursPerSample === 0) this.#sample();
    if (this.#hour % this.#checkpointGap === 0) this.#keep(false);
  }

  /** These are only ever addressed to a nation that is played. */
  #asks(type: string): boolean {
    return ["peace_offered", "peace_refused", "call_to_arms"].includes(type);
  }

  #log(events: CampaignEvent[]): void {
    for (const event of events) {
      const notable = event.notable || !shownOnMap.has(event.type) || this.#playersArmies.has(event.army ?? -1);
      this.#events.items.push({ ...event, notable, hour: this.#hour, season: this.campaign.season(event.day) });
    }
  }

  #sample(): void {
    const settlements = this.campaign.state().nations.map((nation) => nation.settlements);
    this.#samples.items.push({ hour: this.#hour, settlements });
  }

  #keep(needed: boolean): void {
    this.#checkpoints.push({ hour: this.#hour, campaign: this.campaign.copy(), needed });
    if (this.#checkpoints.filter((checkpoint) => !checkpoint.needed).length <= mostCheckpoints) return;
    this.#checkpointGap *= 2;
    this.#dropCheckpoints((checkpoint) => !checkpoint.needed && checkpoint.hour % this.#checkpointGap !== 0);
  }

  #dropCheckpoints(unwanted: (checkpoint: Checkpoint) => boolean): void {
    for (const { campaign } of this.#checkpoints.filter(unwanted)) campaign.dispose();
    this.#checkpoints = this.#checkpoints.filter((checkpoint) => !unwanted(checkpoint));
  }
}
