// What passes between the page and its worker.
import type { CampaignEvent, CampaignState, RecordedStep, Setting, WorldData } from "realmgen";

/** The longest side that the viewer makes. A larger world can still be opened, as far as memory goes. */
export const longestSide = 4096;

export interface WorldView {
  /** Names this world in later requests, so that a stale one can be told. */
  id: number;
  data: WorldData;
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
  besieged: number[];
}

/** Each log gives how many of the items that the page has are still true, and those that follow them. */
export interface HistoryUpdate {
  moment: Moment;
  events: { kept: number; added: DatedEvent[] };
  samples: { kept: number; added: PowerSample[] };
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
  /** How far the making has come, or else whether to show the campaign's owners. */
  steps?: number;
  political: boolean;
}
