// Made by scripts/describe from the C++ headers. Do not edit.
import type { Files, Pair, Point, Recipe, TileOrName } from "../types.js";

export type { TileArt, TimeLapse, HexMap } from "./calls.js";

/** What lies under any road or river. Also the index into World::terrain_types(), where the game's own types follow these. */
export type Terrain =
  | "grassland"
  | "forest"
  | "mountain"
  | "lake"
  | "sea"
  | "hills"
  | "steppe"
  | "desert"
  | "swamp"
  | "snow"
  | (string & {});

export interface Nation {
  id: number;
  name: string;
  capital: number;
  nomadic: boolean;
  color: string;
  /** The sound of its names, such as "fjord". */
  culture: string;
  properties?: Record<string, string>;
}

/** A ruin is a castle or a village that an edit or a war has razed. No world is generated with one. */
export type SettlementKind = "capital" | "castle" | "village" | "ruin";

export interface Settlement extends Point {
  id: number;
  kind: SettlementKind;
  name: string;
  nation: number;
  /** A capital and a ruin have none. */
  liege: number | null;
  /** The recipe chose its place or its nation, or an edit its nation. */
  pinned: boolean;
  properties?: Record<string, string>;
}

/** One of the game's own places, such as a dungeon. */
export interface Site extends Point {
  id: number;
  kind: string;
  name: string;
  pinned: boolean;
  properties?: Record<string, string>;
}

/** A named part of the landscape. */
export interface Feature extends Point {
  kind: "sea" | "bay" | "lake" | "range" | "island" | "forest" | "desert";
  name: string;
  /** Roughly, in tiles. 0 once an edit has removed it. */
  area: number;
  properties?: Record<string, string>;
}

export interface WorldData {
  format: "realmgen-world";
  version: number;
  hash: string;
  width: number;
  height: number;
  recipe: Recipe & { edition: number; preset: string; seed: string; settings: Record<string, number | string> };
  road_kinds: RoadKind[];
  spacing: Record<SettlementKind, number>;
  terrain_types: {
    name: Terrain;
    passable: boolean;
    cost: number;
    road_cost: number;
    base?: Terrain;
    color?: string;
  }[];
  extra_costs: { trail: number; ford: number };
  nations: Nation[];
  settlements: Settlement[];
  sites: Site[];
  regions: { id: number; seat: number; name: string; properties?: Record<string, string> }[];
  routes: { from: number; to: number; path: Pair[] }[];
  rivers: { name: string; path: Pair[]; properties?: Record<string, string> }[];
  features: Feature[];
  carved: [x: number, y: number, former: number][];
  concessions: { x?: number; y?: number; rule: string; reason: string }[];
}

export interface Troops {
  foot: number;
  archers: number;
  horse: number;
}

export type Mission =
  | "march"
  | "attack"
  | "raid"
  | "besiege"
  | "relieve"
  | "defend"
  | "patrol"
  | "escort"
  | "ambush"
  | "regroup"
  | "camp"
  | "trade";

/** A nation that a free warband has wronged, and that hunts it. */
export interface Feud {
  nation: number;
  /** The day on which it is forgotten. */
  until: number;
}

export type Role = "army" | "patrol" | "caravan" | "bandits" | "warband";

export interface Army extends Point {
  commander_name: string;
  skill: number;
  traits: Trait[];
  id: number;
  commander: number;
  /** None for a free warband, bandits or a caravan. */
  nation: number | null;
  bandits: boolean;
  /** It takes orders from the host alone. */
  controlled: boolean;
  troops: Troops;
  /** From 0 to 100. */
  morale: number;
  /** Days of food. */
  supplies: number;
  /** What pays it while it has no nation, or is a party. */
  purse: number;
  /** The edge neighbour that it is marching to, or `at`. */
  next: Pair;
  /** Thousandths of the way to `next`. */
  progress: number;
  mission: Mission | "none";
  target_settlement: number | null;
  target_army: number | null;
  /** It lies in ambush. */
  hidden: boolean;
  feuds: Feud[];
  role: Role;
  /** Of a caravan, whose nation answers for it, or of a patrol. */
  home: number | null;
  /** Of bandits. */
  lair: Pair | null;
  good: number | null;
  loads: number;
  /** Its troops by type. Types that it lacks are left out. */
  roster: Record<string, number>;
  /** It is a player's own: see Campaign::party(). */
  party: boolean;
}

export interface Relation {
  nations: [number, number];
  stance: "peace" | "war" | "alliance";
  /** The day on which the stance began. */
  since: number;
  /** No war can be declared before this day. */
  truce_until: number;
  /** For a war. */
  reason: string;
  /** Who declared the war. None if that was before the history began. */
  attacker: number | null;
  /** Whose offer of peace waits for an answer, and the day on which it lapses. */
  peace_offered_by: number | null;
  peace_offer_until: number;
  /** Such as "the Second Salt War". */
  war_name: string;
  /** Who married from one ruling house into the other. It keeps the peace for as long as the couple lives. */
  marriage: number | null;
  /** What comes with the offer of peace: gold for the one who offers, or from them if it is negative, and a seat that is to change hands. */
  peace_gold: number;
  peace_settlement: number | null;
  /** Whose offer of alliance waits for an answer. */
  alliance_offered_by: number | null;
}

/** Settlements take the whole `names` first, then a prefix joined to a suffix, and only then generated names. */
export interface WordLists {
  names?: string[];
  prefixes?: string[];
  suffixes?: string[];
}

/** The first describes nation 0, and so on. */
export interface NationRule {
  name?: string;
  /** Its name. */
  capital?: string;
  /** Once any rule sets this, only those that set it to true are nomadic. */
  nomadic?: boolean | null;
  color?: string | null;
  /** Of the capital. */
  at?: Pair | null;
  /** The sound of its generated names, such as "fjord". */
  culture?: string;
  words?: WordLists;
}

/** Counts toward the total of its kind. */
export interface SettlementRule {
  /** A castle or a village. */
  kind?: "castle" | "village";
  name?: string;
  nation?: number | null;
  at?: Pair | null;
}

export interface SiteRule {
  /** Any word. */
  kind: string;
  /** 1 if it has a name or a place. */
  count?: number;
  /** Empty for any that is passable. */
  terrain?: Terrain[];
  /** The least distance in tiles from its kind. A number is a hard rule. */
  spacing?: number | null;
  name?: string;
  at?: Pair | null;
}

export type ClimateKind = "any" | "cold" | "temperate" | "hot" | "dry" | "wet";

/** One of the game's own terrain types. Its base decides all that it leaves out. */
export interface TerrainTypeRule {
  name: string;
  base: Terrain;
  /** Off the road, from 1 to 250. Open grassland is 10. */
  cost?: number | null;
  passable?: boolean | null;
  color?: string | null;
  /** Of the land, or of the water that is its base, to spread it over. */
  percent?: number;
  /** Where it is spread. */
  climate?: ClimateKind;
}

/** A place is one of `settlement`, `nation`, `region`, `river`, `feature` and `site`. A brush is `radius`, with `at` or `path`. */
export type EditAction =
  | "rename"
  | "set_properties"
  | "move"
  | "found"
  | "raze"
  | "hand_over"
  | "recolor"
  | "found_nation"
  | "move_capital"
  | "claim"
  | "paint"
  | "raise"
  | "smooth"
  | "river"
  | "remove_river"
  | "add_terrain_type"
  | "road"
  | "cut_road";

/** It is refused if it sets a field that its action does not use. */
export interface Edit {
  edit: EditAction;
  settlement?: number | string;
  nation?: number | string;
  region?: number | string;
  river?: number | string;
  feature?: number | string;
  site?: number | string;
  name?: string;
  kind?: string;
  /** The name of one of the world's terrain types. */
  terrain?: string;
  at?: TileOrName;
  /** The brush goes straight from each tile to the next. */
  path?: TileOrName[];
  /** In tiles, from 0 to 256. */
  radius?: number;
  /** In the units of the elevation layer. */
  by?: number;
  from?: TileOrName;
  to?: TileOrName;
  via?: TileOrName[];
  color?: string;
  base?: Terrain;
  cost?: number;
  passable?: boolean;
  properties?: Record<string, string | number | boolean | null>;
}

export type Fate = "escaped" | "captured" | "killed";

export interface CommanderFate {
  /** The id of the army that they lead. */
  army: number;
  fate: Fate;
}

export type Side = "north" | "east" | "south" | "west";

/** Fields that its kind does not use are ignored. It is refused if two that it does use conflict. */
export interface Order {
  order:
    | Mission
    | "assault"
    | "join_nation"
    | "leave_nation"
    | "raise_army"
    | "declare_war"
    | "offer_peace"
    | "take_control"
    | "release_control"
    | "found_warband"
    | "spawn_bandits"
    | "grant"
    | "hand_over"
    | "claim_battles"
    | "release_battles"
    | "resolve_battle"
    | "refuse_peace"
    | "offer_terms"
    | "offer_alliance"
    | "steer"
    | "halt"
    | "place_army"
    | "recruit"
    | "dismiss"
    | "buy_food"
    | "buy_goods"
    | "sell_goods"
    | "ransom_prisoners"
    | "rest"
    | "accept_contract"
    | "abandon_contract"
    | "parley"
    | "pay_off"
    | "flee"
    | "ask_for_fief"
    | "found_nation"
    | "post_contract"
    | "complete_contract"
    | "cancel_contract";
  at?: Pair;
  troops?: Partial<Troops>;
  gold?: number;
  name?: string;
  result?: {
    attackers_won: boolean;
    attacker_losses?: Partial<Troops>;
    defender_losses?: Partial<Troops>;
    attacker_losses_by_type?: Record<string, number>;
    defender_losses_by_type?: Record<string, number>;
    prisoners?: number;
    loot?: number;
    fates?: CommanderFate[];
    withdrawal?: boolean;
  };
  nation?: number | string;
  army?: number | string;
  settlement?: number | string;
  target_nation?: number | string;
  target_army?: number | string;
  /** Troops by the name of their type, besides `troops`. */
  roster?: Record<string, number>;
  contract?: number | string;
  side?: Side;
  good?: number | string;
  loads?: number;
  days?: number;
  text?: string;
}

export interface Picture {
  width: number;
  height: number;
  /** Row by row, four bytes each: red, green, blue, and an alpha that is not premultiplied. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** Tile n is in column n % columns and row n / columns of the picture. Tile 0 is empty. */
export interface Tileset {
  picture: Picture;
  /** Pixels a side. */
  tile_size: number;
  columns: number;
}

/** The tiles that show an area. Draw the layers in order, each over the last. */
export interface TileGrid {
  width: number;
  height: number;
  /** Their names, such as "ground" or "roads". */
  layers: string[];
  /** Layer by layer, and each row by row: (x, y) of the area is at (layer * height + y) * width + x. */
  tiles: Uint16Array<ArrayBuffer>;
}

export type RoadKind = "none" | "trail" | "highway" | "ferry";

/** The views are valid for the life of the program. Fields that do not apply are empty, none or no_id. */
export interface CampaignEvent extends Partial<Point> {
  nations?: [actor: number | null, target: number | null];
  commander_name?: string;
  day: number;
  /** Such as "war_declared"; docs/campaign.md lists them. Later releases may add more. */
  type: string;
  /** A sentence. */
  text: string;
  commander?: number;
  army?: number;
  settlement?: number;
  mission?: Mission;
  /** Why a war was declared or a mission failed, in a word or two. */
  reason?: string;
  /** Of a siege, a battle or a peace. */
  outcome?: string;
  terms?: Record<string, number>;
  truce_until?: number;
  /** Whether a short chronicle would tell of it. Most marches and musterings are not. */
  notable: boolean;
  id?: number;
  /** The earlier event that brought this one about. That is always notable, so the history has it. */
  cause?: number;
  /** The foe, the bride, the rival or the one who is succeeded. */
  other_commander?: number;
  contract?: number;
}

/** The first two are metals, and the rest colours. A metal lies only on a colour, and a colour only on a metal. */
export type Tincture = "gold" | "silver" | "red" | "blue" | "green" | "black" | "purple";

/** The band or shape that lies across a shield. */
export type Ordinary = "none" | "chief" | "fess" | "pale" | "bend" | "chevron" | "cross" | "saltire";

/** The figure that a shield bears. */
export type Charge =
  "none" | "roundel" | "lozenge" | "star" | "crescent" | "tower" | "crown" | "sword" | "fish" | "heart" | "ring";

export interface Arms {
  field: Tincture;
  ordinary: Ordinary;
  ordinary_tincture: Tincture;
  /** Charges lie on the ordinary if `charges_on_ordinary`, and otherwise on the field. */
  charge: Charge;
  charge_tincture: Tincture;
  charge_count: number;
  charges_on_ordinary: boolean;
  /** As a herald says it: "Gules, a fess between three mullets or". */
  blazon: string;
}

export interface House {
  name: string;
  arms: Arms;
  /** The day. 0 for the houses that a campaign begins with. */
  founded: number;
}

/** A game replaces the table through the campaign's settings: see docs/trade.md. */
export interface Good {
  name: string;
  /** In pence a load, where stocks are as full as people want them. */
  price: number;
  /** Loads a month, for 1,000 people. */
  demand: number;
  food: boolean;
  /** Names of terrain types, or "river". */
  terrain: string[];
  /** The percentage of the places on such land that yield it. */
  abundance: number;
}

/** The members of Troops. */
export type TroopKind = "foot" | "archers" | "horse";

/** A game replaces the table through the campaign's settings: see docs/troops.md. */
export interface TroopType {
  name: string;
  /** It counts and fights as this. */
  base: TroopKind;
  /** As a percentage of a plain soldier of its base. */
  strength: number;
  /** In gold a month for 100 men, which is pence for one. */
  wage: number;
  /** In movement cost a day. An army keeps to its slowest. */
  speed: number;
  /** The least of the places where a party finds it. */
  hired_at: SettlementKind;
  /** Those that have it, such as "fjord". Empty for all. */
  cultures: string[];
  /** The least that a party needs there. */
  min_standing: number;
  /** The percentage of its base that nations raise as this. */
  share: number;
}

/** Two seats that caravans have lately travelled between, either way. */
export interface TradeRoute {
  /** The lower id. */
  from: number;
  to: number;
  /** The last cargo. */
  good: number | null;
  /** Carried lately. It fades by about half in a year. */
  loads: number;
  /** By war, a siege or robbers. */
  cut: boolean;
  path: Pair[];
}

export type Rank = "hired_sword" | "retainer" | "vassal" | "ruler";

/** What one lord thinks of a party, from -100 to 100. */
export interface LordStanding {
  lord: number;
  points: number;
}

export type ContractKind = "deliver" | "escort" | "clear_lair" | "hunt" | "scout" | "supply" | "serve" | "custom";

export interface Contract {
  id: number;
  kind: ContractKind;
  /** Where it is offered. */
  settlement: number;
  /** In gold, as soon as it is done. */
  pay: number;
  /** The day on which the offer lapses, or once it is taken, on which time is up. */
  expires: number;
  taken_by: number | null;
  /** A sentence or two. */
  text: string;
  /** That it allows, from when it is taken. */
  days: number;
  /** The least that a party needs at `settlement`. */
  min_standing: number;
  /** Whose goodwill it earns. */
  nation: number;
  /** Where the work leads, by the latest word. */
  goal: Pair | null;
  destination: number | null;
  target_army: number | null;
  /** The men that must be beaten. */
  foes: number;
  /** What is carried. It takes no room, and cannot be sold. */
  good: number | null;
  loads: number;
}

/** What a party has beyond its Army. */
export interface Party {
  army: number;
  rank: Rank;
  gold: number;
  /** In plain foot soldiers. */
  strength: number;
  /** Nobody more will join it. It grows with renown and skill. */
  max_men: number;
  /** In gold a month. */
  wages: number;
  /** The next. */
  pay_day: number;
  max_food_days: number;
  /** In movement cost a day. */
  speed: number;
  renown: number;
  /** In loads, by GoodId. */
  cargo: number[];
  /** It buys no more loads than this. */
  capacity: number;
  prisoners: number;
  captives: number[];
  fief: number | null;
  /** By NationId, from -100 to 100. */
  nation_standings: number[];
  /** Those who know it. */
  lord_standings: LordStanding[];
  /** That it has taken. */
  contracts: Contract[];
  contracts_completed: number;
}

export interface Volunteers {
  /** Of their troop type. */
  name: string;
  count: number;
  /** In pence a man. */
  price: number;
  /** The least that they ask. */
  min_standing: number;
}

export interface Rumor extends Partial<Point> {
  day: number;
  text: string;
  /** In the history. None for what is so now, such as a price or a hideout. */
  event: number | null;
}

/** What a settlement has for one party. */
export interface Services {
  /** Why its gates are shut. Empty if they are open. */
  refusal: string;
  /** The party is on its tile, or next to it. */
  in_reach: boolean;
  /** With its nation and its lord together. */
  standing: number;
  volunteers: Volunteers[];
  /** In pence, for a day of the whole party. */
  food_price: number;
  /** As many as the party can carry and pay for, and the place can spare. */
  food_days: number;
  /** In pence for the next load, by GoodId. 0 if there is none. */
  prices_to_buy: number[];
  /** Each load that is bought or sold moves the price of the next. */
  prices_to_sell: number[];
  /** In gold, for all of the party's prisoners and captives. */
  ransom: number;
  /** Only if it is open and in reach. */
  rumors: Rumor[];
}

/** How things stand between two armies, as the first sees it. */
export interface Encounter {
  hostile: boolean;
  /** Near enough to talk, or to pay. */
  in_reach: boolean;
  /** Its side's strength in percent of the other's: in their pending battle, or if it attacked now. */
  odds: number;
  /** In percent, that it wins. */
  chance: number;
  /** The gold for which the other leaves a party alone. */
  pay_off_gold: number | null;
  /** The men that a party loses if it flees from their pending battle. */
  rearguard: number | null;
}

export interface BattleSide {
  nation: number | null;
  /** The leading army first. */
  armies: number[];
  /** The settlement's garrison fights on this side. */
  garrison: boolean;
  /** All together. */
  troops: Troops;
  /** The same by type. */
  roster: Record<string, number>;
}

export interface Battle extends Point {
  kind: "field" | "ambush" | "assault" | "sally";
  /** The attackers' tile. */
  from: Pair;
  settlement: number | null;
  attackers: BattleSide;
  defenders: BattleSide;
  /** The attackers' strength in percent of the defenders', with ground, walls, morale and skill, and before luck. */
  odds: number;
  /** In percent, that the attackers win if the library settles it. */
  chance: number;
}

/** A rectangle of tiles. */
export interface Area extends Point {
  width: number;
  height: number;
}

/** What a nation or a party knows of an army that is not its own. */
export interface Sighting extends Point {
  army: number;
  troops: number;
  /** As Campaign::elapsed_hours() was then. */
  last_seen: number;
}

/** Its layers run row by row over `area`, and hold 0 or 1. */
export interface Sight {
  area: Area;
  /** An army on the tile would be seen now. */
  seen: Uint8Array<ArrayBuffer>;
  explored: Uint8Array<ArrayBuffer>;
  /** In order of id, anywhere on the map. Some were only heard of, or seen days ago. */
  armies: Sighting[];
}

/** How strong one nation was on one day. */
export interface PowerSample {
  day: number;
  nation: number;
  settlements: number;
  troops: number;
  treasury: number;
}

/** A settlement changed hands. Each village that passed with its seat has one of its own. */
export interface Transfer {
  day: number;
  settlement: number;
  from: number;
  to: number;
}

/** Each list is in order of time. */
export interface History {
  /** 0, unless the campaign went on from a save of realmgen 1.0, which kept no history. */
  first_day: number;
  /** The notable ones. */
  events: CampaignEvent[];
  /** Of each living nation, on the first day and on every thirtieth. */
  power: PowerSample[];
  transfers: Transfer[];
}

export interface Change {
  /** A sentence. */
  text: string;
  /** It was not asked for, but had to follow. */
  repair: boolean;
}

export interface EditReport {
  /** What was asked for comes first. */
  changes: Change[];
  /** It holds every tile whose layers, settlement or site changed, and has no width if none did. A change of owner or colour alone is not counted. */
  area: Area;
}

/** Row by row: the hex (x, y) is at y * width + x. */
export interface HexLayers {
  /** An index into the terrain types. */
  terrain: Uint8Array<ArrayBuffer>;
  elevation: Uint16Array<ArrayBuffer>;
  /** A mask of six links. */
  road: Uint8Array<ArrayBuffer>;
  /** The number of a RoadKind. */
  road_kind: Uint8Array<ArrayBuffer>;
  /** A mask too. */
  river: Uint8Array<ArrayBuffer>;
  /** In sixteenths of a tile. */
  river_width: Uint8Array<ArrayBuffer>;
  /** 65535 for none. */
  region: Uint16Array<ArrayBuffer>;
}

/** All that is known of one hex. */
export interface Hex {
  /** Into the terrain types. */
  terrain_index: number;
  elevation: number;
  road: number;
  road_kind: RoadKind;
  river: number;
  walkable: boolean;
  /** Of stepping onto it, as for one tile. 0 if it is not walkable. */
  cost: number;
  region: number | null;
  owner: number | null;
  settlement: number | null;
  site: number | null;
  /** The one that stands for it, as for its battlefield. */
  tile: Point;
}

export interface Path {
  /** Edge neighbour to edge neighbour, both ends included. */
  tiles: Pair[];
  /** The sum of Tile::cost over all tiles but the first. */
  cost: number;
}

/** All that a world knows of one tile. */
export interface Tile {
  elevation: number;
  terrain: Terrain;
  /** A mask of link_north and its kin. */
  road: number;
  road_kind: RoadKind;
  /** A mask too. */
  river: number;
  /** In sixteenths of a tile, from 1 to 16. 0 with no river. */
  river_width: number;
  /** From 0, parched, to 255. All 0 in a world with no climate. */
  moisture: number;
  walkable: boolean;
  /** Of stepping onto it. 0 if it is not walkable. */
  cost: number;
  region: number | null;
  owner: number | null;
  settlement: number | null;
}

export interface RecordedStep {
  /** Valid for the life of the program. */
  stage: string;
  kind: "elevation" | "terrain" | "river" | "settlement" | "route" | "opening" | "growth";
  id: number;
  runs: Int32Array<ArrayBuffer>;
}

export type LabelKind =
  | "capital"
  | "nation"
  | "castle"
  | "sea"
  | "range"
  | "site"
  | "village"
  | "bay"
  | "lake"
  | "island"
  | "desert"
  | "forest"
  | "river"
  | "ruin";

/** A name, and where it belongs on the map. */
export interface MapLabel extends Point {
  kind: LabelKind;
  /** Of the nation, settlement, site, feature or river. */
  id: number;
  text: string;
  /** Of what it names, in tiles: the breadth of an area or the length of a river. 0 for a place. */
  reach: number;
  /** Where two names want the same room, the higher gets it. */
  priority: number;
}

/** What an export with this ending holds. Each help is empty if there is no such export. */
export interface FileFormat {
  /** In lower case, with its dot. */
  ending: string;
  world_help: string;
  campaign_help: string;
  battlefield_help: string;
}

export interface Ruler {
  name: string;
  house: string;
  /** It and `crowned` are days. */
  born: number;
  crowned: number;
  /** Such as "Queen" or "Khan". */
  title: string;
  commander: number;
  heir: number | null;
}

/** A nation as it stands now. The world's nations come first; those born later follow. */
export interface Realm {
  id: number;
  at_war_with: number[];
  allied_with: number[];
  name: string;
  color: string;
  nomadic: boolean;
  alive: boolean;
  /** Its wars and armies take orders from the host alone. */
  controlled: boolean;
  capital: number | null;
  treasury: number;
  settlements: number;
  /** Its capital and castles. */
  seats: number;
  /** In armies and garrisons. */
  troops: number;
  /** Men who can be called up. */
  levy: number;
  /** Last month's gold, before the troops were paid. */
  income: number;
  properties?: Record<string, string>;
  /** None if it has fallen, or dynasties are switched off. */
  ruler: Ruler | null;
  /** Who gets its tribute. */
  overlord: number | null;
  /** It is also its overlord's ally, and starts no war. */
  vassal: boolean;
  /** The part of `income` that caravans paid. */
  tolls: number;
}

/** A settlement as it stands now. A ruin has no liege, and its nation is that of the land around it. */
export interface Holding {
  nation: number;
  liege: number | null;
  garrison: Troops;
  /** From 0 to 100. Raids lower it. */
  prosperity: number;
  /** Days that a seat can last under siege. */
  stores: number;
  besieger: number | null;
  /** Of a seat. That of a capital is the ruler. */
  lord: number | null;
  population: number;
  /** The percentage of its people that went without food last month. */
  hunger: number;
  /** In loads, by GoodId. */
  stocks: number[];
  /** In pence a load, by GoodId. */
  prices: number[];
}

/** Each comment gives what it means in a commander, and then in a ruler. */
export type Trait = "bold" | "cautious" | "cunning" | "greedy" | "engineer" | "swift" | "inspiring" | "cruel";

/** Anyone with a name: a captain, a lord, a ruler and their kin, a merchant or an outlaw. */
export interface Commander {
  name: string;
  nation: number | null;
  status: "leading" | "waiting" | "captive" | "dead";
  captor: number | null;
  traits: Trait[];
  /** From 1 to 10. */
  skill: number;
  house: number | null;
  /** The day, which is negative before the campaign's start. */
  born: number;
  female: boolean;
  /** The one whose house this is. */
  parent: number | null;
  spouse: number | null;
  /** Of a lord or a ruler. */
  seat: number | null;
  /** Of a lord, from 0 to 100. */
  loyalty: number;
  /** Of a captive whom no nation has taken. */
  captor_army: number | null;
}

export interface Preset {
  name: string;
  help: string;
}

export interface Progress {
  /** Empty once all are done. Valid for the life of the program. */
  next_stage: string;
  stages_done: number;
  stage_count: number;
  /** Every stage has run, or one has failed. */
  done: boolean;
}

export interface Fault extends Partial<Point> {
  /** The guarantee that is broken, such as "reachable". */
  rule: string;
  /** A sentence that names what is wrong and where. */
  message: string;
}

export type HexTop = "pointy" | "flat";

/** Of these, a battlefield takes `scale`, `height_size`, `tileset`, `hex` and `hex_top`. */
export interface ExportOptions extends PictureOptions {
  /** The sides that a heightmap is resampled to. */
  heightSize?: { width: number; height: number };
  /** The world that a campaign began on. A .realm then holds no campaign, even if the world was opened with one. */
  beforeCampaign?: boolean;
  /** For a Tiled map in your own art: the name of the TOML file among `inputs` that describes it. */
  tileset?: string;
}

export interface DrawOptions extends PictureOptions {
  /** Shows the land, rivers and roads as they were after this many steps of the world's recording. */
  steps?: number;
  /** With false, the tile art leaves the towns out. */
  townArt?: boolean;
  /** Adds the symbols, names, legend, grid and armies that a .png has. Such pictures do not fit together. */
  annotated?: boolean;
}

/** Only `size` changes the ground. */
export interface BattlefieldOptions {
  /** Where the attackers come from. Without it, the side of a road or gate, or else of open land. */
  from?: Side;
  ambush?: boolean;
  /** Cells a side, from 32 to 256. Without it, the world's setting battlefield.size. */
  size?: number;
}

export interface HexOptions {
  /** From the middle of a hex to that of the next, from 1 to 256. Of a battlefield, cells. */
  tiles?: number;
  top?: HexTop;
}

export interface PictureOptions {
  look?: "atlas" | "tiles" | "hexcrawl" | "ink";
  /** Pixels a tile, from 0.05 to 128. Without it, the longer side has about 2,000 pixels. */
  scale?: number;
  /** Without it, the whole map. */
  crop?: Area;
  show?: Partial<Record<"borders" | "labels" | "roads" | "rivers" | "legend" | "grid" | "sites", boolean>>;
  /** Tiles a hex. Atlas and ink gain a numbered grid, and the others are drawn on hexes. It needs `annotated`. */
  hex?: number;
  /** Without it, pointy. */
  hexTop?: HexTop;
  /** A built-in style, such as "black-and-white", or the name of a TOML file among `inputs`. It may set the look. */
  style?: string;
  /** Among `inputs`, for the letters that the style's fonts lack. */
  fonts?: string[];
  /** The files that the options name, and those that they name in turn. */
  inputs?: Files;
  /** A players' copy of a campaign, with only what this party has explored. */
  exploredBy?: number;
  /** For large pictures and files, up to 256. The result is the same. */
  threads?: number;
}

/** Row by row: the tile (x, y) is at `y * width + x`. */
export interface Layers {
  elevation: Uint16Array<ArrayBuffer>;
  terrain: Uint8Array<ArrayBuffer>;
  road: Uint8Array<ArrayBuffer>;
  road_kind: Uint8Array<ArrayBuffer>;
  river: Uint8Array<ArrayBuffer>;
  river_width: Uint8Array<ArrayBuffer>;
  moisture: Uint8Array<ArrayBuffer>;
  region: Uint16Array<ArrayBuffer>;
}
