// A game that uses what realmgen 2.0 added to the JavaScript package. Every later release must compile and run it
// unedited.
import { load } from "realmgen";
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
