// All that the map shows at one time. The drawing code knows nothing else of the page.
import type { Army, MapLabel, Pair, Point, Settlement, Site, TradeRoute, WorldData } from "realmgen";
import type { DatedEvent, WorldView } from "../worker/protocol";
import type { Subject } from "./pieces";

export interface Layers {
  borders: boolean;
  regions: boolean;
  roads: boolean;
  rivers: boolean;
  settlements: boolean;
  labels: boolean;
  armies: boolean;
  /** Caravans and their routes. */
  trade: boolean;
  /** Whether the relief gives way to tile art close up. */
  tiles: boolean;
}

export interface Power {
  name: string;
  color: string;
  nomadic: boolean;
  capital: number | null;
}

/** Who holds what. */
export interface Politics {
  nations: Power[];
  /** Nations, by settlement. */
  owners: ArrayLike<number>;
  nationLabels: MapLabel[];
}

export interface War {
  hour: number;
  armies: Army[];
  /** By the id of each army whose commander has arms. */
  blazons: Map<number, string>;
  trade: TradeRoute[];
  besieged: number[];
  /** Recent battles and raids, with how far each has faded, from 0 to 1. */
  clashes: { event: DatedEvent; age: number }[];
  /** The armies that take the user's orders, by id. */
  played: Map<number, { route: Pair[]; goal: string }>;
}

export interface Scene {
  world: WorldView;
  subject: Subject;
  layers: Layers;
  politics: Politics;
  /** The world's, or as far as they have grown. Nothing before they start to. */
  regions?: Uint16Array;
  /** The regions are those of another step, until the right ones come. */
  lagging?: boolean;
  /** How strongly nations tint their land. */
  wash: number;
  /** Those that stand so far. */
  settlements: readonly Settlement[];
  sites: WorldData["sites"];
  named: boolean;
  war?: War;
  chosenNation?: number;
  chosenArmy?: number;
  /** The tile that is picked out. */
  mark?: Point;
  /** A route, or the road or river that is being laid. */
  trail?: Pair[];
  /** Of a region or a feature that is picked out: x and y of each stroke's two ends. */
  outline?: Float32Array;
  /** A place that is being dragged, and the tile that it is over. */
  lifted?: { place: Settlement | Site; at: Point };
}

export const isSettlement = (place: Settlement | Site): place is Settlement => "liege" in place;
export const isSeat = ({ kind }: Settlement) => kind === "capital" || kind === "castle";

/** Ruins belong to nobody. */
export const holdingsOf = (nation: number, settlements: readonly Settlement[], { owners }: Politics) =>
  settlements.filter(({ id, kind }) => kind !== "ruin" && owners[id] === nation);

/** A campaign moves capitals. */
export function rankOf({ id, kind }: Settlement, { nations, owners }: Politics): Settlement["kind"] {
  if (kind === "village" || kind === "ruin") return kind;
  return nations[owners[id] ?? -1]?.capital === id ? "capital" : "castle";
}

export function rgbOf(color: string): [number, number, number] {
  const bits = parseInt(color.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 255, bits & 255];
}
