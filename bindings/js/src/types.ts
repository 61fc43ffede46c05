// Recipes, worlds and battlefields. Fields have the names of the JSON formats, so one manual serves both.

/** x grows east and y south from (0, 0). */
export interface Point {
  x: number;
  y: number;
}
export type Pair = [x: number, y: number];

export interface Area extends Point {
  width: number;
  height: number;
}

/** Contents by name. */
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

export type Terrain =
  "grassland" | "forest" | "mountain" | "lake" | "sea" | "hills" | "steppe" | "desert" | "swamp" | "snow";
export type RoadKind = "none" | "trail" | "highway" | "ferry";
export type SettlementKind = "capital" | "castle" | "village";
export type Side = "north" | "east" | "south" | "west";

export interface WordLists {
  names?: string[];
  prefixes?: string[];
  suffixes?: string[];
}

export interface NationRule {
  name?: string;
  capital?: string;
  nomadic?: boolean | null;
  color?: string | null;
  at?: Pair | null;
  culture?: string;
  words?: WordLists;
}

export interface SettlementRule {
  kind?: "castle" | "village";
  name?: string;
  nation?: number | null;
  at?: Pair | null;
}

export interface SiteRule {
  kind: string;
  count?: number;
  terrain?: Terrain[];
  spacing?: number | null;
  name?: string;
  at?: Pair | null;
}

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
}

export interface GenerateOptions {
  /** The bytes of a heightmap's file. */
  heightmap?: Uint8Array;
  /** Fills `World.recording`. */
  record?: boolean;
}

export interface Preset {
  name: string;
  help: string;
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

export interface Progress {
  /** Empty once all are done. */
  next_stage: string;
  stages_done: number;
  stage_count: number;
}

export interface RecordedStep {
  stage: string;
  /** `river`, `settlement` and `route` add the one with that `id`. In `growth`, `id` is the turn. */
  kind: "elevation" | "terrain" | "river" | "settlement" | "route" | "opening" | "growth";
  id: number;
  /** Four numbers a run: x, y, a length eastward, and the terrain that it took or, in `growth`, the region. */
  runs: Int32Array<ArrayBuffer>;
}

export interface Nation {
  id: number;
  name: string;
  capital: number;
  nomadic: boolean;
  color: string;
  culture: string;
}

export interface Settlement extends Point {
  id: number;
  kind: SettlementKind;
  name: string;
  nation: number;
  liege: number | null;
  pinned: boolean;
}

export interface Site extends Point {
  id: number;
  kind: string;
  name: string;
  pinned: boolean;
}

export interface Feature extends Point {
  kind: "sea" | "bay" | "lake" | "range" | "island" | "forest" | "desert";
  name: string;
  area: number;
}

export interface WorldData {
  format: "realmgen-world";
  version: number;
  hash: string;
  width: number;
  height: number;
  recipe: Recipe & { edition: number; preset: string; seed: string; settings: Record<string, number | string> };
  spacing: Record<SettlementKind, number>;
  road_kinds: RoadKind[];
  terrain_types: { name: Terrain; passable: boolean; cost: number; road_cost: number }[];
  extra_costs: { trail: number; ford: number };
  nations: Nation[];
  settlements: Settlement[];
  sites: Site[];
  regions: { id: number; seat: number; name: string }[];
  routes: { from: number; to: number; path: Pair[] }[];
  rivers: { name: string; path: Pair[] }[];
  features: Feature[];
  carved: [x: number, y: number, former: number][];
  concessions: { rule: string; reason: string }[];
}

export interface Layers {
  elevation: Uint16Array<ArrayBuffer>;
  /** Indexes `terrain_types`. */
  terrain: Uint8Array<ArrayBuffer>;
  /** A mask of links: north 1, east 2, south 4, west 8. */
  road: Uint8Array<ArrayBuffer>;
  /** Indexes `road_kinds`. */
  road_kind: Uint8Array<ArrayBuffer>;
  /** A mask too. */
  river: Uint8Array<ArrayBuffer>;
  /** In sixteenths of a tile. */
  river_width: Uint8Array<ArrayBuffer>;
  moisture: Uint8Array<ArrayBuffer>;
  /** 65535 where there is none. */
  region: Uint16Array<ArrayBuffer>;
}

export interface Tile {
  elevation: number;
  terrain: Terrain;
  road: number;
  road_kind: RoadKind;
  river: number;
  river_width: number;
  moisture: number;
  walkable: boolean;
  /** Of stepping onto it. 0 if it is not walkable. */
  cost: number;
  region: number | null;
  owner: number | null;
  settlement: number | null;
}

export interface Path {
  /** Edge neighbour to edge neighbour, both ends included. */
  tiles: Pair[];
  cost: number;
}

export interface Fault extends Partial<Point> {
  rule: string;
  message: string;
}

export interface Picture {
  width: number;
  height: number;
  /** RGBA, as `ImageData` takes it. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

export interface PictureOptions {
  look?: "atlas" | "tiles";
  /** Pixels a tile. */
  scale?: number;
  crop?: Area;
  /** All but the grid are on by default. */
  show?: Partial<Record<"borders" | "labels" | "roads" | "rivers" | "legend" | "grid", boolean>>;
}

export interface DrawOptions extends PictureOptions {
  /** Shows the land, rivers and roads as they were after this many steps of `World.recording`. */
  steps?: number;
  /** With false, the tile art leaves the towns out. */
  settlements?: boolean;
}

export interface ExportOptions extends PictureOptions {
  /** The sides that a heightmap is resampled to. */
  heightSize?: { width: number; height: number };
  /** The world that a campaign began on. A `.realm` then holds no campaign, even if the world was opened with one. */
  beforeCampaign?: boolean;
}

export interface BattlefieldOptions {
  /** Where the attackers come from. */
  from?: Side;
  ambush?: boolean;
  /** Cells a side, from 32 to 256. */
  size?: number;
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
