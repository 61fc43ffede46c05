// A game that was written against realmgen 1.0, and uses all of its JavaScript package. Every later release must
// compile and run it unedited.
import { load, RealmgenError } from "realmgen";
import type * as rg from "realmgen";

const side = 128;
const [home, foe] = [0, 2];
const crown: rg.Point = { x: 64, y: 64 };
const realmgen: rg.Realmgen = await load();

function expect(holds: unknown): asserts holds {
  if (!holds) throw new Error("The claim is false.");
}
function some<T>(value: T | undefined | null): T {
  expect(value !== undefined && value !== null);
  return value;
}
const same = (one: unknown, other: unknown) => expect(JSON.stringify(one) === JSON.stringify(other));
const pair = ({ x, y }: rg.Point): rg.Pair => [x, y];
const point = ([x, y]: rg.Pair): rg.Point => ({ x, y });
const square = (tiles: number) => ({ "map.width": tiles, "map.height": tiles });

function refuses(attempt: () => unknown, kind: rg.ErrorKind, words: string) {
  try {
    attempt();
  } catch (error) {
    expect(error instanceof RealmgenError && error.kind === kind && error.message.includes(words));
    same(error.name, "RealmgenError");
    return;
  }
  expect(false);
}

// What the game has art for.
const terrains: rg.Terrain[] = [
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
];
const roads: rg.RoadKind[] = ["none", "trail", "highway", "ferry"];
const towns: rg.SettlementKind[] = ["capital", "castle", "village"];
const features: rg.Feature["kind"][] = ["sea", "bay", "lake", "range", "island", "forest", "desert"];
const steps: rg.RecordedStep["kind"][] = ["elevation", "terrain", "river", "settlement", "route", "opening", "growth"];
const controls: rg.Setting["type"][] = ["number", "number_or_auto", "choice", "seed"];
const sides: rg.Side[] = ["north", "east", "south", "west"];
const engagements: rg.BattlefieldData["engagement"][] = ["open", "ambush", "siege", "boarding"];
const traits: rg.Trait[] = ["bold", "cautious", "cunning", "greedy", "engineer", "swift", "inspiring"];
const statuses: rg.Commander["status"][] = ["leading", "waiting", "captive", "dead"];
const stances: rg.Relation["stance"][] = ["peace", "war", "alliance"];
const battles: rg.Battle["kind"][] = ["field", "ambush", "assault", "sally"];

function optionsScreen() {
  expect(/^\d+\.\d+\.\d+$/.test(realmgen.version) && realmgen.latestEdition >= 1);
  const classic: rg.Preset = some(realmgen.presets.find((preset) => preset.name === "classic" && preset.help));
  const settings = new Map(realmgen.settings(classic.name).map((setting) => [setting.key, setting]));
  const width = some(settings.get("map.width"));
  expect(width.type === controls[0] && some(width.minimum) <= 16 && some(width.maximum) >= 8192);
  expect(width.default === 256 && width.unit && width.help && !width.advanced);
  expect(settings.get("roads.connect")?.choices?.includes("all"));
  expect(realmgen.campaignSettings.some((setting) => setting.key === "battle.luck"));
  refuses(() => realmgen.generate({ settings: { "map.widht": 64 } }), "bad_input", "map.width");
  const latest: rg.Recipe = { edition: "latest", preset: "steppe", settings: square(32) };
  const { edition, preset, seed, settings: chosen } = realmgen.generate(latest).data.recipe;
  same([edition, preset, seed, chosen["map.width"]], [realmgen.latestEdition, "steppe", "0", 32]);
  same(realmgen.readRecipe('seed = "007"', "mine.toml").seed, "7");
}

function story(): rg.Recipe {
  const words: rg.WordLists = { prefixes: ["Ash"], suffixes: ["fell"] };
  const own: rg.NationRule = {
    name: "Aldermark",
    capital: "Highcrown",
    color: "#2f5fa8",
    at: pair(crown),
    culture: "fjord",
    words,
  };
  // A foreign castle at the capital's gate, so that a rule must give way.
  const castle: rg.SettlementRule = { kind: "castle", name: "Last Watch", nation: 3, at: [68, 64] };
  const lairs: rg.SiteRule = { kind: "lair", count: 2, terrain: ["forest"], spacing: 6 };
  return {
    seed: "Hiwa",
    settings: square(side),
    nation: [own, { nomadic: true }],
    settlement: [castle],
    site: [lairs, { kind: "tomb", name: "Barrow", at: [60, 60] }],
    words: { names: ["Москва"] },
  };
}

function loadingScreen(recipe: rg.Recipe): rg.World {
  const options: rg.GenerateOptions = { record: true };
  const generation: rg.Generation = realmgen.startGeneration(recipe, options);
  for (let done = 1; generation.step(); ++done) {
    const progress: rg.Progress = generation.progress;
    expect(progress.stages_done === done && done < progress.stage_count && progress.next_stage);
  }
  const world = generation.finish();
  expect(realmgen.generate(world.data.recipe).data.hash === world.data.hash);
  expect(world.recording.every((step) => step.stage && steps.includes(step.kind) && step.runs.length % 4 === 0));
  const placed = new Set(world.recording.filter((step) => step.kind === "settlement").map((step) => step.id));
  expect(placed.size === world.data.settlements.length);
  return world;
}

function tiles(world: rg.World) {
  const { format, version, width, height, terrain_types, road_kinds, extra_costs }: rg.WorldData = world.data;
  same([format, version, width, height], ["realmgen-world", 1, side, side]);
  same([terrain_types.slice(0, 10).map((type) => type.name), road_kinds.slice(0, 4)], [terrains, roads]);
  const layers: Pick<
    rg.Layers,
    "elevation" | "terrain" | "road" | "road_kind" | "river" | "river_width" | "moisture" | "region"
  > = {
    elevation: world.layer("elevation"),
    terrain: world.layer("terrain"),
    road: world.layer("road"),
    road_kind: world.layer("road_kind"),
    river: world.layer("river"),
    river_width: world.layer("river_width"),
    moisture: world.layer("moisture"),
    region: world.layer("region"),
  };
  for (let index = 0; index < side * side; index += 5) {
    const tile: rg.Tile = some(world.tile({ x: index % side, y: Math.floor(index / side) }));
    const type = some(terrain_types[some(layers.terrain[index])]);
    same([tile.elevation, tile.terrain, tile.moisture], [layers.elevation[index], type.name, layers.moisture[index]]);
    same([tile.road, roads.indexOf(tile.road_kind)], [layers.road[index], layers.road_kind[index]]);
    same([tile.river, tile.river_width], [layers.river[index], layers.river_width[index]]);
    same(
      [tile.owner === null ? 65535 : tile.region, tile.walkable],
      [layers.region[index], type.passable || tile.road > 0],
    );
    if (tile.settlement !== null) continue;
    if (tile.road) same(tile.cost, type.road_cost + (tile.road_kind === "trail" ? extra_costs.trail : 0));
    else if (type.passable) same(tile.cost, type.cost + (tile.river ? extra_costs.ford : 0));
  }
}

function tables(world: rg.World) {
  const { data } = world;
  const place = (id: number): rg.Settlement => some(data.settlements[id]);
  const nation: rg.Nation = some(data.nations[home]);
  same(
    [nation.id, nation.name, nation.culture, nation.color, nation.nomadic],
    [0, "Aldermark", "fjord", "#2f5fa8", false],
  );
  same(world.nearestSettlement({ x: 64, y: 65 })?.id, nation.capital);
  const castle = some(data.settlements.find((each) => each.name === "Last Watch"));
  same([castle.kind, castle.nation, castle.liege, castle.pinned], [towns[1], 3, 3, true]);
  expect(data.spacing.capital > data.spacing.castle && data.spacing.castle > data.spacing.village);
  const tomb: rg.Site = some(data.sites.at(-1));
  same([tomb.id, tomb.kind, tomb.name, tomb.pinned], [2, "tomb", "Barrow", true]);
  const region = some(data.regions.at(-1));
  expect(region.name && world.tile(place(region.seat))?.region === region.id);
  const route = some(data.routes[0]);
  same([route.path[0], route.path.at(-1)], [pair(place(route.from)), pair(place(route.to))]);
  const river = some(data.rivers[0]);
  expect(river.name && world.tile(point(some(river.path[0])))?.river);
  const feature = some(data.features[0]);
  expect(feature.name && feature.area > 0 && features.includes(feature.kind));
  expect(some(data.concessions[0]).rule && some(data.concessions[0]).reason);
  const path: rg.Path = world.findPath(crown, place(foe));
  same(
    path.cost,
    path.tiles.slice(1).reduce((sum, at) => sum + some(world.tile(point(at))).cost, 0),
  );
  refuses(() => world.findPath(crown, { x: 0, y: 0 }), "impossible", "walkable");

  const rugged = realmgen.generate({
    seed: "Hiwa",
    preset: "classic",
    settings: { ...square(side), "terrain.mountain_percent": 55 },
  });
  const [x, y, former] = some(rugged.data.carved[0]);
  expect(some(rugged.tile({ x, y })).terrain !== terrains[former]);
  rugged.dispose();
}

function files(world: rg.World) {
  const options: rg.ExportOptions = { heightSize: { width: 65, height: 33 } };
  const heights: rg.Files = world.export("land.r16", options);
  const heightmap = some(heights["land.r16"]);
  const own = realmgen.generate({ heightmap: { file: "land.r16", width: 65, height: 33 } }, { heightmap });
  same([own.data.width, own.data.recipe.heightmap?.hash?.length], [65, 16]);

  // An editor floods the capital.
  const text = new TextDecoder().decode(world.export("world.json")["world.json"]);
  const edited = JSON.parse(text) as { layers: { terrain: number[] } };
  edited.layers.terrain[crown.y * side + crown.x] = terrains.indexOf("sea");
  const faults: rg.Fault[] = realmgen
    .open(new TextEncoder().encode(JSON.stringify(edited)), "edited.json")
    .world.check();
  expect(world.check().length === 0 && faults.some((fault) => fault.rule && fault.message && fault.x === crown.x));
}

function pictures(world: rg.World) {
  const crop: rg.Area = { x: 60, y: 60, width: 8, height: 4 };
  const plain: rg.PictureOptions = { look: "tiles", scale: 16, crop };
  const picture: rg.Picture = world.draw(plain);
  same([picture.width, picture.height, picture.pixels.length], [128, 64, 128 * 64 * 4]);
  const show = { borders: false, labels: false, roads: false, rivers: false, legend: false, grid: true };
  const others: rg.DrawOptions[] = [{ look: "atlas" }, { show }, { steps: 1 }];
  for (const other of others) expect(world.draw({ ...plain, ...other }).pixels.join() !== picture.pixels.join());
}

function tacticalMap(world: rg.World) {
  const options: rg.BattlefieldOptions = { from: "west", size: 48 };
  const field: rg.Battlefield = world.battlefield(crown, options);
  const data: rg.BattlefieldData = field.data;
  same([data.format, data.version, data.width, data.height], ["realmgen-battlefield", 1, 48, 48]);
  same(
    [data.tile, data.from, data.engagement, data.biome],
    [pair(crown), sides[3], engagements[2], world.tile(crown)?.terrain],
  );
  const { elevation, terrain, road, river, cost, cover } = data.layers;
  for (const layer of [elevation, terrain, road, river]) same(layer.length, 48 * 48);
  for (const [x, y] of [some(data.deployment.attacker[0]), some(data.deployment.defender[0])]) {
    const type = some(data.terrain_types[some(terrain[y * 48 + x])]);
    expect(type.name && type.passable && type.cost === cost[y * 48 + x] && type.cover === cover[y * 48 + x]);
  }
  expect(data.structures.some((built) => built.kind === "keep" && built.x + built.width <= 48));
  same(Object.keys(field.export("field.png", { scale: 1 })), ["field.png"]);
  const trap = world.battlefield(some(world.data.sites[0]), { ambush: true }).data;
  expect(trap.engagement === "ambush" && trap.hash !== data.hash);
}

const give = (campaign: rg.Campaign, order: rg.Order, type: string): rg.CampaignEvent =>
  some(campaign.order(order).find((event) => event.type === type));
const armyOf = (campaign: rg.Campaign, id: number): rg.Army =>
  some(campaign.state().armies.find((army) => army.id === id));
const realmOf = (campaign: rg.Campaign, id: number): rg.Realm => some(campaign.state().nations[id]);
const villageOf = (campaign: rg.Campaign, nation: number) =>
  campaign
    .holdings()
    .map((held) => held.nation)
    .lastIndexOf(nation);

function hire(campaign: rg.Campaign, nation: number, settlement: number): number {
  const troops: rg.Troops = { foot: 3000, archers: 200, horse: 100 };
  const event = give(
    campaign,
    { order: "found_warband", settlement, troops, gold: 90000, name: "Åsa" },
    "warband_founded",
  );
  const army = armyOf(campaign, some(event.army));
  same(
    [army.nation, army.controlled, army.bandits, army.hidden, army.purse, army.troops],
    [null, true, false, false, 90000, troops],
  );
  same([army.x, army.commander, army.commander_name], [event.x, event.commander, event.commander_name]);
  expect(army.morale > 0 && army.supplies > 0 && army.mission === "none");
  give(campaign, { order: "join_nation", nation, army: army.id }, "army_joined");
  const leader = some(campaign.commanders()[army.commander]);
  same([leader.name, leader.nation, leader.status, leader.captor], ["Åsa", nation, statuses[0], null]);
  same([leader.skill, leader.traits], [army.skill, army.traits]);
  expect(leader.traits.some((trait) => traits.includes(trait)));
  return army.id;
}

/** With every nation in the game's hands, a change of the AI cannot change what follows. */
function goToWar(world: rg.World): rg.Campaign {
  const campaign = world.startCampaign({ "diplomacy.truce_days": 100 });
  for (const realm of campaign.state().nations) campaign.order({ order: "take_control", nation: realm.id });
  const realm = realmOf(campaign, home);
  same([realm.name, realm.color, realm.capital, realm.allied_with], ["Aldermark", "#2f5fa8", 0, []]);
  expect(!realm.nomadic && realm.alive && realm.controlled && realm.settlements > realm.seats && realm.troops > 0);
  campaign.order({ order: "grant", nation: "Aldermark", gold: 500 });
  same(realmOf(campaign, home).treasury, realm.treasury + 500);
  campaign.step(49);
  const war = give(campaign, { order: "declare_war", nation: home, target_nation: foe }, "war_declared");
  same([war.day, war.notable, war.nations, campaign.season(war.day)], [2, true, [home, foe], "Spring, year 1"]);
  expect(war.text.includes("Aldermark") && Object.keys(some(war.terms)).length > 0);
  const state: rg.CampaignState = campaign.state();
  const relation = some(state.relations.find((each) => each.stance === stances[1]));
  same([state.day, state.hour, relation.nations, relation.since, relation.reason], [2, 1, [home, foe], 2, war.reason]);
  same(realmOf(campaign, home).at_war_with, [foe]);
  return campaign;
}

function missions(campaign: rg.Campaign, lair: rg.Point) {
  const army = hire(campaign, home, 0);
  const own = villageOf(campaign, home);
  const send = (mission: rg.Mission, rest: Partial<rg.Order>) => {
    same(give(campaign, { ...rest, order: mission, army }, "mission_started").mission, mission);
    return armyOf(campaign, army);
  };
  same(send("defend", { settlement: own }).target_settlement, own);
  send("patrol", { settlement: 0 });
  send("regroup", { settlement: own });
  send("raid", { settlement: villageOf(campaign, foe) });
  send("ambush", { at: pair(lair) });
  const ward = give(campaign, { order: "raise_army", nation: home, troops: { foot: 5 } }, "army_raised").army;
  same(send("escort", { target_army: ward }).target_army, ward);
  send("march", { settlement: own });
  campaign.step();
  const marching = armyOf(campaign, army);
  expect(marching.next.join() !== pair(marching).join() && marching.progress >= 0 && marching.progress < 1000);
  const spawn: rg.Order = { order: "spawn_bandits", at: pair(marching), troops: { foot: 20 } };
  send("attack", { target_army: give(campaign, spawn, "bandits_appeared").army });
  give(campaign, { order: "leave_nation", army }, "army_left");
}

function laySiege(campaign: rg.Campaign): number {
  const army = hire(campaign, home, foe);
  const target = (): rg.Holding => some(campaign.holdings()[foe]);
  campaign.order({ order: "besiege", army, settlement: foe });
  while (target().besieger !== army && campaign.state().day < 30) campaign.step(24);
  const held = target();
  expect(
    held.besieger === army && held.liege === null && held.stores > 0 && held.prosperity > 0 && held.garrison.foot > 0,
  );
  const seen: rg.Sighting = some(campaign.sightings(foe).find((each) => each.army === army));
  expect(seen.x === armyOf(campaign, army).x && seen.troops > 0 && seen.last_seen >= 48);
  same(
    give(campaign, { order: "relieve", army: hire(campaign, foe, 1), settlement: foe }, "mission_started").settlement,
    foe,
  );
  campaign.order({ order: "claim_battles" });
  campaign.order({ order: "assault", army });
  return army;
}

function storm(campaign: rg.Campaign, army: number) {
  const battle: rg.Battle = some(campaign.state().pending_battle);
  const attackers: rg.BattleSide = battle.attackers;
  same([battle.kind, battle.settlement, battle.from], [battles[2], foe, pair(armyOf(campaign, army))]);
  same([attackers.nation, attackers.armies, battle.defenders.garrison], [home, [army], true]);
  same(campaign.pendingBattlefield({ size: 32 }).data.tile, pair(battle));
  const verdict: rg.Order = {
    order: "resolve_battle",
    result: { attackers_won: true, attacker_losses: { horse: 7 }, defender_losses: battle.defenders.troops },
  };
  same([give(campaign, verdict, "battle").outcome, campaign.owner(battle)], ["attackers_won", home]);
  expect(armyOf(campaign, army).troops.horse <= attackers.troops.horse - 7);
}

function makePeace(campaign: rg.Campaign) {
  give(campaign, { order: "resolve_battle", result: { attackers_won: false } }, "battle");
  campaign.order({ order: "release_battles" });
  give(campaign, { order: "offer_peace", nation: home, target_nation: foe }, "peace_offered");
  const peace = give(campaign, { order: "offer_peace", nation: foe, target_nation: home }, "peace_made");
  same([peace.truce_until, campaign.state().relations[0]?.truce_until], [peace.day + 100, peace.day + 100]);
  const gift = villageOf(campaign, home);
  campaign.order({ order: "hand_over", nation: foe, settlement: gift });
  campaign.order({ order: "release_control", nation: home });
  expect(campaign.holdings()[gift]?.nation === foe && !realmOf(campaign, home).controlled);
}

function reloaded(world: rg.World, campaign: rg.Campaign): rg.Campaign {
  const plain = realmgen.open(world.save(Uint8Array.of(0, 255, 7)));
  same([plain.world.data.hash, plain.campaign, [...plain.world.hostData]], [world.data.hash, null, [0, 255, 7]]);
  same([...realmgen.open(plain.world.save()).world.hostData], [0, 255, 7]);
  const resumed = some(realmgen.open(campaign.save()).campaign);
  same(resumed.state().hash, campaign.state().hash);
  return resumed;
}

optionsScreen();
const world = loadingScreen(story());
tiles(world);
tables(world);
files(world);
pictures(world);
tacticalMap(world);
const campaign = goToWar(world);
missions(campaign.copy(), some(world.data.sites[0]));
const besieger = laySiege(campaign);
storm(reloaded(world, campaign), besieger);
makePeace(campaign);
