// A campaign's orders, events and snapshots, with the field names of the command line's JSON.
import type { Pair, Point } from "./types.js";

export interface Troops {
  foot: number;
  archers: number;
  horse: number;
}

export type Mission =
  "march" | "attack" | "raid" | "besiege" | "relieve" | "defend" | "patrol" | "escort" | "ambush" | "regroup";

/** Nations, armies and settlements go by id or by name. Fields that the order does not use are ignored. */
export interface Order {
  order:
    | Mission
    | "assault"
    | "join_nation"
    | "leave_nation"
    | "raise_army"
    | "declare_war"
    | "offer_peace"
    | "refuse_peace"
    | "take_control"
    | "release_control"
    | "found_warband"
    | "spawn_bandits"
    | "grant"
    | "hand_over"
    | "claim_battles"
    | "release_battles"
    | "resolve_battle";
  nation?: number | string;
  army?: number | string;
  settlement?: number | string;
  target_nation?: number | string;
  target_army?: number | string;
  at?: Pair;
  troops?: Partial<Troops>;
  gold?: number;
  name?: string;
  result?: { attackers_won: boolean; attacker_losses?: Partial<Troops>; defender_losses?: Partial<Troops> };
}

export interface CampaignEvent extends Partial<Point> {
  day: number;
  /** Such as "war_declared". Later releases may add more. */
  type: string;
  /** A sentence. */
  text: string;
  /** Whether a short chronicle would tell of it. */
  notable: boolean;
  nations?: [actor: number | null, target: number | null];
  commander?: number;
  commander_name?: string;
  army?: number;
  settlement?: number;
  mission?: Mission;
  reason?: string;
  outcome?: string;
  truce_until?: number;
  terms?: Record<string, number>;
}

/** A nation as it stands now. The world's nations come first; those born later follow. */
export interface Realm {
  id: number;
  name: string;
  alive: boolean;
  settlements: number;
  troops: number;
  treasury: number;
  /** Last month's gold, before the troops were paid. */
  income: number;
  /** Men who can be called up. */
  levy: number;
  seats: number;
  capital: number | null;
  nomadic: boolean;
  controlled: boolean;
  color: string;
  at_war_with: number[];
  allied_with: number[];
}

export type Trait = "bold" | "cautious" | "cunning" | "greedy" | "engineer" | "swift" | "inspiring";

export interface Commander {
  name: string;
  nation: number | null;
  status: "leading" | "waiting" | "captive" | "dead";
  captor: number | null;
  traits: Trait[];
  /** From 1 to 10. */
  skill: number;
}

export interface Army extends Point {
  id: number;
  commander: number;
  commander_name: string;
  /** Null for a free warband or bandits. */
  nation: number | null;
  troops: Troops;
  mission: Mission | "none";
  target_settlement: number | null;
  target_army: number | null;
  /** The tile that it is marching to, or its own. */
  next: Pair;
  /** Thousandths of the way to `next`. */
  progress: number;
  morale: number;
  /** Days of food. */
  supplies: number;
  purse: number;
  /** It lies in ambush. */
  hidden: boolean;
  bandits: boolean;
  controlled: boolean;
  /** The nations that a free warband has wronged, each with the day on which that is forgotten. */
  feuds: { nation: number; until: number }[];
  skill: number;
  traits: Trait[];
}

export interface Relation {
  nations: [number, number];
  stance: "peace" | "war" | "alliance";
  since: number;
  truce_until: number;
  reason: string;
  /** Who declared the war. Null if that was before the history began. */
  attacker: number | null;
  /** Whose offer of peace waits for an answer. It lapses on the day `offer_until`. */
  peace_offered_by: number | null;
  offer_until: number;
}

export interface BattleSide {
  nation: number | null;
  armies: number[];
  garrison: boolean;
  troops: Troops;
}

export interface Battle extends Point {
  kind: "field" | "ambush" | "assault" | "sally";
  from: Pair;
  settlement: number | null;
  attackers: BattleSide;
  defenders: BattleSide;
  /** The attackers' strength in percent of the defenders', before luck. */
  odds: number;
}

export interface CampaignState {
  day: number;
  /** Of the day. */
  hour: number;
  hash: string;
  nations: Realm[];
  armies: Army[];
  /** Only pairs that are at war, allied or under a truce. */
  relations: Relation[];
  pending_battle: Battle | null;
}

/** A settlement as it stands now. */
export interface Holding {
  nation: number;
  liege: number | null;
  garrison: Troops;
  prosperity: number;
  /** Days that a seat can last under siege. */
  stores: number;
  besieger: number | null;
}

export interface Sighting extends Point {
  army: number;
  troops: number;
  /** In hours since the campaign's start. */
  last_seen: number;
}

/** Each list is in order of time. */
export interface History {
  /** 0, unless the campaign went on from a save of realmgen 1.0, which kept no history. */
  first_day: number;
  /** The notable ones. */
  events: CampaignEvent[];
  /** Of each living nation, on the first day and on every thirtieth. */
  power: { day: number; nation: number; settlements: number; troops: number; treasury: number }[];
  /** Each settlement that changed hands. */
  transfers: { day: number; settlement: number; from: number; to: number }[];
}
