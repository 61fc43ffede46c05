// The shapes that are no C++ record. generated/types.ts has the rest.
import type {
  Area,
  Army,
  Battle,
  Contract,
  Party,
  Edit,
  NationRule,
  Realm,
  Relation,
  SettlementRule,
  Side,
  SiteRule,
  Terrain,
  TerrainTypeRule,
  WordLists,
} from "./generated/types.js";

/** x grows east and y south from (0, 0). */
export interface Point {
  x: number;
  y: number;
}
export type Pair = [x: number, y: number];
/** A tile, or the name of the settlement or site on it. */
export type TileOrName = Pair | Point | string;

/** Contents by name. */
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** Names a world: the same recipe gives the same world on every platform. */
export interface Recipe {
  /** The default is the newest. To get a world back, store its edition with its seed. */
  edition?: number | "latest";
  preset?: string;
  /** Give a number above 2^53 as text. The default is 0. */
  seed?: string | number;
  /** By key, such as `{ "map.width": 512 }`. */
  settings?: Record<string, number | string>;
  nation?: NationRule[];
  settlement?: SettlementRule[];
  site?: SiteRule[];
  words?: WordLists;
  /** Its bytes go in `GenerateOptions`. The ending of `file` tells a raw `.r16` or `.raw` from a PNG or JPEG. */
  heightmap?: { file: string; hash?: string; width?: number; height?: number };
  terrain_type?: TerrainTypeRule[];
  /** Made in order, once the world is generated. Here they take ids and pairs, and no names in their place. */
  edit?: Edit[];
  /** The hash that the edits gave. If they now give another, the world lists a concession with the rule "edits". */
  edited_hash?: string;
}

export interface GenerateOptions {
  /** The bytes of a heightmap's file. */
  heightmap?: Uint8Array;
  /** Fills `World.recording`. */
  record?: boolean;
}

/** Enough to build a form from. */
export interface Setting {
  key: string;
  type: "number" | "number_or_auto" | "choice" | "seed";
  default: number | string;
  minimum?: number;
  maximum?: number;
  choices?: string[];
  unit: string;
  help: string;
  advanced: boolean;
  /** Why it has no effect with the chosen methods, if it has none. */
  unused?: string;
}

export interface CampaignState {
  day: number;
  /** Of the day. */
  hour: number;
  /** Of the hour. */
  minute: number;
  hash: string;
  nations: Realm[];
  armies: Army[];
  /** Only pairs that are at war, allied, under a truce or offered an alliance. */
  relations: Relation[];
  pending_battle: Battle | null;
  parties: Party[];
  contracts: Contract[];
}

export interface BattlefieldData {
  format: "realmgen-battlefield";
  version: number;
  hash: string;
  width: number;
  height: number;
  tile: Pair;
  biome: Terrain;
  from: Side;
  engagement: "open" | "ambush" | "siege" | "boarding";
  terrain_types: { name: string; passable: boolean; cost: number; cover: number }[];
  structures: (Area & { kind: string })[];
  deployment: { attacker: Pair[]; defender: Pair[] };
  layers: Record<"elevation" | "terrain" | "road" | "river" | "cost" | "cover", number[]>;
}
