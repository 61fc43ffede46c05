// The campaign from the head of a party: what it knows, and when the clock should stop for it.
import type { Army, CampaignEvent, Contract, Pair, Point, Services, Side } from "realmgen";
import { shared, widened } from "./areas";
import {
  hoursPerDay,
  type Known,
  minutesPerStride,
  type Moment,
  partyInBattle,
  type PartyView,
  type Stop,
  type Work,
} from "./protocol";
import type { Timeline } from "./timeline";

const steps: Record<Side, Pair> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const oneTile = { x: 0, y: 0, width: 1, height: 1 };
/** The fog is sent whole once, and then only this far around the party, in tiles. */
const fogReach = 48;
/** A foe who slips in and out of sight stops the clock only once in so many hours. */
const hoursBetweenAlarms = 5 * hoursPerDay;
/** Work that is done this near the end of the way lets the party go on to it. */
const nearlyThere = 3;
/** Work is listed from the nearest few places within so many days' march. */
const daysOfHearsay = 20;
const mostPlacesWithWork = 4;
const pressing = new Set(["contract_completed", "contract_failed", "food_gone", "fief_lost", "feud_started"]);

/** Nothing if the library refuses. */
function unlessRefused<Answer>(ask: () => Answer): Answer | undefined {
  try {
    return ask();
  } catch {
    return undefined;
  }
}

export class Leader {
  readonly army: number;
  readonly #timeline: Timeline;
  /** The hour at which each foe was last in sight. */
  readonly #foes = new Map<number, number>();
  /** Of the fog that the page has. */
  #sent?: { line: number; hour: number };
  #lastSide?: Side;

  constructor(timeline: Timeline, army: number) {
    this.#timeline = timeline;
    this.army = army;
  }

  view({ state, hour }: Moment): PartyView | undefined {
    const { campaign, line, world } = this.#timeline;
    const army = state.armies.find(({ id }) => id === this.army);
    const party = state.parties.find((one) => one.army === this.army);
    if (!army || !party) return undefined;
    const whole = { x: 0, y: 0, width: world.data.width, height: world.data.height };
    const goesOn = this.#sent?.line === line && hour >= this.#sent.hour && hour < this.#sent.hour + hoursPerDay;
    const around = widened({ ...oneTile, x: army.x, y: army.y }, fogReach, 1);
    const { armies, ...sight } = campaign.partySight(this.army, goesOn ? shared(around, whole) : whole);
    this.#sent = { line, hour };
    const known = armies.map((sighting): Known => {
      const details = state.armies.find(({ id }) => id === sighting.army);
      const inSight = details !== undefined && sighting.last_seen >= Math.floor(hour);
      return { ...sighting, inSight, details, encounter: details && this.#encounter(sighting.army) };
    });
    const battle = (partyInBattle(state) === this.army && state.pending_battle) || undefined;
    return { army, party, sight, known, town: this.#townAt(army), battle };
  }

  /** It goes stride by stride, so that the minute at which it stops does not depend on the page's frames. */
  travel(minutes: number, sides: Side[]): Stop | undefined {
    if (this.#timeline.isPast) return { for: "news" };
    for (let left = minutes; left > 0; left -= minutesPerStride) {
      if (sides.length > 0 && !this.#steer(sides) && this.#lastKnown?.mission === "none") return { for: "arrival" };
      const minute = this.#timeline.campaign.minute();
      const wasBusy = this.#lastKnown?.mission !== "none";
      const { events, hour, halted } = this.#timeline.pass(minutesPerStride - (minute % minutesPerStride));
      const army = this.#lastKnown;
      if (!army || halted || events.some((event) => this.#isPressing(event))) return { for: "news" };
      const foe = Number.isInteger(hour) ? this.#newFoe(hour) : undefined;
      const hasArrived = wasBusy && army.mission === "none";
      if (hasArrived && (sides.length === 0 || this.#isInTown(army))) return { for: "arrival" };
      if (foe !== undefined) return { for: "foe", army: foe };
    }
    return undefined;
  }

  services(settlement: number): Services | undefined {
    return unlessRefused(() => this.#timeline.campaign.services(this.army, settlement));
  }

  /** What the party has taken, and what is offered nearby. `settlement` is the one that it visits. */
  work(settlement?: number): Work[] {
    const { campaign, world } = this.#timeline;
    const army = campaign.state().armies.find(({ id }) => id === this.army);
    const party = campaign.party(this.army);
    if (!army || !party) return [];
    const daysTo = ({ x, y }: Point) =>
      unlessRefused(() => world.findPath({ x: army.x, y: army.y }, { x, y }).cost / party.speed);
    const weigh = (contract: Contract): Work => {
      const { goal, foes, target_army: quarry, taken_by: taker } = contract;
      const isElsewhere = taker === null && contract.settlement !== settlement;
      const at = isElsewhere ? world.data.settlements[contract.settlement] : goal && { x: goal[0], y: goal[1] };
      const chance = foes > 0 && quarry !== null ? this.#encounter(quarry)?.chance : undefined;
      return { contract, at: at ?? undefined, days: at ? daysTo(at) : undefined, chance };
    };
    const offers = campaign.contractsNear({ x: army.x, y: army.y }, daysOfHearsay);
    const nearest = [...new Set(offers.map((offer) => offer.settlement))].slice(0, mostPlacesWithWork);
    return [...party.contracts, ...offers.filter((offer) => nearest.includes(offer.settlement))].map(weigh);
  }

  stormingChance(seat: number): number | undefined {
    return unlessRefused(() => this.#timeline.campaign.forecastAssault(this.army, seat).chance);
  }

  get #lastKnown(): Army | undefined {
    return this.#timeline.lastState.armies.find(({ id }) => id === this.army);
  }

  #encounter(other: number) {
    return unlessRefused(() => this.#timeline.campaign.encounter(this.army, other));
  }

  #nearestTown({ x, y }: Point) {
    const place = this.#timeline.world.nearestSettlement({ x, y });
    return place?.kind === "ruin" ? undefined : place;
  }

  #townAt(at: Point): number | undefined {
    const place = this.#nearestTown(at);
    // Only a place that is close is worth the question.
    const isClose = place && Math.hypot(place.x - at.x, place.y - at.y) < 4;
    return isClose && this.services(place.id)?.in_reach ? place.id : undefined;
  }

  #isInTown(at: Point): boolean {
    const place = this.#nearestTown(at);
    return place?.x === at.x && place.y === at.y;
  }

  /** Two sides take turns, which makes a diagonal. False if no way is open. */
  #steer(sides: Side[]): boolean {
    const army = this.#lastKnown;
    if (!army) return false;
    const isHeadedFor = (side: Side) =>
      army.next[0] - army.x === steps[side][0] && army.next[1] - army.y === steps[side][1];
    // An order that changes nothing would only lengthen the record.
    if (this.#timeline.campaign.armyPath(this.army).length === 1 && sides.some(isHeadedFor)) return true;
    const inTurn = [...sides].sort((a, b) => Number(a === this.#lastSide) - Number(b === this.#lastSide));
    this.#lastSide = inTurn.find((side) =>
      unlessRefused(() => this.#timeline.order({ order: "steer", army: this.army, side })),
    );
    return this.#lastSide !== undefined;
  }

  #isPressing({ type, army }: CampaignEvent): boolean {
    if (army !== this.army || !pressing.has(type)) return false;
    const left = this.#timeline.campaign.armyPath(this.army).length;
    return !(type === "contract_completed" && this.#lastKnown?.mission === "march" && left <= nearlyThere);
  }

  /** It also hears of armies that it cannot see. */
  #sees({ x, y }: Point): boolean {
    return this.#timeline.campaign.partySight(this.army, { ...oneTile, x, y }).seen[0] === 1;
  }

  /** The party's own quarry is no surprise. */
  #newFoe(hour: number): number | undefined {
    const { armies } = this.#timeline.campaign.partySight(this.army, oneTile);
    const foes = armies.filter((one) => one.last_seen >= hour && this.#encounter(one.army)?.hostile && this.#sees(one));
    const isNew = (army: number) => hour - (this.#foes.get(army) ?? -Infinity) > hoursBetweenAlarms;
    const fresh = foes.find(({ army }) => isNew(army) && army !== this.#lastKnown?.target_army);
    for (const { army } of foes) this.#foes.set(army, hour);
    return fresh?.army;
  }
}
