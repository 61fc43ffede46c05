// What has happened in a game, as the page's chronicle and chart need it.
import type { Campaign, CampaignEvent, CampaignState, History } from "realmgen";
import { type DatedEvent, hoursPerDay, type PowerSample } from "./protocol";

const shownOnMap = new Set(["battle", "ambush", "village_raided"]);
/** Of the events that are not notable, those that a ruler hears of when others bring them about. */
const warnings = new Set([...shownOnMap, "muster"]);

/** A list that the page holds a copy of. */
class Log<Item extends { hour: number }> {
  readonly items: Item[] = [];
  #sent = 0;

  cutAfter(hour: number): void {
    while ((this.items.at(-1)?.hour ?? 0) > hour) this.items.pop();
    this.#sent = Math.min(this.#sent, this.items.length);
  }

  cutTo(count: number): void {
    this.items.length = count;
    this.#sent = Math.min(this.#sent, count);
  }

  news(all: boolean): { kept: number; added: Item[] } {
    const kept = all ? 0 : this.#sent;
    this.#sent = this.items.length;
    return { kept, added: this.items.slice(kept) };
  }
}

export const playedArmies = ({ armies, nations }: CampaignState) =>
  armies.filter((army) => army.controlled || nations[army.nation ?? -1]?.controlled);

function concernsPlayer(event: CampaignEvent, state: CampaignState): boolean {
  const isRuled = (nation: number | null) => state.nations[nation ?? -1]?.controlled;
  if (event.nations?.some(isRuled) && (event.notable || warnings.has(event.type))) return true;
  // The side that was attacked is only in the text.
  const isIn = (name: string) => shownOnMap.has(event.type) && event.text.includes(name);
  return playedArmies(state).some(({ id, commander_name }) => id === event.army || isIn(commander_name));
}

/** A party has a new mission at every turn of the road. */
const isStride = ({ type, army, reason }: CampaignEvent, { parties }: CampaignState) =>
  (type === "mission_started" || type === "mission_completed" || reason === "new orders") &&
  parties.some((party) => party.army === army);

export class Journal {
  readonly events = new Log<DatedEvent>();
  readonly samples = new Log<PowerSample>();

  /** Starts with what the campaign remembers. */
  constructor(campaign: Campaign, { events, power }: History) {
    const state = campaign.state();
    for (const event of events) this.add([event], event.day * hoursPerDay, campaign, [state]);
    for (const { day, nation, settlements } of power) {
      const last = this.samples.items.at(-1);
      const sample = last?.hour === day * hoursPerDay ? last : { hour: day * hoursPerDay, settlements: [] };
      if (sample !== last) this.samples.items.push(sample);
      while (sample.settlements.length < nation) sample.settlements.push(0);
      sample.settlements[nation] = settlements;
    }
  }

  /** `states` tell what the user plays: an event can be the start of that, or its end. */
  add(events: CampaignEvent[], hour: number, campaign: Campaign, states: CampaignState[]): DatedEvent[] {
    const dated = events
      .filter((event) => !states.some((state) => isStride(event, state)))
      .map((event) => ({ ...event, mine: states.some((state) => concernsPlayer(event, state)) }))
      .filter(({ notable, mine, type }) => notable || mine || shownOnMap.has(type))
      .map((event) => ({ ...event, hour, season: campaign.season(event.day) }));
    this.events.items.push(...dated);
    return dated;
  }

  sample(hour: number, { nations }: CampaignState): void {
    if (this.samples.items.at(-1)?.hour === hour) this.samples.items.pop();
    this.samples.items.push({ hour, settlements: nations.map(({ settlements }) => settlements) });
  }

  cutAfter(hour: number): void {
    this.events.cutAfter(hour);
    this.samples.cutAfter(hour);
  }
}
