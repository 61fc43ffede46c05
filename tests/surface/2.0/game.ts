// A game that uses what realmgen 2.0 added to the JavaScript package. Every later release must compile and run it
// unedited.
import { load, RealmgenError } from "realmgen";
import type * as rg from "realmgen";

const realmgen: rg.Realmgen = await load();

function expect(holds: unknown): asserts holds {
  if (!holds) throw new Error("The claim is false.");
}

function settingsOfARecipe(): void {
  const setting = (recipe: rg.Recipe, key: string) => realmgen.settings(recipe).find((one) => one.key === key);
  expect(setting({ edition: 1 }, "roads.connect")?.default === "capitals");
  expect(setting({ edition: 2 }, "roads.connect")?.default === "castles");
  expect(setting({ settings: { "biomes.method": "noise" } }, "climate.rainfall")?.unused?.includes("biomes.method"));
}

function seaLevel(): void {
  const world = realmgen.generate({ edition: 2, settings: { "map.width": 64, "map.height": 64 } });
  expect((world.tile({ x: 0, y: 0 })?.elevation ?? Infinity) < world.seaLevel());
}

const small: rg.Recipe = { edition: 2, settings: { "map.width": 96, "map.height": 96 } };

function trades(): void {
  const world = realmgen.generate(small);
  const usual: rg.Good[] = world.startCampaign().goods();
  const campaign = world.startCampaign({}, [...usual, { name: "zedoary", price: 900, terrain: ["forest", "hills"] }]);
  expect(JSON.stringify(campaign.goods().slice(0, -1)) === JSON.stringify(usual));
  expect(campaign.goods()[usual.length]?.terrain.join() === "forest,hills");
  campaign.step(365 * 24);
  expect(campaign.tradeRoutes().some((route) => route.loads > 0 && route.path.length > 1));
  expect(campaign.houses()[0]?.arms.blazon && campaign.drawArms(0, 32).height === 32);
  expect(campaign.worldRevision() >= 0 && campaign.worldOn(-1).data.hash === world.data.hash);
}

function remembers(): void {
  const campaign = realmgen.generate(small).startCampaign();
  campaign.step(48);
  campaign.order({ order: "hand_over", nation: 0, settlement: 1 });
  campaign.step(28 * 24);
  const history: rg.History = campaign.history();
  expect(history.first_day === 0 && history.events[0]?.type === "settlement_handed_over");
  const [transfer] = history.transfers;
  expect(transfer?.day === 2 && transfer.settlement === 1 && transfer.from === 1 && transfer.to === 0);
  expect(campaign.ownersOn(1)[1] === 1 && campaign.ownersOn(2)[1] === 0);
  const sample = history.power[history.power.length - 1];
  const realm = campaign.state().nations[sample?.nation ?? -1];
  expect(sample?.day === 30 && sample.settlements === realm?.settlements);
  expect(sample.troops === realm.troops && sample.treasury === realm.treasury);
  const { "w.realm": bytes } = realmgen.open(campaign.save()).world.export("w.realm", { beforeCampaign: true });
  expect(bytes && realmgen.open(bytes).campaign === undefined);
}

function rules(): void {
  const campaign = realmgen.generate(small).startCampaign();
  const [realm] = campaign.state().nations;
  expect(realm && realm.income > 0 && campaign.costToRaise(0, { foot: realm.levy }) > 0);
  campaign.order({ order: "take_control", nation: 0 });
  campaign.order({ order: "declare_war", nation: 2, target_nation: 0 });
  campaign.order({ order: "offer_peace", nation: 2, target_nation: 0 });
  const [war] = campaign.state().relations;
  expect(war?.attacker === 2 && war.peace_offered_by === 2 && war.peace_offer_until > 0);
  campaign.order({ order: "refuse_peace", nation: 0, target_nation: 2 });
}

function feuds(): void {
  const campaign = realmgen.generate(small).startCampaign();
  const army = campaign.order({ order: "found_warband", settlement: 1, troops: { foot: 9000 }, gold: 1e6 })[0]?.army;
  campaign.order({ order: "besiege", army, settlement: 0 });
  expect(army !== undefined && campaign.armyPath(army).length > 0);
  const firstFeud = () => campaign.state().armies.find(({ id }) => id === army)?.feuds[0];
  for (let day = 0; day < 365 && !firstFeud(); ++day) campaign.step(24);
  const feud = firstFeud();
  expect(feud?.nation === 0 && feud.until > campaign.state().day);
  campaign.order({ order: "claim_battles" });
  campaign.order({ order: "assault", army });
  expect((campaign.state().pending_battle?.odds ?? 0) > 0);
}

function bareTiles(): void {
  const world = realmgen.generate(small);
  const { x = 0, y = 0 } = world.data.settlements[0] ?? {};
  const draw = (townArt: boolean) =>
    world.draw({ look: "tiles", scale: 16, crop: { x, y, width: 1, height: 1 }, townArt }).pixels.join();
  expect(draw(true) !== draw(false));
}

/** 1.0's game calls these on a world. */
function campaignAsAMap(): void {
  const generation = realmgen.startGeneration(small);
  const world = generation.finish();
  generation.dispose();
  const campaign = world.startCampaign();
  expect(campaign.draw({ scale: 1 }).width === 96 && "c.json" in campaign.export("c.json", {}));
  const field = campaign.battlefield(world.data.settlements[0] ?? { x: 0, y: 0 }, { size: 32 });
  expect(field.data.engagement === "siege");
  field.dispose();
  campaign.dispose();
}

function edits(): void {
  const blight: rg.TerrainTypeRule = { name: "blight", base: "swamp" };
  const world = realmgen.generate({ ...small, terrain_type: [blight] });
  const editor: rg.Editor = world.editor();
  const note: rg.Edit = {
    edit: "set_properties",
    settlement: world.data.settlements[0]?.name,
    properties: { level: 3 },
  };
  const report: rg.EditReport = editor.apply(note);
  expect(report.area.width === 0 && report.changes[0]?.repair === false);
  editor.undo();
  expect(editor.undoSteps() === 0 && editor.redoSteps() === 1);
  editor.redo();
  const { data } = editor.world();
  expect(data.settlements[0]?.properties?.level === "3" && data.terrain_types[10]?.name === "blight");
  expect(data.recipe.edit?.length === 1 && data.recipe.edited_hash === data.hash);
  expect(world.startCampaign().edit(note).changes[0]?.text === report.changes[0].text);
  editor.dispose();
}

function leadsAParty(): void {
  const campaign = realmgen.generate(small).startCampaign();
  const me = campaign.order({ order: "found_warband", settlement: 0, roster: { knights: 3 }, gold: 50 })[0]?.army ?? -1;
  const services: rg.Services = campaign.services(me, 0);
  campaign.order({ order: "recruit", army: me, troops: { foot: 2 } });
  const army = () => campaign.state().armies.find(({ id }) => id === me);
  expect(services.volunteers[0]?.name === "foot" && army()?.roster.knights === 3);
  const band = campaign.order({ order: "spawn_bandits", settlement: 0, troops: { foot: 4 } })[0]?.army ?? -1;
  const [posted] = campaign.order({
    order: "post_contract",
    settlement: 0,
    target_army: band,
    gold: 9,
    text: "Rout them.",
  });
  const work: rg.Contract | undefined = campaign.contractsNear(army() ?? { x: 0, y: 0 }, 0).at(-1);
  expect(work?.id === posted?.contract && campaign.encounter(me, band).chance > 50);
  campaign.order({ order: "accept_contract", army: me, contract: work?.id });
  campaign.order({ order: "claim_battles", army: me });
  campaign.order({ order: "attack", army: me, target_army: band });
  campaign.stepMinutes(59);
  const sight: rg.Sight = campaign.partySight(me);
  expect(campaign.minute() === 59 && sight.seen.includes(1) && sight.armies.some((seen) => seen.army === band));
  campaign.stepMinutes();
  const losses = { attacker_losses_by_type: { knights: 1 }, defender_losses: { foot: 4 } };
  campaign.order({
    order: "resolve_battle",
    result: { attackers_won: true, ...losses, prisoners: 3, fates: [{ army: band, fate: "captured" }] },
  });
  const party: rg.Party | null = campaign.party(me);
  expect(party?.contracts_completed === 1 && party.prisoners === 3 && army()?.roster.knights === 2);
  expect(JSON.stringify(campaign.state().parties) === JSON.stringify([party]));
  expect(JSON.stringify(campaign.state().contracts) === JSON.stringify(campaign.contracts()));
}

function onHexes(): void {
  const world = realmgen.generate(small);
  const map: rg.HexMap = world.hexes({ tiles: 2, top: "flat" });
  const [capital, other] = map.settlementHexes();
  expect(capital && other);
  const hex: rg.Hex = map.hex(capital);
  expect(hex.settlement === 0 && map.hexOfTile(hex.tile).x === capital.x && map.findPath(capital, other).cost > 0);
  expect(map.neighbors(capital).every((next) => map.distance(capital, next) === 1));
  expect(map.layers().road[capital.y * map.width() + capital.x] === hex.road);
  const json = world.export("hexes.json", { hex: 2, hexTop: "flat" })["hexes.json"];
  expect(new TextDecoder().decode(json).includes(map.hash()));
}

function some<T>(value: T | undefined | null): T {
  expect(value !== undefined && value !== null);
  return value;
}
const same = (one: unknown, other: unknown) => expect(JSON.stringify(one) === JSON.stringify(other));
const text = (bytes?: Uint8Array) => new TextDecoder().decode(some(bytes));
const bytesOf = (words: string) => new TextEncoder().encode(words);

function refuses(attempt: () => unknown): void {
  try {
    attempt();
  } catch (error) {
    expect(error instanceof RealmgenError && error.kind === "bad_input");
    return;
  }
  expect(false);
}

// An edition never changes, so these stay what they are in this world. The meadow, the castle and the village are
// nation 1's, and the view is of its capital.
const hiwa: rg.Recipe = { ...small, seed: "Hiwa", site: [{ kind: "tomb" }] };
const land = realmgen.generate(hiwa);
const meadow: rg.Point = { x: 50, y: 35 };
const at: rg.Pair = [50, 35];
const view: rg.Area = { x: 48, y: 26, width: 6, height: 4 };
const [castle, village, violet] = [7, 15, "#8020c0"];

function ownTerrain(): void {
  const climates: rg.ClimateKind[] = ["any", "cold", "temperate", "hot", "dry", "wet"];
  const generation = realmgen.startGeneration({
    ...hiwa,
    terrain_type: climates.map((climate): rg.TerrainTypeRule => {
      return { name: `${climate}_bog`, base: "swamp", cost: 77, passable: true, color: violet, percent: 2, climate };
    }),
  });
  while (!generation.progress.done) generation.step();
  const world = generation.finish();
  const type = some(world.data.terrain_types.at(-1));
  expect(
    type.base === "swamp" &&
      type.color === violet &&
      world.layer("terrain").includes(world.data.terrain_types.length - 1),
  );
  const bog = some(world.hexes({ tiles: 2 }).terrainTypes().at(-1));
  same(
    [bog.name, bog.base, bog.color, bog.passable, bog.cost, bog.road_cost],
    ["wet_bog", "swamp", violet, true, 77, type.road_cost],
  );
}

function edited(edit: rg.Edit, world = land): rg.World {
  const editor = world.editor();
  const asked: rg.Change = some(editor.apply(edit).changes[0]);
  expect(!asked.repair && editor.world().hash() !== world.hash());
  return editor.world();
}

function editsPlaces(): void {
  const after = (edit: rg.EditAction, fields: Omit<rg.Edit, "edit">) => edited({ edit, ...fields }).data;
  const properties = { quest: "Find the crown" };
  const note: rg.Edit = { edit: "set_properties", properties };
  same(edited({ ...note, region: 0 }).data.regions[0]?.properties, properties);
  same(edited({ ...note, river: 0 }).data.rivers[0]?.properties, properties);
  same(edited({ ...note, feature: 0 }).data.features[0]?.properties, properties);
  same(edited({ ...note, site: 0 }).data.sites[0]?.properties, properties);
  same(edited({ ...note, nation: 0 }).data.nations[0]?.properties, properties);
  same(
    edited({ ...note, nation: 0 })
      .startCampaign()
      .realm(0).properties,
    properties,
  );
  same(after("rename", { nation: 0, name: "Westmark" }).nations[0]?.name, "Westmark");
  same(after("move", { site: 0, at: meadow }).sites[0]?.x, meadow.x);
  same(after("found", { kind: "inn", at }).sites[1]?.kind, "inn");
  expect(after("raze", { settlement: village }).settlements[village]?.kind === "ruin");
  same(after("recolor", { nation: 0, color: violet }).nations[0]?.color, violet);
  same(after("found_nation", { settlement: castle }).nations.at(-1)?.capital, castle);
  same(after("move_capital", { settlement: castle }).nations[1]?.capital, castle);
}

function editsLand(): void {
  const tile = (world: rg.World) => some(world.tile(meadow));
  const [from, to]: rg.TileOrName[] = [[48, 35], { x: 52, y: 35 }];
  same(tile(edited({ edit: "claim", region: 0, at })).owner, 0);
  const ashen = edited({ edit: "add_terrain_type", name: "ash", base: "desert", cost: 33, passable: true });
  same(tile(edited({ edit: "paint", terrain: "ash", path: [some(from), some(to)] }, ashen)).cost, 33);
  const raised = edited({ edit: "raise", at, radius: 2, by: 3000 });
  const smoothed = edited({ edit: "smooth", at, radius: 2 }, raised);
  expect(tile(raised).elevation > Math.max(tile(land).elevation, tile(smoothed).elevation));
  expect(tile(edited({ edit: "river", from: at })).river !== 0);
  same(edited({ edit: "remove_river", river: 0 }).data.rivers[0]?.path, []);
  expect(tile(edited({ edit: "road", from, via: [at], to })).road !== 0);
  const bend = land.data.routes[0]?.path[4];
  const cut = edited({ edit: "cut_road", at: bend }).data.concessions.find(({ rule }) => rule === "roads");
  same([cut?.x, cut?.y], bend);
}

// What the game has art for.
const metals: rg.Tincture[] = ["gold", "silver"];
const colors: rg.Tincture[] = ["red", "blue", "green", "black", "purple"];
const ordinaries: rg.Ordinary[] = ["chief", "fess", "pale", "bend", "chevron", "cross", "saltire"];
const charges: rg.Charge[] = ["roundel", "lozenge", "star", "crescent", "tower", "sword", "fish", "heart", "ring"];
const errands: rg.ContractKind[] = ["deliver", "escort", "clear_lair", "hunt", "scout", "supply", "serve"];

function dynasties(): void {
  const campaign = land.startCampaign();
  const realm = some(campaign.realms()[0]);
  const ruler: rg.Ruler = some(realm.ruler);
  const king = campaign.commander(ruler.commander);
  expect(realm.overlord === null && !realm.vassal && realm.tolls === 0 && ruler.name && ruler.title);
  expect(ruler.born === king.born && ruler.born < ruler.crowned && ruler.heir !== ruler.commander);
  same([king.seat, campaign.holding(0).lord, king.loyalty], [0, ruler.commander, 100]);
  for (const { parent, spouse, born, female } of campaign.commanders()) {
    expect(parent === null || campaign.commander(parent).born < born);
    expect(spouse === null || campaign.commander(spouse).female !== female);
  }
  const houses: rg.House[] = campaign.houses();
  same(houses[some(king.house)]?.name, ruler.house);
  const contrast = (one: rg.Tincture, other: rg.Tincture) => (metals.includes(one) ? colors : metals).includes(other);
  for (const house of houses) {
    const arms: rg.Arms = house.arms;
    const under = arms.charges_on_ordinary ? arms.ordinary_tincture : arms.field;
    expect(house.founded === 0 && (arms.charge === "none") === (arms.charge_count === 0));
    expect(!ordinaries.includes(arms.ordinary) || contrast(arms.ordinary_tincture, arms.field));
    expect(!charges.includes(arms.charge) || contrast(arms.charge_tincture, under));
  }
  const hasTyrant = () => campaign.commanders().some(({ traits }) => traits.includes("cruel"));
  while (campaign.day() < 100 * 365 && !hasTyrant()) campaign.step(365 * 24);
  expect(hasTyrant());
  const sample: rg.PowerSample = some(campaign.history().power[0]);
  expect(sample.day === 0 && campaign.hash() === campaign.state().hash);
}

function ownGoodsAndTroops(): void {
  const base: rg.TroopKind = "archers";
  const rice: rg.Good = { name: "rice", price: 40, demand: 35, food: true, terrain: ["river"], abundance: 90 };
  const elves: rg.TroopType = {
    name: "elves",
    base,
    strength: 220,
    wage: 70,
    speed: 60,
    hired_at: "castle",
    cultures: ["glen"],
    min_standing: 5,
    share: 30,
  };
  const campaign = land.startCampaign({}, [rice], [elves]);
  const fieldsOf = (record: object | undefined, like: object) =>
    Object.keys(like).map((key): unknown => Reflect.get(some(record), key));
  same(fieldsOf(campaign.goods()[0], rice), Object.values(rice));
  same(fieldsOf(campaign.troopTypes()[3], elves), Object.values(elves));
  const town = campaign.holding(0);
  expect(town.population > 0 && town.hunger === 0 && town.stocks.length === 1 && some(town.prices[0]) > 0);
}

function bargains(): void {
  const campaign = land.startCampaign();
  for (const { id } of campaign.realms()) campaign.order({ order: "take_control", nation: id });
  campaign.order({ order: "offer_alliance", nation: 0, target_nation: 2 });
  same(campaign.relation(0, 2).alliance_offered_by, 0);
  const [declared] = campaign.order({ order: "declare_war", nation: 0, target_nation: 1 });
  campaign.order({ order: "offer_terms", nation: 0, target_nation: 1, settlement: castle, gold: 5 });
  const war = campaign.relation(0, 1);
  expect(war.war_name && war.marriage === null && war.peace_gold === 5 && war.peace_settlement === castle);
  const [peace] = campaign.order({ order: "offer_peace", nation: 1, target_nation: 0 });
  expect(peace?.cause === some(declared?.id) && peace.other_commander !== peace.commander);
  const transfer: rg.Transfer = some(campaign.history().transfers[0]);
  same(transfer.settlement, castle);
  const laden = () =>
    campaign.armies().find(({ role, loads, mission }) => role === "caravan" && loads > 0 && mission === "trade");
  while (campaign.day() < 3 * 365 && !(laden() && campaign.tradeRoutes()[0])) campaign.step(24);
  const caravan = some(laden());
  expect(caravan.home !== null && caravan.good !== null && caravan.lair === null);
  const route: rg.TradeRoute = some(campaign.tradeRoutes()[0]);
  expect(route.from < route.to && route.good !== null && !route.cut && campaign.elapsedHours() === campaign.day() * 24);
}

/** With a party at the capital of nation 0, and no gangs about. */
function newGame(foot: number) {
  const game = land.startCampaign({
    "party.gangs": 0,
    "party.base_men": 50,
    "party.fief_standing": 0,
    "party.castle_standing": 0,
  });
  const me = some(game.order({ order: "found_warband", settlement: 0, troops: { foot }, gold: 900 })[0]?.army);
  const does = (order: rg.Order, campaign = game) => {
    campaign.order({ ...order, army: me });
    return some(campaign.party(me));
  };
  return { game, me, does, army: () => some(game.army(me)) };
}

function shops(): void {
  const { game, me, does, army } = newGame(11);
  const party = does({ order: "dismiss", troops: { foot: 1 } });
  const role: rg.Role = "warband";
  const feuds: rg.Feud[] = army().feuds;
  same([party.army, party.gold, party.strength, party.pay_day, party.renown], [me, 900, 10, 30, 0]);
  same([army().role, army().party, feuds], [role, true, []]);
  expect(party.max_men >= 50 && party.wages > 0 && party.speed > 0 && party.capacity > 0);
  const town = game.services(me, 0);
  const men: rg.Volunteers = some(town.volunteers[0]);
  expect(town.refusal === "" && town.in_reach && town.standing === 0 && town.food_price > 0);
  expect(men.count > 0 && men.price > 0 && men.min_standing <= 0);
  const good = town.prices_to_buy.findIndex((price) => price > 0);
  expect(some(town.prices_to_sell[good]) <= some(town.prices_to_buy[good]));
  same(does({ order: "buy_goods", good, loads: 1 }).cargo[good], 1);
  same(does({ order: "sell_goods", good: game.goods()[good]?.name, loads: 1 }).cargo[good], 0);
  game.step(3 * 24);
  const food = army().supplies;
  expect(food < party.max_food_days && game.services(me, 0).food_days > 0);
  does({ order: "buy_food", days: 1 });
  same(army().supplies, food + 1);
}

function travels(): void {
  const { game, me, does, army } = newGame(10);
  does({ order: "place_army", at });
  does({ order: "steer", side: "east" });
  game.stepMinutes(30);
  same([game.state().minute, army().next], [30, [51, 35]]);
  does({ order: "halt" });
  const { progress } = army();
  game.stepMinutes(10);
  expect(progress > 0 && army().progress === progress);
  const sight = game.nationSight(1, view);
  expect(sight.area.x === view.x && sight.explored.length === 24 && !sight.explored.includes(0));
  const [war] = game.order({ order: "declare_war", nation: 1, target_nation: 0 });
  does({ order: "place_army", settlement: 1 });
  const news: rg.Rumor = some(game.services(me, 1).rumors.find(({ event }) => event === war?.id));
  expect(news.day === 0 && news.text);
}

function works(): void {
  const { game, does } = newGame(10);
  game.order({ order: "post_contract", settlement: 0, at, gold: 9, days: 20, text: "Go." });
  const work = some(game.contracts().at(-1));
  expect(work.kind === "custom" && work.min_standing <= 0);
  same([work.settlement, work.nation, work.pay, work.days, work.text, work.goal], [0, 0, 9, 20, "Go.", at]);
  same(
    [work.taken_by, work.destination, work.target_army, work.good, work.foes, work.loads],
    [null, null, null, null, 0, 0],
  );
  same(does({ order: "accept_contract", contract: work.id }).contracts[0]?.expires, 20);
  const after = (order: rg.Order["order"]) => does({ order, contract: work.id }, game.copy());
  expect(some(after("abandon_contract").nation_standings[0]) < 0);
  same(after("cancel_contract").contracts, []);
  const thanks: rg.LordStanding = some(after("complete_contract").lord_standings[0]);
  expect(thanks.lord === game.holding(0).lord && thanks.points > 0);
  const isOnOffer = () => game.contracts().some(({ kind }) => errands.includes(kind));
  while (game.day() < 365 && !isOnOffer()) game.step(24);
  expect(isOnOffer());
}

function fights(): void {
  const { game, me, does } = newGame(20);
  does({ order: "place_army", at });
  does({ order: "claim_battles" });
  const band = some(game.order({ order: "spawn_bandits", at, troops: { foot: 60 } })[0]?.army);
  const chief = some(game.army(band)).commander;
  const idle = game.copy();
  idle.order({ order: "place_army", army: me, settlement: 0 });
  while (idle.day() < 365 && idle.army(band)?.mission !== "camp") idle.step(24);
  expect(idle.army(band)?.lair);
  same(game.order({ order: "parley", army: me, target_army: band })[0]?.army, me);
  game.order({ order: "attack", army: band, target_army: me });
  game.step(24);
  const battle = some(game.pendingBattle());
  const odds: rg.Encounter = game.encounter(me, band);
  expect(battle.chance > 50 && battle.defenders.roster.foot === 20 && odds.hostile && odds.in_reach && odds.odds < 100);
  same(does({ order: "pay_off" }, game.copy()).gold, 900 - some(odds.pay_off_gold));
  same(does({ order: "flee" }, game.copy()).strength, 20 - some(odds.rearguard));
  const win = (fate: rg.Fate, campaign: rg.Campaign) => {
    const fates: rg.CommanderFate[] = [{ army: band, fate }];
    const result: rg.Order["result"] = {
      attackers_won: false,
      attacker_losses_by_type: { foot: 30 },
      defender_losses_by_type: { foot: 2 },
      loot: 0,
      withdrawal: false,
      fates,
    };
    const party = does({ order: "resolve_battle", result }, campaign);
    same([party.strength, party.gold, party.captives], [18, 900, fate === "captured" ? [chief] : []]);
    return campaign.commander(chief);
  };
  same([win("escaped", game.copy()).status, win("killed", game.copy()).status], ["leading", "dead"]);
  same(win("captured", game).captor_army, me);
  does({ order: "place_army", settlement: 0 });
  const { ransom } = game.services(me, 0);
  expect(ransom > 0 && does({ order: "ransom_prisoners" }).gold === 900 + ransom);
}

function rises(): void {
  const { game, me, does } = newGame(500);
  same(game.forecastAssault(me, castle).settlement, castle);
  const career = [does({ order: "place_army", settlement: 1 }).rank, does({ order: "join_nation", nation: 1 }).rank];
  const askForFief = () => some(game.world().data.settlements[some(does({ order: "ask_for_fief" }).fief)]);
  const first = askForFief();
  const fief = first.kind === "village" ? askForFief() : first;
  career.push(does({ order: "place_army", settlement: fief.id }).rank, does({ order: "found_nation" }).rank);
  same(career, ["hired_sword", "retainer", "vassal", "ruler"] satisfies rg.Rank[]);
}

function art(): void {
  const campaign = land.startCampaign();
  const arts: rg.TileArt[] = [land.tileArt(), campaign.tileArt(), land.battlefield(meadow, { size: 64 }).tileArt()];
  for (const each of arts) {
    const set: rg.Tileset = each.tileset();
    const grid: rg.TileGrid = each.tiles(view);
    expect(set.tile_size > 0 && set.picture.width === set.columns * set.tile_size);
    same([grid.width, grid.height, grid.tiles.length, each.draw(view, 8).width], [6, 4, grid.layers.length * 24, 48]);
  }
  const first: rg.MapLabel = some(land.labels()[0]);
  same([first.kind, first.text, first.reach], ["capital", land.data.settlements[first.id]?.name, 0]);
  campaign.edit({ edit: "raze", settlement: village });
  const ruin: rg.LabelKind = "ruin";
  expect(some(campaign.labels(0).find(({ kind }) => kind === ruin)).priority < first.priority);
  same(realmgen.drawSiteSymbol("tomb", 24).width, 24);
}

function hexLayers(): void {
  const top: rg.HexTop = "pointy";
  const options: rg.HexOptions = { tiles: 2, top };
  const map = land.startCampaign().hexes(options);
  const layers: rg.HexLayers = map.layers();
  const capital = some(map.settlementHexes()[1]);
  const hex = map.hex(capital);
  const index = capital.y * map.width() + capital.x;
  same(layers.terrain.length, map.width() * map.height());
  same([layers.terrain[index], layers.elevation[index]], [hex.terrain_index, hex.elevation]);
  same([layers.river[index], layers.river_width[index] !== 0], [hex.river, hex.river !== 0]);
  same([land.data.road_kinds[some(layers.road_kind[index])], layers.region[index]], [hex.road_kind, hex.region]);
  expect(hex.owner === 1 && hex.walkable && hex.cost > 0 && map.hex(some(map.siteHexes()[0])).site === 0);
  const field = land.battlefield(meadow).hexes(options);
  expect(field.findPath(some(field.attackers()[0]), some(field.defenders()[0])).cost > 0);
}

function pictures(): void {
  const { game, me } = newGame(10);
  const inputs = { "mine.toml": bytesOf('base = "black-and-white"') };
  const choices: rg.DrawOptions[] = [
    {},
    { annotated: false },
    { look: "hexcrawl" },
    { look: "ink" },
    { show: { sites: false } },
    { style: "mine.toml", inputs },
    { exploredBy: me },
  ];
  const draw = (options: rg.DrawOptions) => game.draw({ scale: 3, annotated: true, ...options }).pixels.join();
  same(new Set(choices.map(draw)).size, choices.length);
  expect(draw({ threads: 2 }) === draw({}));
  refuses(() => draw({ fonts: ["absent.ttf"] }));
  const lapse: rg.TimeLapse = game.timeLapse();
  game.step(24);
  lapse.watch(game);
  expect(text(lapse.film(game, { scale: 1 })).startsWith("GIF89a"));
  const own = {
    ...land.export("own.png", { scale: 1 }),
    "own.toml": bytesOf('image = "own.png"\ntile_size = 16\n[ground]\ndefault = 0'),
  };
  expect(text(land.export("map.tmj", { tileset: "own.toml", inputs: own })["map.tmj"]).includes("own.png"));
  const field = land.battlefield(meadow).export("field.tmj", { tileset: "own.toml", inputs: own });
  expect(text(field["field.tmj"]).includes("own.png"));
  const png: rg.FileFormat = some(realmgen.fileFormats().find(({ ending }) => ending === ".png"));
  expect(png.world_help && png.campaign_help && png.battlefield_help);
}

campaignAsAMap();
onHexes();
leadsAParty();
edits();
settingsOfARecipe();
seaLevel();
remembers();
trades();
rules();
feuds();
bareTiles();
ownTerrain();
editsPlaces();
editsLand();
dynasties();
ownGoodsAndTroops();
bargains();
shops();
travels();
works();
fights();
rises();
art();
hexLayers();
pictures();
