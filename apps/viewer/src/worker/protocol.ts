// What passes between the page and its worker.
import type {
  Area,
  CampaignEvent,
  CampaignState,
  MapLabel,
  Order,
  Pair,
  RecordedStep,
  Setting,
  WorldData,
} from "realmgen";

/** The longest side that the viewer makes. A larger world can still be opened, as far as memory goes. */
export const longestSide = 4096;

export interface WorldView {
  /** Names this world in later requests, so that a stale one can be told. */
  id: number;
  data: WorldData;
  labels: MapLabel[];
  /** The region of each tile, with none on water. */
  regions: Uint16Array<ArrayBuffer>;
  /** Whether the sea runs all round it. */
  seaBound: boolean;
  /** As its recipe has them. */
  settings: Setting[];
  /** Of a world whose land is from a heightmap. */
  coast?: { level: number; waterPercent: number };
}

export const noRegion = 65535;
export const hoursPerDay = 24;
export const daysPerYear = 365;

export interface DatedEvent extends CampaignEvent {
  /** Since the campaign's start. */
  hour: number;
  season: string;
  /** It concerns the nation or an army that the user plays. */
  mine: boolean;
}

export interface PowerSample {
  hour: number;
  /** By nation. */
  settlements: number[];
}

/** A campaign at one time. */
export interface Moment {
  state: CampaignState;
  /** These three count hours since the campaign's start. */
  hour: number;
  firstHour: number;
  lastHour: number;
  season: string;
  /** Nations, by settlement. */
  owners: Uint8Array<ArrayBuffer>;
  nationLabels: MapLabel[];
  besieged: number[];
  /** Of the armies that the user plays, by id. */
  routes: Map<number, Pair[]>;
  /** It is from before the save that the game went on from, so only its owners and wars are known. */
  remembered: boolean;
}

/** All that it takes to go on with a game. */
export interface GameRecord {
  /** A `.realm` of its last hour. */
  save: Uint8Array<ArrayBuffer>;
  /** The `.realm` that it began from, unless it began with its world. */
  origin?: Uint8Array<ArrayBuffer>;
  /** Since then. Giving them again brings back every hour between the two. */
  orders: { hour: number; order: Order }[];
}

export interface GameSnapshot {
  record: GameRecord;
  day: number;
  hash: string;
  /** The user's nation or warband. */
  player?: string;
}

/** Each log gives how many of the items that the page has are still true, and those that follow them. */
export interface HistoryUpdate {
  /** Names the line of play. A branch gets a new number. */
  line: number;
  /** The clock stopped short, for something that needs an answer. */
  halted: boolean;
  moment: Moment;
  events: { kept: number; added: DatedEvent[] };
  samples: { kept: number; added: PowerSample[] };
}

/** A named part of the map that is no single place. */
export interface Tract {
  of: "feature" | "region" | "river";
  id: number;
}

export interface Outline {
  /** Four numbers a stroke: x and y of its two ends, in tiles. */
  strokes: Float32Array<ArrayBuffer>;
  bounds: Area;
  tiles: number;
}

export interface Making {
  steps: Omit<RecordedStep, "runs">[];
}

export interface PieceRequest {
  world: number;
  look: "atlas" | "tiles";
  scale: number;
  crop: { x: number; y: number; width: number; height: number };
  roads: boolean;
  rivers: boolean;
  settlements: boolean;
  /** How far the making has come, or else whether to show the campaign's owners. */
  steps?: number;
  political: boolean;
}
