// A campaign that can be wound back: it keeps copies along the way, and runs on from the nearest.
import type {
  Campaign,
  CampaignEvent,
  CampaignState,
  History,
  Edit,
  EditReport,
  Holding,
  MapLabel,
  Order,
  TradeRoute,
  World,
} from "realmgen";
import { Heraldry } from "./heraldry";
import { Journal, playedArmies } from "./journal";
import {
  type GameRecord,
  type GameSnapshot,
  type HistoryUpdate,
  hoursPerDay,
  minutesPerHour,
  type Move,
  partyInBattle,
} from "./protocol";
import { rememberedState } from "./remembered";

const hoursPerSample = 10 * hoursPerDay;
const mostCheckpoints = 200;
/** Each checkpoint from a year with works holds a map of its own. */
const mostTilesKept = 4_000_000;
const mostRoutesShown = 80;
const changesTheMap = new Set(["settlement_founded", "settlement_razed", "road_built"]);
const longestSeek = 80; // Milliseconds.
const questions = new Set(["peace_offered", "call_to_arms"]);

interface Checkpoint {
  hour: number;
  campaign: Campaign;
  /** How many moves it has had. */
  moves: number;
  /** It is the first, or follows an edit, which would be slow to make again. */
  needed: boolean;
}

const inMinutes = (hours: number) => Math.round(hours * minutesPerHour);
/** Each minute has one such fraction, so times can be compared. */
const toTheMinute = (hours: number) => inMinutes(hours) / minutesPerHour;

export const hourOf = ({ day, hour, minute }: CampaignState) =>
  toTheMinute(day * hoursPerDay + hour + minute / minutesPerHour);

const awaitsParty = (state: CampaignState) => partyInBattle(state) !== undefined;

let lines = 0;

export class Timeline {
  line = ++lines;
  holdings: Holding[] = [];
  readonly heraldry = new Heraldry();
  readonly #origin?: GameRecord["origin"];
  #moves: Move[] = [];
  /** As it was at the start. */
  readonly #history: History;
  readonly #journal: Journal;
  /** How many events the journal had before each edit, so that undo can take back the rest. */
  readonly #toldBeforeEdits: number[] = [];
  readonly #startHour: number;
  /** The furthest that the game has come. */
  #present: Campaign;
  #lastHour: number;
  /** Of the present, as of its last event. */
  #state: CampaignState;
  /** The hour on show, and the campaign then if that is past. */
  #hour: number;
  #past?: Campaign;
  /** How many moves that has had. */
  #pastMoves = 0;
  /** A copy with an edit that is being previewed. */
  #draft?: Campaign;
  #land?: { key: string | Campaign; world: World };
  #labelled?: { key: string; labels: MapLabel[] };
  #trade?: { key: string; routes: TradeRoute[] };
  /** Rises whenever a world revision may come to stand for another map than before. */
  #rewrites = 0;
  readonly #mostMaps: number;
  #halted = false;
  #isReplaying = false;
  #checkpoints: Checkpoint[] = [];
  #checkpointGap = 60 * hoursPerDay;

  /** `origin` is the save that the campaign is from, if it is not new. */
  constructor(campaign: Campaign, origin?: GameRecord["origin"]) {
    this.#present = campaign;

    this.#origin = origin;
    this.#state = campaign.state();
    this.#hour = this.#startHour = this.#lastHour = hourOf(this.#state);
    this.#history = campaign.history();
    this.#journal = new Journal(campaign, this.#history);
    this.#journal.sample(this.#hour, this.#state);
    const { width, height } = this.world.data;
    this.#mostMaps = Math.max(mostTilesKept / (width * height), 3);
    this.#keep(true);
  }

  /** That of the hour on show, or the present if that hour is only remembered. */
  get campaign(): Campaign {
    return this.#past ?? this.#present;
  }

  /** The same, with any edit that is being previewed. */
  get pictured(): Campaign {
    return this.#draft ?? this.campaign;
  }

  /** What the map is drawn from. A day that is only remembered has land, but no campaign. */
  get drawn(): Campaign | World {
    return this.#isRemembered ? this.world : this.pictured;
  }

  /** Two hours with the same have the same land and places. */
  get landKey(): string {
    if (!this.#isRemembered) return [this.campaign.worldRevision(), this.#rewrites].join();
    const changes = this.#history.events.filter(({ day, type }) => day <= this.#day && changesTheMap.has(type));
    return `remembered ${changes.length}`;
  }

  /** The land and places of the hour on show, with any edit that is being previewed. */
  get world(): World {
    const key = this.#draft ?? this.landKey;
    if (this.#land?.key === key) return this.#land.world;
    this.#land?.world.dispose();
    this.#land = { key, world: this.#isRemembered ? this.#present.worldOn(this.#day) : this.pictured.world() };
    return this.#land.world;
  }

  /** Of the present. Where armies stand may be out of date, but not what they do. */
  get lastState(): CampaignState {
    return this.#state;
  }

  get isPast(): boolean {
    return this.#hour < this.#lastHour;
  }

  /** It changes with the hour on show and with every move. */
  get position(): string {
    return [this.line, this.#hour, this.#lastHour, this.#moves.length].join();
  }

  dispose(): void {
    const kept = this.#checkpoints.map((one) => one.campaign);
    for (const held of [this.#present, this.#past, this.#draft, this.#land?.world, ...kept]) held?.dispose();
  }

  /** Goes to any hour. Past the present, history is made, and it stops short for a question or if that takes long. */
  seek(wanted: number): void {
    const hour = Math.max(toTheMinute(wanted), this.#history.first_day * hoursPerDay);
    this.#lookAt(Math.min(hour, this.#lastHour));
    const deadline = performance.now() + longestSeek;
    while (this.#lastHour < hour && !this.#halted && performance.now() < deadline) this.#advance(hour);
  }

  /** The present goes on, within its day. It gives all that happened, and whether something wants an answer. */
  pass(minutes: number): { events: CampaignEvent[]; hour: number; halted: boolean } {
    const events = this.#advance(toTheMinute(this.#lastHour + minutes / minutesPerHour));
    return { events, hour: this.#hour, halted: this.#halted };
  }

  /** Plays a game again from its start. False if that fails, or is not done by the deadline. */
  replay(moves: Move[], lastHour: number, deadline: number): boolean {
    this.#isReplaying = true;
    for (const move of [...moves, { hour: lastHour }]) {
      while (this.#lastHour < move.hour && !awaitsParty(this.#state) && performance.now() < deadline)
        this.#advance(move.hour);
      if (this.#lastHour !== move.hour) return false;
      try {
        if ("order" in move) this.order(move.order);
        if ("edit" in move) this.edit(move.edit);
      } catch {
        return false;
      }
    }
    this.#halted = this.#isReplaying = false;
    this.#state = this.#present.state();
    return true;
  }

  order(order: Order): CampaignEvent[] {
    const before = this.#past?.state() ?? this.#state;
    const events = this.#playable.order(order);
    this.#record({ hour: this.#hour, order });
    const isByParty = before.parties.some(({ army }) => army === order.army);
    if (!isByParty || !this.#isHumdrum(events)) this.#state = this.#present.state();
    this.#journal.add(events, this.#hour, this.#present, [before, this.#state]);
    return events;
  }

  edit(edit: Edit): EditReport {
    const [before, remembered] = [this.#playable.state(), this.#playable.history().events.length];
    const report = this.#playable.edit(edit);
    ++this.#rewrites;
    this.#record({ hour: this.#hour, edit });
    this.#keepEdited();
    this.#toldBeforeEdits.push(this.#journal.events.items.length);
    // A report has no events, so they are read from the history.
    this.#journal.add(this.#present.history().events.slice(remembered), this.#hour, this.#present, [
      before,
      this.#state,
    ]);
    return report;
  }

  /** The last move was an edit of this hour, and `before` is the campaign without it. */
  takeBackEdit(before: Campaign): void {
    this.#present.dispose();
    this.#present = before;
    this.#moves.pop();
    ++this.#rewrites;
    this.#journal.events.cutTo(this.#toldBeforeEdits.pop() ?? 0);
    this.#keepEdited();
  }

  showDraft(draft: Campaign | undefined): void {
    this.#draft?.dispose();
    this.#draft = draft;
  }

  /** Why the library would refuse the order, or nothing if it would not. */
  objection(order: Order): string | undefined {
    const outcome = this.onTrial((trial) => trial.order(order));
    return outcome instanceof Error ? outcome.message : undefined;
  }

  /** Of the battle that the order would bring about at once. */
  odds(order: Order): number | undefined {
    const outcome = this.onTrial((trial) => {
      trial.order({ order: "claim_battles" });
      trial.order(order);
      return trial.state().pending_battle?.odds;
    });
    return outcome instanceof Error ? undefined : outcome;
  }

  /** Tries something on a copy of the hour on show. */
  onTrial<Outcome>(attempt: (trial: Campaign) => Outcome): Outcome | Error {
    const trial = this.campaign.copy();
    try {
      return attempt(trial);
    } catch (error) {
      return error as Error;
    } finally {
      trial.dispose();
    }
  }

  update(all = false): HistoryUpdate {
    const { campaign } = this;
    const remembered = this.#isRemembered;
    const day = this.#day;
    this.holdings = remembered ? [] : campaign.holdings();
    const holders = remembered ? campaign.ownersOn(day) : this.holdings.map(({ nation }) => nation);
    const state = remembered
      ? rememberedState(day, holders, this.#history, campaign.state(), this.world.data)
      : campaign.state();
    const moment = {
      state,
      hour: this.#hour,
      firstHour: this.#history.first_day * hoursPerDay,
      firstPlayableHour: this.#startHour,
      lastHour: this.#lastHour,
      season: campaign.season(day),
      owners: Uint8Array.from(holders),
      nationLabels: this.#nationLabels(campaign, holders, day),
      besieged: this.holdings.flatMap(({ besieger }, id) => (besieger === null ? [] : [id])),
      routes: new Map(playedArmies(state).map(({ id }) => [id, campaign.armyPath(id)])),
      blazons: this.heraldry.blazons(campaign, this.line, state.armies),
      trade: remembered ? [] : this.#tradeRoutes(campaign),
      remembered,
    };
    const { events, samples } = this.#journal;
    const update = {
      line: this.line,
      halted: this.#halted,
      moment,
      ...(all && { goods: campaign.goods(), troopTypes: campaign.troopTypes() }),
      shields: this.heraldry.takeNewShields(),
      events: events.news(all),
      samples: samples.news(all),
    };
    this.#halted = false;
    return update;
  }

  /** They move only when something changes hands or is edited. */
  #nationLabels(campaign: Campaign, holders: number[], day: number): MapLabel[] {
    const key = [this.landKey, ...holders].join();
    if (this.#labelled?.key !== key)
      this.#labelled = { key, labels: campaign.labels(day).filter(({ kind }) => kind === "nation") };
    return this.#labelled.labels;
  }

  #tradeRoutes(campaign: Campaign): TradeRoute[] {
    const key = [this.landKey, Math.floor(this.#hour / hoursPerSample)].join();
    if (this.#trade?.key !== key) this.#trade = { key, routes: campaign.tradeRoutes().slice(0, mostRoutesShown) };
    return this.#trade.routes;
  }

  /** Of the present, whichever hour is on show. */
  snapshot(): GameSnapshot {
    const state = this.#present.state();
    const player = state.nations.find(({ controlled }) => controlled)?.name ?? playedArmies(state)[0]?.commander_name;
    const record = { save: this.#present.save(), origin: this.#origin, orders: this.#moves };
    return { record, day: state.day, hash: state.hash, player };
  }

  get #day(): number {
    return Math.floor(this.#hour / hoursPerDay);
  }

  get #isRemembered(): boolean {
    return this.#hour < this.#startHour;
  }

  get #playable(): Campaign {
    if (this.#isRemembered) throw new Error("This day is from before the game was saved, so it cannot be played.");
    return this.campaign;
  }

  /** A move in the past starts a new line of play, and this object forgets the old. */
  #record(move: Move): void {
    if (this.#past) {
      this.#present.dispose();
      [this.#present, this.#past, this.#lastHour, this.line] = [this.#past, undefined, this.#hour, ++lines];
      ++this.#rewrites; // The new line may build otherwise.
      this.#journal.cutAfter(this.#hour);
      this.#moves = this.#moves.filter(({ hour }) => hour <= this.#hour);
      this.#dropCheckpoints(({ hour }) => hour > this.#hour);
    }
    this.#moves.push(move);
  }

  /**
   * Reading the state takes longer than a day does, and a party gives thousands of orders. So a replay reads it only
   * where that could change who is played, or whether a battle waits.
   */
  #isHumdrum(events: CampaignEvent[]): boolean {
    const { pending_battle, nations } = this.#state;
    if (!this.#isReplaying || pending_battle || nations.some(({ controlled }) => controlled)) return false;
    return !events.some(({ notable, type }) => notable || /^(battle_pending|army_|commander_)/.test(type));
  }

  #keepEdited(): void {
    this.#state = this.#present.state();
    this.#dropCheckpoints(({ hour }) => hour >= this.#hour);
    this.#keep(true);
  }

  #lookAt(hour: number): void {
    const nearest = this.#checkpoints.filter((checkpoint) => checkpoint.hour <= hour).at(-1);
    if (!nearest || hour === this.#lastHour) {
      this.#past?.dispose();
      this.#past = undefined;
    } else {
      if (!this.#past || hour < this.#hour || nearest.hour > this.#hour) {
        this.#past?.dispose();
        [this.#past, this.#hour, this.#pastMoves] = [nearest.campaign.copy(), nearest.hour, nearest.moves];
      }
      // No edit is among them, since each has a checkpoint.
      for (let move; (move = this.#moves[this.#pastMoves]) && move.hour <= hour; ++this.#pastMoves) {
        this.#run(this.#past, this.#hour, move.hour);
        if ("order" in move) this.#past.order(move.order);
        this.#hour = move.hour;
      }
      this.#run(this.#past, this.#hour, hour);
    }
    this.#hour = hour;
  }

  /** The present goes on to the end of its day, to `limit`, or to a party's battle. */
  #advance(limit: number): CampaignEvent[] {
    if (awaitsParty(this.#state)) {
      this.#halted = true;
      return [];
    }
    const goal = Math.min(limit, (Math.floor(this.#lastHour / hoursPerDay) + 1) * hoursPerDay);
    const events = this.#run(this.#present, this.#lastHour, goal);
    const before = this.#state;
    const isPlayed = this.#origin !== undefined || this.#moves.length > 0;
    if (goal % hoursPerSample === 0 || (isPlayed && events.length > 0 && !this.#isHumdrum(events)))
      this.#state = this.#present.state();
    const isCaught = awaitsParty(this.#state);
    const hour = (this.#hour = this.#lastHour = isCaught ? hourOf(this.#state) : goal);
    const told = this.#journal.add(events, hour, this.#present, [before, this.#state]);
    const isAsked = (event: CampaignEvent) =>
      questions.has(event.type) && this.#state.nations[event.nations?.[1] ?? -1]?.controlled;
    if (isCaught || told.some(isAsked)) this.#halted = true;
    if (hour % hoursPerSample === 0) this.#journal.sample(hour, this.#state);
    if (hour % this.#checkpointGap === 0) this.#keep(false);
    return events;
  }

  /** A saved game may have claimed battles that no party is in. The library settles them, since they stop the clock. */
  #run(campaign: Campaign, from: number, until: number): CampaignEvent[] {
    if (until === from) return [];
    let events = campaign.stepMinutes(inMinutes(until - from));
    if (!this.#origin) return events;
    for (let state = campaign.state(); state.pending_battle && !awaitsParty(state); state = campaign.state()) {
      const settled = campaign.order({ order: "resolve_battle" });
      events = events.concat(settled, campaign.stepMinutes(inMinutes(until - hourOf(state))));
    }
    return events;
  }

  #keep(needed: boolean): void {
    this.#checkpoints.push({ hour: this.#lastHour, campaign: this.#present.copy(), moves: this.#moves.length, needed });
    const spare = this.#checkpoints.filter((checkpoint) => !checkpoint.needed);
    const maps = new Set(spare.map(({ campaign }) => campaign.worldRevision()));
    if (spare.length <= mostCheckpoints && maps.size <= this.#mostMaps) return;
    this.#checkpointGap *= 2;
    this.#dropCheckpoints((checkpoint) => !checkpoint.needed && checkpoint.hour % this.#checkpointGap !== 0);
  }

  #dropCheckpoints(unwanted: (checkpoint: Checkpoint) => boolean): void {
    for (const { campaign } of this.#checkpoints.filter(unwanted)) campaign.dispose();
    this.#checkpoints = this.#checkpoints.filter((checkpoint) => !unwanted(checkpoint));
  }
}
