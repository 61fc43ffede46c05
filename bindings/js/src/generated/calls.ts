// Made by scripts/describe from the C++ headers. Do not edit.
import { type Call, isAbsent } from "../call.js";
import type { Engine } from "../engine.js";
import { present, type Reader, wordAt } from "../reader.js";
import { Resource } from "../resource.js";
import type { Pair, Point } from "../types.js";
import type {
  Terrain,
  Troops,
  Picture,
  Tileset,
  TileGrid,
  House,
  Good,
  TroopType,
  TradeRoute,
  Contract,
  Party,
  Services,
  Encounter,
  Battle,
  Area,
  Sight,
  EditReport,
  HexLayers,
  Hex,
  Path,
  MapLabel,
  FileFormat,
  Fault,
  ExportOptions,
  DrawOptions,
  BattlefieldOptions,
  HexOptions,
} from "./types.js";
import type { World } from "../world.js";
import type { Campaign } from "../campaign.js";
import type { Battlefield } from "../battlefield.js";
import type { Editor } from "../editor.js";

const labelKindWords = [
  "capital",
  "nation",
  "castle",
  "sea",
  "range",
  "site",
  "village",
  "bay",
  "lake",
  "island",
  "desert",
  "forest",
  "river",
  "ruin",
] as const;

const engagementWords = ["open", "ambush", "siege", "boarding"] as const;

const contractKindWords = ["deliver", "escort", "clear_lair", "hunt", "scout", "supply", "serve", "custom"] as const;

const traitWords = ["bold", "cautious", "cunning", "greedy", "engineer", "swift", "inspiring", "cruel"] as const;

const commanderStatusWords = ["leading", "waiting", "captive", "dead"] as const;

const missionWords = [
  "none",
  "march",
  "attack",
  "raid",
  "besiege",
  "relieve",
  "defend",
  "patrol",
  "escort",
  "ambush",
  "regroup",
  "camp",
  "trade",
] as const;

const roleWords = ["army", "patrol", "caravan", "bandits", "warband"] as const;

const stanceWords = ["peace", "war", "alliance"] as const;

const battleKindWords = ["field", "ambush", "assault", "sally"] as const;

const tinctureWords = ["gold", "silver", "red", "blue", "green", "black", "purple"] as const;

const ordinaryWords = ["none", "chief", "fess", "pale", "bend", "chevron", "cross", "saltire"] as const;

const chargeWords = [
  "none",
  "roundel",
  "lozenge",
  "star",
  "crescent",
  "tower",
  "crown",
  "sword",
  "fish",
  "heart",
  "ring",
] as const;

const hexTopWords = ["pointy", "flat"] as const;

const terrainWords = [
  "grassland",
  "forest",
  "mountain",
  "lake",
  "sea",
  "hills",
  "steppe",
  "desert",
  "swamp",
  "snow",
] as const;

const settlementKindWords = ["capital", "castle", "village", "ruin"] as const;

const rankWords = ["hired_sword", "retainer", "vassal", "ruler"] as const;

const lookWords = ["atlas", "tiles", "hexcrawl", "ink"] as const;

const sideWords = ["north", "east", "south", "west"] as const;

const stepKindWords = ["elevation", "terrain", "river", "settlement", "route", "opening", "growth"] as const;

const troopKindWords = ["foot", "archers", "horse"] as const;

const roadKindWords = ["none", "trail", "highway", "ferry"] as const;

/** @internal */
export const layerArrays = {
  elevation: Uint16Array,
  terrain: Uint8Array,
  road: Uint8Array,
  road_kind: Uint8Array,
  river: Uint8Array,
  river_width: Uint8Array,
  moisture: Uint8Array,
  region: Uint16Array,
};

function readPicture(read: Reader) {
  return { width: read.int(), height: read.int(), pixels: read.pixels() };
}

function readTileset(read: Reader) {
  return { picture: read.follow((item) => readPicture(item)), tile_size: read.int(), columns: read.int() };
}

function readTileGrid(read: Reader) {
  return { width: read.int(), height: read.int(), layers: read.list((item) => item.text()), tiles: read.shorts() };
}

function readBattlefieldInfo(read: Reader) {
  return {
    hash: read.hash(),
    width: read.int(),
    height: read.int(),
    elevation: read.pointer(),
    terrain: read.pointer(),
    road: read.pointer(),
    river: read.pointer(),
    attackers: read.list((item) => item.pair()),
    defenders: read.list((item) => item.pair()),
    tile: read.pair(),
    biome: wordAt(terrainWords, read.int()),
    from: wordAt(sideWords, read.int()),
    engagement: wordAt(engagementWords, read.int()),
    structures: read.int(),
    livery: read.maybe((item) => item.color()),
    ground_color: read.maybe((item) => item.color()),
  };
}

function readEvent(read: Reader) {
  return {
    type: read.text(),
    text: read.text(),
    ...present("reason", read.text()),
    ...present("outcome", read.text()),
    ...present("terms", read.pairs()),
    day: read.int(),
    notable: read.flag(),
    ...read.nations(),
    ...present("commander", read.id()),
    ...present("army", read.id()),
    ...present("settlement", read.id()),
    ...read.place(),
    ...present(
      "truce_until",
      read.maybe((item) => item.int()),
    ),
    ...present("mission", wordAt(missionWords, read.int())),
    ...present("id", read.id()),
    ...present("cause", read.id()),
    ...present("other_commander", read.id()),
    ...present("contract", read.id()),
  };
}

function readArms(read: Reader) {
  return {
    field: wordAt(tinctureWords, read.int()),
    ordinary: wordAt(ordinaryWords, read.int()),
    ordinary_tincture: wordAt(tinctureWords, read.int()),
    charge: wordAt(chargeWords, read.int()),
    charge_tincture: wordAt(tinctureWords, read.int()),
    charge_count: read.int(),
    charges_on_ordinary: read.flag(),
    blazon: read.text(),
  };
}

function readHouse(read: Reader) {
  return { name: read.text(), arms: read.follow((item) => readArms(item)), founded: read.int() };
}

function readGood(read: Reader) {
  return {
    name: read.text(),
    price: read.int(),
    demand: read.int(),
    food: read.flag(),
    terrain: read.list((item) => item.text()),
    abundance: read.int(),
  };
}

function readTroopType(read: Reader) {
  return {
    name: read.text(),
    base: wordAt(troopKindWords, read.int()),
    strength: read.int(),
    wage: read.int(),
    speed: read.int(),
    hired_at: wordAt(settlementKindWords, read.int()),
    cultures: read.list((item) => item.text()),
    min_standing: read.int(),
    share: read.int(),
  };
}

function readTradeRoute(read: Reader) {
  return {
    from: read.int(),
    to: read.int(),
    good: read.id(),
    loads: read.int(),
    cut: read.flag(),
    path: read.list((item) => item.pair()),
  };
}

function readLordStanding(read: Reader) {
  return { lord: read.int(), points: read.int() };
}

function readContract(read: Reader) {
  return {
    id: read.int(),
    kind: wordAt(contractKindWords, read.int()),
    settlement: read.int(),
    pay: read.int(),
    expires: read.int(),
    taken_by: read.id(),
    text: read.text(),
    days: read.int(),
    min_standing: read.int(),
    nation: read.int(),
    goal: read.maybePoint(),
    destination: read.id(),
    target_army: read.id(),
    foes: read.int(),
    good: read.id(),
    loads: read.int(),
  };
}

function readParty(read: Reader) {
  return {
    army: read.int(),
    rank: wordAt(rankWords, read.int()),
    gold: read.long(),
    strength: read.int(),
    max_men: read.int(),
    wages: read.int(),
    pay_day: read.int(),
    max_food_days: read.int(),
    speed: read.int(),
    renown: read.int(),
    cargo: read.list((item) => item.int()),
    capacity: read.int(),
    prisoners: read.int(),
    captives: read.list((item) => item.int()),
    fief: read.id(),
    nation_standings: read.list((item) => item.int()),
    lord_standings: read.list((item) => item.follow((item2) => readLordStanding(item2))),
    contracts: read.list((item) => item.follow((item2) => readContract(item2))),
    contracts_completed: read.int(),
  };
}

function readVolunteers(read: Reader) {
  return { name: read.text(), count: read.int(), price: read.int(), min_standing: read.int() };
}

function readRumor(read: Reader) {
  return { day: read.int(), text: read.text(), event: read.id(), ...read.place() };
}

function readServices(read: Reader) {
  return {
    refusal: read.text(),
    in_reach: read.flag(),
    standing: read.int(),
    volunteers: read.list((item) => item.follow((item2) => readVolunteers(item2))),
    food_price: read.int(),
    food_days: read.int(),
    prices_to_buy: read.list((item) => item.int()),
    prices_to_sell: read.list((item) => item.int()),
    ransom: read.int(),
    rumors: read.list((item) => item.follow((item2) => readRumor(item2))),
  };
}

function readEncounter(read: Reader) {
  return {
    hostile: read.flag(),
    in_reach: read.flag(),
    odds: read.int(),
    chance: read.int(),
    pay_off_gold: read.maybe((item) => item.int()),
    rearguard: read.maybe((item) => item.int()),
  };
}

function readTroops(read: Reader) {
  return { foot: read.int(), archers: read.int(), horse: read.int() };
}

function readBattleSide(read: Reader) {
  return {
    armies: read.list((item) => item.int()),
    nation: read.id(),
    garrison: read.flag(),
    troops: readTroops(read),
    roster: read.roster(),
  };
}

function readBattle(read: Reader) {
  return {
    attackers: read.follow((item) => readBattleSide(item)),
    defenders: read.follow((item) => readBattleSide(item)),
    kind: wordAt(battleKindWords, read.int()),
    ...read.point(),
    from: read.pair(),
    settlement: read.id(),
    odds: read.int(),
    chance: read.int(),
  };
}

function readArea(read: Reader) {
  return { ...read.point(), width: read.int(), height: read.int() };
}

function readSighting(read: Reader) {
  return { army: read.int(), ...read.point(), troops: read.int(), last_seen: read.int() };
}

function readSight(read: Reader) {
  return {
    area: readArea(read),
    seen: read.bytes(),
    explored: read.bytes(),
    armies: read.list((item) => item.follow((item2) => readSighting(item2))),
  };
}

function readPowerSample(read: Reader) {
  return { day: read.int(), nation: read.int(), settlements: read.int(), troops: read.long(), treasury: read.long() };
}

function readTransfer(read: Reader) {
  return { day: read.int(), settlement: read.int(), from: read.int(), to: read.int() };
}

function readHistory(read: Reader) {
  return {
    first_day: read.int(),
    events: read.list((item) => item.follow((item2) => readEvent(item2))),
    power: read.list((item) => item.follow((item2) => readPowerSample(item2))),
    transfers: read.list((item) => item.follow((item2) => readTransfer(item2))),
  };
}

function readChange(read: Reader) {
  return { text: read.text(), repair: read.flag() };
}

function readEditReport(read: Reader) {
  return { changes: read.list((item) => item.follow((item2) => readChange(item2))), area: readArea(read) };
}

function readHexLayers(read: Reader) {
  return {
    terrain: read.bytes(),
    elevation: read.shorts(),
    road: read.bytes(),
    road_kind: read.bytes(),
    river: read.bytes(),
    river_width: read.bytes(),
    region: read.shorts(),
  };
}

function readTerrainType(read: Reader) {
  return {
    name: read.text(),
    passable: read.flag(),
    cost: read.int(),
    road_cost: read.int(),
    ...present(
      "base",
      read.maybe((item) => wordAt(terrainWords, item.int())),
    ),
    ...present(
      "color",
      read.maybe((item) => item.color()),
    ),
  };
}

function readHex(read: Reader) {
  return {
    terrain_index: read.int(),
    elevation: read.int(),
    road: read.int(),
    road_kind: wordAt(roadKindWords, read.int()),
    river: read.int(),
    walkable: read.flag(),
    cost: read.int(),
    region: read.maybe((item) => item.int()),
    owner: read.maybe((item) => item.int()),
    settlement: read.maybe((item) => item.int()),
    site: read.maybe((item) => item.int()),
    tile: read.point(),
  };
}

function readPath(read: Reader) {
  return { tiles: read.list((item) => item.pair()), cost: read.int() };
}

function readTile(read: Reader) {
  read.pointer();
  return {
    elevation: read.int(),
    terrain: read.int(),
    road: read.int(),
    road_kind: wordAt(roadKindWords, read.int()),
    river: read.int(),
    river_width: read.int(),
    moisture: read.int(),
    walkable: read.flag(),
    cost: read.int(),
    region: read.maybe((item) => item.int()),
    owner: read.maybe((item) => item.int()),
    settlement: read.maybe((item) => item.int()),
  };
}

function readWorldInfo(read: Reader) {
  return {
    width: read.int(),
    height: read.int(),
    elevation: read.pointer(),
    terrain: read.pointer(),
    road: read.pointer(),
    road_kind: read.pointer(),
    river: read.pointer(),
    river_width: read.pointer(),
    moisture: read.pointer(),
    region: read.pointer(),
    terrain_types: read.int(),
    nations: read.int(),
    settlements: read.int(),
    sites: read.int(),
    regions: read.int(),
    routes: read.int(),
    rivers: read.int(),
    features: read.int(),
    carved: read.int(),
    concessions: read.int(),
    trail_cost: read.int(),
    ford_cost: read.int(),
    capital_spacing: read.int(),
    castle_spacing: read.int(),
    village_spacing: read.int(),
    holds_campaign: read.flag(),
    host_data: read.bytes(),
    recording: read.int(),
  };
}

function readRecordedStep(read: Reader) {
  return { stage: read.text(), kind: wordAt(stepKindWords, read.int()), id: read.int(), runs: read.runs() };
}

function readMapLabel(read: Reader) {
  return {
    kind: wordAt(labelKindWords, read.int()),
    id: read.int(),
    text: read.text(),
    ...read.point(),
    reach: read.int(),
    priority: read.int(),
  };
}

function readFileFormat(read: Reader) {
  return { ending: read.text(), world_help: read.text(), campaign_help: read.text(), battlefield_help: read.text() };
}

function readCampaignInfo(read: Reader) {
  return {
    elapsed_hours: read.int(),
    day: read.int(),
    realm_count: read.int(),
    holding_count: read.int(),
    commander_count: read.int(),
    army_count: read.int(),
    pending_battle: read.followOrNone((item) => readBattle(item)),
    width: read.int(),
    height: read.int(),
  };
}

function readRuler(read: Reader) {
  return {
    name: read.text(),
    house: read.text(),
    born: read.int(),
    crowned: read.int(),
    title: read.text(),
    commander: read.int(),
    heir: read.id(),
  };
}

function readRealm(read: Reader) {
  return {
    treasury: read.long(),
    troops: read.long(),
    name: read.text(),
    color: read.color(),
    nomadic: read.flag(),
    alive: read.flag(),
    controlled: read.flag(),
    capital: read.id(),
    settlements: read.int(),
    seats: read.int(),
    sighting_count: read.int(),
    levy: read.int(),
    income: read.int(),
    ...present("properties", read.properties()),
    ruler: read.followOrNone((item) => readRuler(item)),
    overlord: read.id(),
    vassal: read.flag(),
    tolls: read.int(),
  };
}

function readHolding(read: Reader) {
  return {
    nation: read.int(),
    liege: read.id(),
    garrison: readTroops(read),
    prosperity: read.int(),
    stores: read.int(),
    besieger: read.id(),
    lord: read.id(),
    population: read.int(),
    hunger: read.int(),
    stocks: read.list((item) => item.int()),
    prices: read.list((item) => item.int()),
  };
}

function readCommander(read: Reader) {
  return {
    name: read.text(),
    traits: read.list((item) => wordAt(traitWords, item.byte())),
    nation: read.id(),
    status: wordAt(commanderStatusWords, read.int()),
    captor: read.id(),
    skill: read.int(),
    house: read.id(),
    born: read.int(),
    female: read.flag(),
    parent: read.id(),
    spouse: read.id(),
    seat: read.id(),
    loyalty: read.int(),
    captor_army: read.id(),
  };
}

function readFeud(read: Reader) {
  return { nation: read.int(), until: read.int() };
}

function readArmy(read: Reader) {
  return {
    purse: read.long(),
    id: read.int(),
    commander: read.int(),
    nation: read.id(),
    bandits: read.flag(),
    controlled: read.flag(),
    troops: readTroops(read),
    morale: read.int(),
    supplies: read.int(),
    ...read.point(),
    next: read.pair(),
    progress: read.int(),
    mission: wordAt(missionWords, read.int()),
    target_settlement: read.id(),
    target_army: read.id(),
    hidden: read.flag(),
    feuds: read.list((item) => item.follow((item2) => readFeud(item2))),
    role: wordAt(roleWords, read.int()),
    home: read.id(),
    lair: read.maybePoint(),
    good: read.id(),
    loads: read.int(),
    roster: read.roster(),
    party: read.flag(),
  };
}

function readRelation(read: Reader) {
  return {
    reason: read.text(),
    stance: wordAt(stanceWords, read.int()),
    since: read.int(),
    truce_until: read.int(),
    attacker: read.id(),
    peace_offered_by: read.id(),
    peace_offer_until: read.int(),
    war_name: read.text(),
    marriage: read.id(),
    peace_gold: read.int(),
    peace_settlement: read.id(),
    alliance_offered_by: read.id(),
  };
}

function readLibraryInfo(read: Reader) {
  return {
    version: read.text(),
    latest_edition: read.int(),
    preset_count: read.int(),
    setting_count: read.int(),
    campaign_setting_count: read.int(),
    field_terrain_type_count: read.int(),
  };
}

function readPreset(read: Reader) {
  return { name: read.text(), help: read.text() };
}

function readProgress(read: Reader) {
  return { next_stage: read.text(), stages_done: read.int(), stage_count: read.int(), done: read.flag() };
}

function readFault(read: Reader) {
  return { rule: read.text(), message: read.text(), ...read.place() };
}

function writeOverlays(
  call: Call,
  form: Partial<Record<"borders" | "labels" | "roads" | "rivers" | "legend" | "grid" | "sites", boolean>>,
): number {
  call.only(form, ["borders", "labels", "roads", "rivers", "legend", "grid", "sites"]);
  return call.form("iiiiiii", [
    call.flag(form.borders ?? true, "borders"),
    call.flag(form.labels ?? true, "labels"),
    call.flag(form.roads ?? true, "roads"),
    call.flag(form.rivers ?? true, "rivers"),
    call.flag(form.legend ?? true, "legend"),
    call.flag(form.grid ?? false, "grid"),
    call.flag(form.sites ?? true, "sites"),
  ]);
}

function writeExportOptions(call: Call, form: ExportOptions): number {
  call.only(form, [
    "look",
    "scale",
    "crop",
    "show",
    "heightSize",
    "beforeCampaign",
    "tileset",
    "inputs",
    "hex",
    "hexTop",
    "style",
    "fonts",
    "exploredBy",
    "threads",
  ]);
  return call.form("idPPPiPPNiiPPNii", [
    call.word(form.look ?? "atlas", "look", lookWords),
    isAbsent(form.scale) ? -1 : call.some(call.real(form.scale, "scale"), "scale"),
    isAbsent(form.crop)
      ? call.nothing()
      : call.pack("iiii", [
          call.int(form.crop.x, "x"),
          call.int(form.crop.y, "y"),
          call.int(form.crop.width, "width"),
          call.int(form.crop.height, "height"),
        ]),
    isAbsent(form.show) ? call.nothing() : writeOverlays(call, form.show),
    isAbsent(form.heightSize)
      ? call.nothing()
      : call.pack("ii", [call.int(form.heightSize.width, "width"), call.int(form.heightSize.height, "height")]),
    call.flag(form.beforeCampaign ?? false, "before_campaign"),
    call.text(form.tileset, "tileset"),
    call.array("PPN", call.files(form.inputs, "inputs"), "inputs", (each) => [
      call.text(each.name, "name"),
      call.bytes(each.bytes, "bytes"),
      call.count(each.bytes),
    ]),
    call.count(call.files(form.inputs, "inputs")),
    isAbsent(form.hex) ? -1 : call.some(call.int(form.hex, "hex"), "hex"),
    isAbsent(form.hexTop) ? -1 : call.some(call.word(form.hexTop, "hex_top", hexTopWords), "hex_top"),
    call.text(form.style, "style"),
    call.array("P", form.fonts, "fonts", (each) => [call.text(each, "fonts")]),
    call.count(form.fonts),
    isAbsent(form.exploredBy) ? -1 : call.some(call.int(form.exploredBy, "explored_by"), "explored_by"),
    call.int(form.threads ?? 1, "threads"),
  ]);
}

function writeDrawOptions(call: Call, form: DrawOptions): number {
  call.only(form, [
    "look",
    "scale",
    "crop",
    "show",
    "steps",
    "townArt",
    "annotated",
    "hex",
    "hexTop",
    "style",
    "fonts",
    "inputs",
    "exploredBy",
    "threads",
  ]);
  return call.form("idPPiiiiiPPNPNii", [
    call.word(form.look ?? "atlas", "look", lookWords),
    isAbsent(form.scale) ? -1 : call.some(call.real(form.scale, "scale"), "scale"),
    isAbsent(form.crop)
      ? call.nothing()
      : call.pack("iiii", [
          call.int(form.crop.x, "x"),
          call.int(form.crop.y, "y"),
          call.int(form.crop.width, "width"),
          call.int(form.crop.height, "height"),
        ]),
    isAbsent(form.show) ? call.nothing() : writeOverlays(call, form.show),
    isAbsent(form.steps) ? -1 : call.some(call.int(form.steps, "steps"), "steps"),
    call.flag(form.townArt ?? true, "town_art"),
    call.flag(form.annotated ?? false, "annotated"),
    isAbsent(form.hex) ? -1 : call.some(call.int(form.hex, "hex"), "hex"),
    isAbsent(form.hexTop) ? -1 : call.some(call.word(form.hexTop, "hex_top", hexTopWords), "hex_top"),
    call.text(form.style, "style"),
    call.array("P", form.fonts, "fonts", (each) => [call.text(each, "fonts")]),
    call.count(form.fonts),
    call.array("PPN", call.files(form.inputs, "inputs"), "inputs", (each) => [
      call.text(each.name, "name"),
      call.bytes(each.bytes, "bytes"),
      call.count(each.bytes),
    ]),
    call.count(call.files(form.inputs, "inputs")),
    isAbsent(form.exploredBy) ? -1 : call.some(call.int(form.exploredBy, "explored_by"), "explored_by"),
    call.int(form.threads ?? 1, "threads"),
  ]);
}

function writeBattlefieldOptions(call: Call, form: BattlefieldOptions): number {
  call.only(form, ["from", "ambush", "size"]);
  return call.form("iiii", [
    isAbsent(form.from) ? -1 : call.some(call.word(form.from, "from", sideWords), "from"),
    call.flag(form.ambush ?? false, "ambush"),
    isAbsent(form.size) ? -1 : call.some(call.int(form.size, "size"), "size"),
    0,
  ]);
}

function writeHexOptions(call: Call, form: HexOptions): number {
  call.only(form, ["tiles", "top"]);
  return call.form("ii", [call.int(form.tiles ?? 4, "tiles"), call.word(form.top ?? "pointy", "top", hexTopWords)]);
}

export abstract class LibraryCalls {
  /** @internal */
  abstract readonly engine: Engine;

  /** @internal */
  callPainter() {
    return this.engine.run((call) => {
      const read = call.invoke("painter_new", call.out(0));
      return new PainterHandle(this.engine, read.pointer());
    });
  }

  /** The first whose ending matches a name is the one that is used. */
  fileFormats(): FileFormat[] {
    return this.engine.run((call) => {
      const read = call.invoke("file_formats", call.out(0), call.out(1));
      call.own();
      return read.list((item) => item.follow((item2) => readFileFormat(item2)));
    });
  }

  /** @internal */
  callReadRecipe(bytes: Uint8Array, name = "recipe.toml") {
    return this.engine.run((call) => {
      const read = call.invoke(
        "read_recipe",
        call.bytes(call.given(bytes, "bytes"), "bytes"),
        call.count(call.given(bytes, "bytes")),
        call.text(name, "name"),
        call.out(0),
      );
      return new RecipeHandle(this.engine, read.pointer());
    });
  }

  /** @internal */
  callReadWorld(bytes: Uint8Array, name = "world.realm") {
    return this.engine.run((call) => {
      const read = call.invoke(
        "read_world",
        call.bytes(call.given(bytes, "bytes"), "bytes"),
        call.count(call.given(bytes, "bytes")),
        call.text(name, "name"),
        call.out(0),
      );
      return new this.engine.classes.World(this.engine, read.pointer());
    });
  }

  /** The symbol that the atlas has for a kind of site, from 12 to 1024 pixels a side. Around it is transparent. */
  drawSiteSymbol(kind: string, size: number): Picture {
    return this.engine.run((call) => {
      const read = call.invoke(
        "draw_site_symbol",
        call.text(call.given(kind, "kind"), "kind"),
        call.int(size, "size"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readPicture(item));
    });
  }

  /** @internal */
  callGetInfo() {
    return this.engine.run((call) => {
      const read = call.invoke("get_info", call.out(0));
      return read.follow((item) => readLibraryInfo(item));
    });
  }

  /** @internal */
  callGetPreset(index: number) {
    return this.engine.run((call) => {
      const read = call.invoke("get_preset", call.int(index, "index"), call.out(0));
      return read.follow((item) => readPreset(item));
    });
  }

  /** @internal */
  callRecipeFromJson(json: string) {
    return this.engine.run((call) => {
      const read = call.invoke("recipe_from_json", call.text(call.given(json, "json"), "json"), call.out(0));
      return new RecipeHandle(this.engine, read.pointer());
    });
  }

  /** @internal */
  callCampaignSettingsJson() {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_settings_json", call.out(0));
      call.own();
      return read.text();
    });
  }

  /** @internal */
  callRecipe() {
    return this.engine.run((call) => {
      const read = call.invoke("recipe_new", call.out(0));
      return new RecipeHandle(this.engine, read.pointer());
    });
  }
}

/** The art of one map. It never changes, copies are cheap, and any number of threads may read one. */
export class TileArt extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "TileArt", "tile_art_free");
  }

  tileset(): Tileset {
    return this.engine.run((call) => {
      const read = call.invoke("tile_art_tileset", call.handle(this, "TileArt", "tile_art"), call.out(0));
      call.own();
      return read.follow((item) => readTileset(item));
    });
  }

  /** Refuses an area that is empty or reaches off the map. */
  tiles(area: Area): TileGrid {
    return this.engine.run((call) => {
      const read = call.invoke(
        "tile_art_tiles",
        call.handle(this, "TileArt", "tile_art"),
        call.pack("iiii", [
          call.int(call.given(area, "area").x, "x"),
          call.int(call.given(area, "area").y, "y"),
          call.int(call.given(area, "area").width, "width"),
          call.int(call.given(area, "area").height, "height"),
        ]),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readTileGrid(item));
    });
  }

  /** The same tiles as pixels, at from 0.05 to 128 pixels a tile. */
  draw(area: Area, scale: number): Picture {
    return this.engine.run((call) => {
      const read = call.invoke(
        "tile_art_draw",
        call.handle(this, "TileArt", "tile_art"),
        call.pack("iiii", [
          call.int(call.given(area, "area").x, "x"),
          call.int(call.given(area, "area").y, "y"),
          call.int(call.given(area, "area").width, "width"),
          call.int(call.given(area, "area").height, "height"),
        ]),
        call.real(scale, "scale"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readPicture(item));
    });
  }
}

/** Layers run row by row. A field's outermost cells are the same ground as its neighbour's, so stitch them with an overlap of one cell. */
export abstract class BattlefieldCalls extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "Battlefield", "battlefield_free");
  }

  /** @internal */
  callGetInfo() {
    return this.engine.run((call) => {
      const read = call.invoke("battlefield_get_info", call.handle(this, "Battlefield", "battlefield"), call.out(0));
      return read.follow((item) => readBattlefieldInfo(item));
    });
  }

  /** The pixel art of the field, for a game that draws tiles itself. */
  tileArt(): TileArt {
    return this.engine.run((call) => {
      const read = call.invoke("battlefield_tile_art", call.handle(this, "Battlefield", "battlefield"), call.out(0));
      return new TileArt(this.engine, read.pointer());
    });
  }

  /** @internal */
  callExport(name: string, options?: ExportOptions) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "battlefield_export",
        call.handle(this, "Battlefield", "battlefield"),
        call.text(call.given(name, "name"), "name"),
        isAbsent(options) ? call.nothing() : writeExportOptions(call, options),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.files();
    });
  }

  /** Walls stay closed, and a way joins the two sides. */
  hexes(options?: HexOptions): HexMap {
    return this.engine.run((call) => {
      const read = call.invoke(
        "battlefield_hexes",
        call.handle(this, "Battlefield", "battlefield"),
        isAbsent(options) ? call.nothing() : writeHexOptions(call, options),
        call.out(0),
      );
      return new HexMap(this.engine, read.pointer());
    });
  }
}

/** A value: a copy goes its own way, and shares the world. Use each from one thread at a time. */
export abstract class CampaignCalls extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "Campaign", "campaign_free");
  }

  /** @internal */
  callStep(hours = 1) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_step",
        call.handle(this, "Campaign", "campaign"),
        call.int(hours, "hours"),
        call.out(0),
      );
      return call.takeEvents(read.pointer(), (item) => readEvent(item));
    });
  }

  /** @internal */
  callStepMinutes(minutes = 1) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_step_minutes",
        call.handle(this, "Campaign", "campaign"),
        call.int(minutes, "minutes"),
        call.out(0),
      );
      return call.takeEvents(read.pointer(), (item) => readEvent(item));
    });
  }

  /** The land and its places as they stand, with the owners that they began with. An edit replaces it, and so does a step in which nations build or raze. So look settlements up here, and keep no span across a step. */
  world(): World {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_world", call.handle(this, "Campaign", "campaign"), call.out(0));
      return new this.engine.classes.World(this.engine, read.pointer());
    });
  }

  /** It rises whenever world() is replaced. */
  worldRevision(): number {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_world_revision", call.handle(this, "Campaign", "campaign"), call.out(0));
      return read.int();
    });
  }

  /** Of the hour, from 0 to 59. */
  minute(): number {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_minute", call.handle(this, "Campaign", "campaign"), call.out(0));
      return read.int();
    });
  }

  /** Such as "Spring, year 1". Day 0 is the first of spring, and winter lasts as the settings say. */
  season(day: number): string {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_season",
        call.handle(this, "Campaign", "campaign"),
        call.int(day, "day"),
        call.out(0),
      );
      call.own();
      return read.text();
    });
  }

  /** Covers the world and the whole state, but not the history, which has no bearing on what happens next. */
  hash(): string {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_hash", call.handle(this, "Campaign", "campaign"), call.out(0));
      return read.hash();
    });
  }

  /** By HouseId. Those that have died out stay in the list. */
  houses(): House[] {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_houses", call.handle(this, "Campaign", "campaign"), call.out(0), call.out(1));
      call.own();
      return read.list((item) => item.follow((item2) => readHouse(item2)));
    });
  }

  /** By GoodId. Empty if trade is switched off. */
  goods(): Good[] {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_goods", call.handle(this, "Campaign", "campaign"), call.out(0), call.out(1));
      call.own();
      return read.list((item) => item.follow((item2) => readGood(item2)));
    });
  }

  /** Plain foot, archers and horse come first. */
  troopTypes(): TroopType[] {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_troop_types",
        call.handle(this, "Campaign", "campaign"),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.list((item) => item.follow((item2) => readTroopType(item2)));
    });
  }

  /** The busiest first. */
  tradeRoutes(): TradeRoute[] {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_trade_routes",
        call.handle(this, "Campaign", "campaign"),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.list((item) => item.follow((item2) => readTradeRoute(item2)));
    });
  }

  /** @internal */
  callOwner(at: Point) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_owner",
        call.handle(this, "Campaign", "campaign"),
        call.int(at.x, "x"),
        call.int(at.y, "y"),
        call.out(0),
      );
      return read.maybe((item) => item.int());
    });
  }

  /** The tiles that the army means to march over, the next one first. Empty if it stands still or is no more. */
  armyPath(army: number): Pair[] {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_army_path",
        call.handle(this, "Campaign", "campaign"),
        call.int(army, "army"),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.list((item) => item.pair());
    });
  }

  /** @internal */
  callCostToRaise(nation: number, troops: Partial<Troops>) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_cost_to_raise",
        call.handle(this, "Campaign", "campaign"),
        call.int(nation, "nation"),
        call.pack("iii", [
          call.int(call.given(troops, "troops").foot ?? 0, "foot"),
          call.int(call.given(troops, "troops").archers ?? 0, "archers"),
          call.int(call.given(troops, "troops").horse ?? 0, "horse"),
        ]),
        call.out(0),
      );
      return read.maybeLong();
    });
  }

  /** Nothing unless the army is a party. */
  party(army: number): Party | null {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_party",
        call.handle(this, "Campaign", "campaign"),
        call.int(army, "army"),
        call.out(0),
      );
      call.own();
      return read.followOrNone((item) => readParty(item));
    });
  }

  /** It can be asked from anywhere. */
  services(party: number, settlement: number): Services {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_services",
        call.handle(this, "Campaign", "campaign"),
        call.int(party, "party"),
        call.int(settlement, "settlement"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readServices(item));
    });
  }

  /** On offer or taken, in order of id. */
  contracts(): Contract[] {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_contracts",
        call.handle(this, "Campaign", "campaign"),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.list((item) => item.follow((item2) => readContract(item2)));
    });
  }

  /** Those on offer within so many days' march on foot, the nearest first. */
  contractsNear(at: Point, days = 7): Contract[] {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_contracts_near",
        call.handle(this, "Campaign", "campaign"),
        call.int(at.x, "x"),
        call.int(at.y, "y"),
        call.int(days, "days"),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.list((item) => item.follow((item2) => readContract(item2)));
    });
  }

  encounter(army: number, other: number): Encounter {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_encounter",
        call.handle(this, "Campaign", "campaign"),
        call.int(army, "army"),
        call.int(other, "other"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readEncounter(item));
    });
  }

  /** The battle, with its odds, if the army stormed that seat now. */
  forecastAssault(army: number, seat: number): Battle {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_forecast_assault",
        call.handle(this, "Campaign", "campaign"),
        call.int(army, "army"),
        call.int(seat, "seat"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readBattle(item));
    });
  }

  /** For fog of war, over any part of the map or all of it. */
  partySight(party: number, area?: Area): Sight {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_party_sight",
        call.handle(this, "Campaign", "campaign"),
        call.int(party, "party"),
        isAbsent(area)
          ? call.nothing()
          : call.pack("iiii", [
              call.int(area.x, "x"),
              call.int(area.y, "y"),
              call.int(area.width, "width"),
              call.int(area.height, "height"),
            ]),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readSight(item));
    });
  }

  /** It has explored its own land, what it sees, and where its armies have been while the host controlled it. */
  nationSight(nation: number, area?: Area): Sight {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_nation_sight",
        call.handle(this, "Campaign", "campaign"),
        call.int(nation, "nation"),
        isAbsent(area)
          ? call.nothing()
          : call.pack("iiii", [
              call.int(area.x, "x"),
              call.int(area.y, "y"),
              call.int(area.width, "width"),
              call.int(area.height, "height"),
            ]),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readSight(item));
    });
  }

  /** @internal */
  callHistory() {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_history", call.handle(this, "Campaign", "campaign"), call.out(0));
      call.own();
      return read.follow((item) => readHistory(item));
    });
  }

  /** By SettlementId: who held it at the end of that day, or as the history began if that was later. Places that were founded since are left out. */
  ownersOn(day: number): number[] {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_owners_on",
        call.handle(this, "Campaign", "campaign"),
        call.int(day, "day"),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.list((item) => item.int());
    });
  }

  /** What world() was at the end of that day. A negative day gives the world that the campaign began on. */
  worldOn(day: number): World {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_world_on",
        call.handle(this, "Campaign", "campaign"),
        call.int(day, "day"),
        call.out(0),
      );
      return new this.engine.classes.World(this.engine, read.pointer());
    });
  }

  timeLapse(): TimeLapse {
    return this.engine.run((call) => {
      const read = call.invoke("time_lapse_new", call.handle(this, "Campaign", "campaign"), call.out(0));
      return new TimeLapse(this.engine, read.pointer());
    });
  }

  /** The pixel art of the map, with the owners as they are now. */
  tileArt(): TileArt {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_tile_art", call.handle(this, "Campaign", "campaign"), call.out(0));
      return new TileArt(this.engine, read.pointer());
    });
  }

  /** A house's arms on a shield, from 8 to 1024 pixels high. The corners are transparent. */
  drawArms(house: number, height: number): Picture {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_draw_arms",
        call.handle(this, "Campaign", "campaign"),
        call.int(house, "house"),
        call.int(height, "height"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readPicture(item));
    });
  }

  /** Every name of the map, with the nations and capitals as they are now. The highest priority comes first. With `day`, the places are those of that day, and the nations are named on the land that they held then. */
  labels(day?: number): MapLabel[] {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_labels",
        call.handle(this, "Campaign", "campaign"),
        isAbsent(day) ? -1 : call.some(call.int(day, "day"), "day"),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.list((item) => item.follow((item2) => readMapLabel(item2)));
    });
  }

  /** @internal */
  callExport(name: string, options?: ExportOptions) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_export",
        call.handle(this, "Campaign", "campaign"),
        call.text(call.given(name, "name"), "name"),
        isAbsent(options) ? call.nothing() : writeExportOptions(call, options),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.files();
    });
  }

  /** With the nations, capitals and owners as they are now. */
  hexes(options?: HexOptions): HexMap {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_hexes",
        call.handle(this, "Campaign", "campaign"),
        isAbsent(options) ? call.nothing() : writeHexOptions(call, options),
        call.out(0),
      );
      return new HexMap(this.engine, read.pointer());
    });
  }

  /** The copy goes its own way, and shares the world. */
  copy(): Campaign {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_copy", call.handle(this, "Campaign", "campaign"), call.out(0));
      return new this.engine.classes.Campaign(this.engine, read.pointer());
    });
  }

  /** @internal */
  callBattlefield(size?: number) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_battlefield",
        call.handle(this, "Campaign", "campaign"),
        isAbsent(size) ? -1 : call.some(call.int(size, "size"), "size"),
        call.out(0),
      );
      return new this.engine.classes.Battlefield(this.engine, read.pointer());
    });
  }

  /** The field of any tile, in the livery of whoever holds it now. */
  battlefield(tile: Point, options?: BattlefieldOptions): Battlefield {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_battlefield_at",
        call.handle(this, "Campaign", "campaign"),
        call.int(tile.x, "x"),
        call.int(tile.y, "y"),
        isAbsent(options) ? call.nothing() : writeBattlefieldOptions(call, options),
        call.out(0),
      );
      return new this.engine.classes.Battlefield(this.engine, read.pointer());
    });
  }

  /** It holds the world too. Without `host_data`, what the world was loaded with is kept. */
  save(hostData?: Uint8Array): Uint8Array<ArrayBuffer> {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_save",
        call.handle(this, "Campaign", "campaign"),
        call.bytes(hostData, "host_data"),
        call.count(hostData),
        call.out(0),
      );
      return call.takeBytes(read.pointer());
    });
  }

  /** @internal */
  callGetInfo() {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_get_info", call.handle(this, "Campaign", "campaign"), call.out(0));
      return read.follow((item) => readCampaignInfo(item));
    });
  }

  /** @internal */
  callGetRealm(id: number) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_get_realm",
        call.handle(this, "Campaign", "campaign"),
        call.int(id, "id"),
        call.out(0),
      );
      return read.follow((item) => readRealm(item));
    });
  }

  /** @internal */
  callGetHolding(id: number) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_get_holding",
        call.handle(this, "Campaign", "campaign"),
        call.int(id, "id"),
        call.out(0),
      );
      return read.follow((item) => readHolding(item));
    });
  }

  /** @internal */
  callGetCommander(id: number) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_get_commander",
        call.handle(this, "Campaign", "campaign"),
        call.int(id, "id"),
        call.out(0),
      );
      return read.follow((item) => readCommander(item));
    });
  }

  /** @internal */
  callGetArmy(index: number) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_get_army",
        call.handle(this, "Campaign", "campaign"),
        call.int(index, "index"),
        call.out(0),
      );
      return read.follow((item) => readArmy(item));
    });
  }

  /** @internal */
  callFindArmy(id: number) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_find_army",
        call.handle(this, "Campaign", "campaign"),
        call.int(id, "id"),
        call.out(0),
      );
      return read.followOrNone((item) => readArmy(item));
    });
  }

  /** @internal */
  callGetRelation(nation: number, otherNation: number) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_get_relation",
        call.handle(this, "Campaign", "campaign"),
        call.int(nation, "nation"),
        call.int(otherNation, "other_nation"),
        call.out(0),
      );
      return read.follow((item) => readRelation(item));
    });
  }

  /** @internal */
  callGetSighting(nation: number, index: number) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_get_sighting",
        call.handle(this, "Campaign", "campaign"),
        call.int(nation, "nation"),
        call.int(index, "index"),
        call.out(0),
      );
      return read.follow((item) => readSighting(item));
    });
  }

  /** @internal */
  callStateJson() {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_state_json", call.handle(this, "Campaign", "campaign"), call.out(0));
      call.own();
      return read.text();
    });
  }

  /** @internal */
  callOrderJson(json: string) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_order_json",
        call.handle(this, "Campaign", "campaign"),
        call.text(call.given(json, "json"), "json"),
        call.out(0),
      );
      return call.takeEvents(read.pointer(), (item) => readEvent(item));
    });
  }

  /** @internal */
  callEditJson(json: string) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_edit_json",
        call.handle(this, "Campaign", "campaign"),
        call.text(call.given(json, "json"), "json"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readEditReport(item));
    });
  }
}

/** A world, with the edits that can be undone. Use each from one thread at a time. */
export abstract class EditorCalls extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "Editor", "editor_free");
  }

  /** Takes back the last edit. Fails if there is none. */
  undo(): EditReport {
    return this.engine.run((call) => {
      const read = call.invoke("editor_undo", call.handle(this, "Editor", "editor"), call.out(0));
      call.own();
      return read.follow((item) => readEditReport(item));
    });
  }

  /** Brings back the edit that was last undone. Fails if there is none, or if another has been made since. */
  redo(): EditReport {
    return this.engine.run((call) => {
      const read = call.invoke("editor_redo", call.handle(this, "Editor", "editor"), call.out(0));
      call.own();
      return read.follow((item) => readEditReport(item));
    });
  }

  undoSteps(): number {
    return this.engine.run((call) => {
      const read = call.invoke("editor_undo_steps", call.handle(this, "Editor", "editor"), call.out(0));
      return read.int();
    });
  }

  redoSteps(): number {
    return this.engine.run((call) => {
      const read = call.invoke("editor_redo_steps", call.handle(this, "Editor", "editor"), call.out(0));
      return read.int();
    });
  }

  /** As it stands. A copy never changes, so while one is kept, the next edit first copies every layer. */
  world(): World {
    return this.engine.run((call) => {
      const read = call.invoke("editor_world", call.handle(this, "Editor", "editor"), call.out(0));
      return new this.engine.classes.World(this.engine, read.pointer());
    });
  }

  /** @internal */
  callApplyJson(json: string) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "editor_apply_json",
        call.handle(this, "Editor", "editor"),
        call.text(call.given(json, "json"), "json"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readEditReport(item));
    });
  }
}

/** A film of a campaign. It keeps a bounded number of days, evenly spaced, however long the run is. */
export class TimeLapse extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "TimeLapse", "time_lapse_free");
  }

  /** Call it once a day. */
  watch(campaign: Campaign): void {
    this.engine.run((call) => {
      call.invoke(
        "time_lapse_watch",
        call.handle(this, "TimeLapse", "time_lapse"),
        call.handle(campaign, "Campaign", "campaign"),
      );
    });
  }

  /** The bytes of a .gif, whose last frame shows `campaign`. */
  film(campaign: Campaign, options?: ExportOptions): Uint8Array<ArrayBuffer> {
    return this.engine.run((call) => {
      const read = call.invoke(
        "time_lapse_film",
        call.handle(this, "TimeLapse", "time_lapse"),
        call.handle(campaign, "Campaign", "campaign"),
        isAbsent(options) ? call.nothing() : writeExportOptions(call, options),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.bytes();
    });
  }
}

/** @internal */
export class GeneratorHandle extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "Generator", "generator_free");
  }

  /** @internal */
  callStep() {
    this.engine.run((call) => {
      call.invoke("generator_step", call.handle(this, "Generator", "generator"));
    });
  }

  /** @internal */
  callFinish() {
    return this.engine.run((call) => {
      const read = call.invoke("generator_finish", call.handle(this, "Generator", "generator"), call.out(0));
      return new this.engine.classes.World(this.engine, read.pointer());
    });
  }

  /** @internal */
  callGetProgress() {
    return this.engine.run((call) => {
      const read = call.invoke("generator_get_progress", call.handle(this, "Generator", "generator"), call.out(0));
      return read.follow((item) => readProgress(item));
    });
  }

  /** @internal */
  callRecord() {
    this.engine.run((call) => {
      call.invoke("generator_record", call.handle(this, "Generator", "generator"));
    });
  }
}

/** An immutable value. Copies are cheap, and any number of threads may read one. Its points count hexes, unless they are called tiles. */
export class HexMap extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "HexMap", "hex_map_free");
  }

  width(): number {
    return this.engine.run((call) => {
      const read = call.invoke("hex_map_width", call.handle(this, "HexMap", "hex_map"), call.out(0));
      return read.int();
    });
  }

  height(): number {
    return this.engine.run((call) => {
      const read = call.invoke("hex_map_height", call.handle(this, "HexMap", "hex_map"), call.out(0));
      return read.int();
    });
  }

  /** Covers the layers and the places. */
  hash(): string {
    return this.engine.run((call) => {
      const read = call.invoke("hex_map_hash", call.handle(this, "HexMap", "hex_map"), call.out(0));
      return read.hash();
    });
  }

  /** A copy. */
  layers(): HexLayers {
    return this.engine.run((call) => {
      const read = call.invoke("hex_map_layers", call.handle(this, "HexMap", "hex_map"), call.out(0));
      call.own();
      return read.follow((item) => readHexLayers(item));
    });
  }

  terrainTypes(): {
    name: Terrain;
    passable: boolean;
    cost: number;
    road_cost: number;
    base?: Terrain;
    color?: string;
  }[] {
    return this.engine.run((call) => {
      const read = call.invoke(
        "hex_map_terrain_types",
        call.handle(this, "HexMap", "hex_map"),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.list((item) => item.follow((item2) => readTerrainType(item2)));
    });
  }

  /** The hex of each, by the world's ids. */
  settlementHexes(): Point[] {
    return this.engine.run((call) => {
      const read = call.invoke(
        "hex_map_settlement_hexes",
        call.handle(this, "HexMap", "hex_map"),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.list((item) => item.point());
    });
  }

  siteHexes(): Point[] {
    return this.engine.run((call) => {
      const read = call.invoke("hex_map_site_hexes", call.handle(this, "HexMap", "hex_map"), call.out(0), call.out(1));
      call.own();
      return read.list((item) => item.point());
    });
  }

  /** Of a battlefield: where each side deploys. */
  attackers(): Point[] {
    return this.engine.run((call) => {
      const read = call.invoke("hex_map_attackers", call.handle(this, "HexMap", "hex_map"), call.out(0), call.out(1));
      call.own();
      return read.list((item) => item.point());
    });
  }

  defenders(): Point[] {
    return this.engine.run((call) => {
      const read = call.invoke("hex_map_defenders", call.handle(this, "HexMap", "hex_map"), call.out(0), call.out(1));
      call.own();
      return read.list((item) => item.point());
    });
  }

  hex(at: Point): Hex {
    return this.engine.run((call) => {
      const read = call.invoke(
        "hex_map_hex",
        call.handle(this, "HexMap", "hex_map"),
        call.int(at.x, "x"),
        call.int(at.y, "y"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readHex(item));
    });
  }

  /** Those that are on the map, in the order of a mask's bits. */
  neighbors(at: Point): Point[] {
    return this.engine.run((call) => {
      const read = call.invoke(
        "hex_map_neighbors",
        call.handle(this, "HexMap", "hex_map"),
        call.int(at.x, "x"),
        call.int(at.y, "y"),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.list((item) => item.point());
    });
  }

  /** In steps, whatever lies between. */
  distance(from: Point, to: Point): number {
    return this.engine.run((call) => {
      const read = call.invoke(
        "hex_map_distance",
        call.handle(this, "HexMap", "hex_map"),
        call.int(from.x, "x"),
        call.int(from.y, "y"),
        call.int(to.x, "x"),
        call.int(to.y, "y"),
        call.out(0),
      );
      return read.int();
    });
  }

  /** The cheapest way, whose `tiles` are hexes. Fails if an end is not walkable, or if no way joins them. */
  findPath(from: Point, to: Point): Path {
    return this.engine.run((call) => {
      const read = call.invoke(
        "hex_map_find_path",
        call.handle(this, "HexMap", "hex_map"),
        call.int(from.x, "x"),
        call.int(from.y, "y"),
        call.int(to.x, "x"),
        call.int(to.y, "y"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readPath(item));
    });
  }

  /** Where to show what stands on a tile: the hex of any place there, or else the hex over it. If only the tile is walkable, it is the nearest walkable neighbour of that. */
  hexOfTile(tile: Point): Point {
    return this.engine.run((call) => {
      const read = call.invoke(
        "hex_map_hex_of_tile",
        call.handle(this, "HexMap", "hex_map"),
        call.int(tile.x, "x"),
        call.int(tile.y, "y"),
        call.out(0),
      );
      call.own();
      return read.follow((item) => item.point());
    });
  }
}

/** @internal */
export class PathfinderHandle extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "Pathfinder", "pathfinder_free");
  }

  /** @internal */
  callFind(from: Point, to: Point) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "pathfinder_find",
        call.handle(this, "Pathfinder", "pathfinder"),
        call.int(from.x, "x"),
        call.int(from.y, "y"),
        call.int(to.x, "x"),
        call.int(to.y, "y"),
        call.out(0),
      );
      return read.follow((item) => readPath(item));
    });
  }
}

/** @internal */
export class PainterHandle extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "Painter", "painter_free");
  }

  /** @internal */
  callDrawWorld(world: World, options?: DrawOptions) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "painter_draw_world",
        call.handle(this, "Painter", "painter"),
        call.handle(world, "World", "world"),
        isAbsent(options) ? call.nothing() : writeDrawOptions(call, options),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readPicture(item));
    });
  }

  /** @internal */
  callDrawCampaign(campaign: Campaign, options?: DrawOptions) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "painter_draw_campaign",
        call.handle(this, "Painter", "painter"),
        call.handle(campaign, "Campaign", "campaign"),
        isAbsent(options) ? call.nothing() : writeDrawOptions(call, options),
        call.out(0),
      );
      call.own();
      return read.follow((item) => readPicture(item));
    });
  }
}

/** @internal */
export class RecipeHandle extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "Recipe", "recipe_free");
  }

  /** @internal */
  callSet(key: string, value: string) {
    this.engine.run((call) => {
      call.invoke(
        "recipe_set",
        call.handle(this, "Recipe", "recipe"),
        call.text(call.given(key, "key"), "key"),
        call.text(call.given(value, "value"), "value"),
      );
    });
  }

  /** @internal */
  callGet(key: string) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "recipe_get",
        call.handle(this, "Recipe", "recipe"),
        call.text(call.given(key, "key"), "key"),
        call.out(0),
      );
      return read.text();
    });
  }

  /** @internal */
  callWhyUnused(key: string) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "recipe_why_unused",
        call.handle(this, "Recipe", "recipe"),
        call.text(call.given(key, "key"), "key"),
        call.out(0),
      );
      call.own();
      return read.text();
    });
  }

  /** @internal */
  callComplete(heightmap?: Uint8Array, name = "") {
    return this.engine.run((call) => {
      const read = call.invoke(
        "recipe_complete",
        call.handle(this, "Recipe", "recipe"),
        call.bytes(heightmap, "heightmap"),
        call.count(heightmap),
        call.text(name, "name"),
        call.out(0),
      );
      return new RecipeHandle(this.engine, read.pointer());
    });
  }

  /** @internal */
  callValidate() {
    this.engine.run((call) => {
      call.invoke("recipe_validate", call.handle(this, "Recipe", "recipe"));
    });
  }

  /** @internal */
  callGenerator() {
    return this.engine.run((call) => {
      const read = call.invoke("generator_new", call.handle(this, "Recipe", "recipe"), call.out(0));
      return new GeneratorHandle(this.engine, read.pointer());
    });
  }

  /** @internal */
  callJson() {
    return this.engine.run((call) => {
      const read = call.invoke("recipe_json", call.handle(this, "Recipe", "recipe"), call.out(0));
      call.own();
      return read.text();
    });
  }

  /** @internal */
  callSettingsJson() {
    return this.engine.run((call) => {
      const read = call.invoke("recipe_settings_json", call.handle(this, "Recipe", "recipe"), call.out(0));
      call.own();
      return read.text();
    });
  }

  /** @internal */
  callCopy() {
    return this.engine.run((call) => {
      const read = call.invoke("recipe_copy", call.handle(this, "Recipe", "recipe"), call.out(0));
      return new RecipeHandle(this.engine, read.pointer());
    });
  }

  /** @internal */
  callHeightmapFile() {
    return this.engine.run((call) => {
      const read = call.invoke("recipe_heightmap_file", call.handle(this, "Recipe", "recipe"), call.out(0));
      call.own();
      return read.text();
    });
  }
}

/** An immutable value. Copies are cheap and share their data, and any number of threads may read one. The spans stay valid for as long as any copy lives. */
export abstract class WorldCalls extends Resource {
  /** @internal */
  constructor(engine: Engine, pointer: number) {
    super(engine, pointer, "World", "world_free");
  }

  /** @internal */
  callCampaignStart(settings?: Record<string, number | string>) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "campaign_start",
        call.handle(this, "World", "world"),
        call.keys(settings),
        call.values(settings),
        call.countSettings(settings),
        call.out(0),
      );
      return new this.engine.classes.Campaign(this.engine, read.pointer());
    });
  }

  /** Any other copy of `world` stays as it is. */
  editor(): Editor {
    return this.engine.run((call) => {
      const read = call.invoke("editor_new", call.handle(this, "World", "world"), call.out(0));
      return new this.engine.classes.Editor(this.engine, read.pointer());
    });
  }

  /** @internal */
  callPathfinder() {
    return this.engine.run((call) => {
      const read = call.invoke("pathfinder_new", call.handle(this, "World", "world"), call.out(0));
      return new PathfinderHandle(this.engine, read.pointer());
    });
  }

  /** @internal */
  callRecipe() {
    return this.engine.run((call) => {
      const read = call.invoke("world_recipe", call.handle(this, "World", "world"), call.out(0));
      return new RecipeHandle(this.engine, read.pointer());
    });
  }

  /** Covers the layers and tables, but not the recipe. It reads every tile, so keep the result. */
  hash(): string {
    return this.engine.run((call) => {
      const read = call.invoke("world_hash", call.handle(this, "World", "world"), call.out(0));
      return read.hash();
    });
  }

  /** The elevation below which the sea lies, as for a water plane; 0 with no sea. A few tiles of the coast can be on the wrong side of it. It reads every tile, so keep the result. */
  seaLevel(): number {
    return this.engine.run((call) => {
      const read = call.invoke("world_sea_level", call.handle(this, "World", "world"), call.out(0));
      return read.int();
    });
  }

  /** @internal */
  callTile(at: Point) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "world_tile",
        call.handle(this, "World", "world"),
        call.int(at.x, "x"),
        call.int(at.y, "y"),
        call.filling("iiiiiiiiiiii"),
      );
      return readTile(read);
    });
  }

  /** @internal */
  callNearestSettlement(at: Point) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "world_nearest_settlement",
        call.handle(this, "World", "world"),
        call.int(at.x, "x"),
        call.int(at.y, "y"),
        call.out(0),
      );
      return read.maybe((item) => item.int());
    });
  }

  /** @internal */
  callGetInfo() {
    return this.engine.run((call) => {
      const read = call.invoke("world_get_info", call.handle(this, "World", "world"), call.out(0));
      return read.follow((item) => readWorldInfo(item));
    });
  }

  /** @internal */
  callGetRecordedStep(id: number) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "world_get_recorded_step",
        call.handle(this, "World", "world"),
        call.int(id, "id"),
        call.out(0),
      );
      return read.follow((item) => readRecordedStep(item));
    });
  }

  /** The pixel art of the map, for a game that draws tiles itself. */
  tileArt(): TileArt {
    return this.engine.run((call) => {
      const read = call.invoke("world_tile_art", call.handle(this, "World", "world"), call.out(0));
      return new TileArt(this.engine, read.pointer());
    });
  }

  /** Every name of the map, the highest priority first. */
  labels(): MapLabel[] {
    return this.engine.run((call) => {
      const read = call.invoke("world_labels", call.handle(this, "World", "world"), call.out(0), call.out(1));
      call.own();
      return read.list((item) => item.follow((item2) => readMapLabel(item2)));
    });
  }

  /** Refuses a tile off the map, or in open water with no road. */
  battlefield(tile: Point, options?: BattlefieldOptions): Battlefield {
    return this.engine.run((call) => {
      const read = call.invoke(
        "world_battlefield",
        call.handle(this, "World", "world"),
        call.int(tile.x, "x"),
        call.int(tile.y, "y"),
        isAbsent(options) ? call.nothing() : writeBattlefieldOptions(call, options),
        call.out(0),
      );
      return new this.engine.classes.Battlefield(this.engine, read.pointer());
    });
  }

  /** @internal */
  callExport(name: string, options?: ExportOptions) {
    return this.engine.run((call) => {
      const read = call.invoke(
        "world_export",
        call.handle(this, "World", "world"),
        call.text(call.given(name, "name"), "name"),
        isAbsent(options) ? call.nothing() : writeExportOptions(call, options),
        call.out(0),
        call.out(1),
      );
      call.own();
      return read.files();
    });
  }

  /** A size that is too coarse to keep the guarantees is refused, with one that would do. */
  hexes(options?: HexOptions): HexMap {
    return this.engine.run((call) => {
      const read = call.invoke(
        "world_hexes",
        call.handle(this, "World", "world"),
        isAbsent(options) ? call.nothing() : writeHexOptions(call, options),
        call.out(0),
      );
      return new HexMap(this.engine, read.pointer());
    });
  }

  /** @internal */
  callCampaignResume() {
    return this.engine.run((call) => {
      const read = call.invoke("campaign_resume", call.handle(this, "World", "world"), call.out(0));
      return new this.engine.classes.Campaign(this.engine, read.pointer());
    });
  }

  /** @internal */
  callTablesJson() {
    return this.engine.run((call) => {
      const read = call.invoke("world_tables_json", call.handle(this, "World", "world"), call.out(0));
      call.own();
      return read.text();
    });
  }

  /** An audit against every guarantee. A sound world has no faults. At most 20 are listed for each rule. */
  check(): Fault[] {
    return this.engine.run((call) => {
      const read = call.invoke("world_check", call.handle(this, "World", "world"), call.out(0));
      return call.takeFaults(read.pointer(), (item) => readFault(item));
    });
  }

  /** `host_data` is the game's own, and is stored as it is. Without it, what the world was loaded with is kept. */
  save(hostData?: Uint8Array): Uint8Array<ArrayBuffer> {
    return this.engine.run((call) => {
      const read = call.invoke(
        "world_save",
        call.handle(this, "World", "world"),
        call.bytes(hostData, "host_data"),
        call.count(hostData),
        call.out(0),
      );
      return call.takeBytes(read.pointer());
    });
  }
}
