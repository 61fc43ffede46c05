// A player can tell what to do, and what happened.
import assert from "node:assert/strict";
import { inViewer, read, simulated, smallWorld } from "./viewer.mjs";

const [own, foe] = smallWorld.nations;
const seat = smallWorld.settlements[foe.capital];

const army = simulated(0).armies.find(({ nation }) => nation === own.id);
const takeControl = { day: 0, order: "take_control", nation: own.id };

async function openMissions(viewer, at) {
  await viewer.page.locator(".take-part").getByText(army.commander_name).click();
  await viewer.inspector.getByText("give a mission").waitFor();
  await viewer.settled();
  await viewer.button("Show the whole world").click();
  await viewer.click(at);
  await viewer.field("Missions").waitFor();
}

inViewer(
  "a ruler raises an army, declares war, besieges and offers peace",
  { isMainPath: true },
  async (viewer, page) => {
    const start = simulated(0).nations[own.id];
    await viewer.rule(own);
    const desk = page.locator(".take-part");
    await desk.getByText(`${start.treasury.toLocaleString("en")} gold`).waitFor();
    await viewer.field("Foot").fill("9000");
    await desk.getByText(`can call up only ${start.levy} men`).waitFor();
    assert.ok(await viewer.button("Raise").isDisabled());
    await viewer.field("Foot").fill("100");
    const raise = { day: 0, order: "raise_army", nation: own.id, troops: { foot: 100, archers: 50 } };
    const cost = start.treasury - simulated(0, [raise]).nations[own.id].treasury;
    await desk.getByText(`150 men for ${cost.toLocaleString("en")} gold`).waitFor();
    await viewer.button("Raise").click();
    await viewer.says("raises an army");

    await openMissions(viewer, seat);
    assert.ok(await viewer.button("Besiege").isDisabled());
    await viewer.field("Missions").getByText(`is not at war with ${foe.name}; declare war first`).waitFor();
    await page.keyboard.press("Escape");
    const diplomacy = desk.getByLabel(foe.name, { exact: true });
    await diplomacy.getByRole("button", { name: "Declare war" }).click();
    await page.locator(".wars li", { hasText: `${own.name} attacked ${foe.name}` }).waitFor();

    await openMissions(viewer, seat);
    assert.ok(await viewer.button("Raid").isDisabled());
    await viewer.button("Besiege").click();
    await viewer.inspector.getByText(`Besiege ${seat.name}`).waitFor();
    await viewer.inspector.getByText("has not reached the walls").waitFor();
    await viewer.goToDay(3);
    await diplomacy.getByRole("button", { name: "Offer peace" }).click();
    await viewer.says(/turns down|make peace/);
    await viewer.goToDay(1);
    await viewer.goToDay(9);

    const orders = [
      takeControl,
      raise,
      { day: 0, order: "declare_war", nation: own.id, target_nation: foe.id },
      { day: 0, order: "besiege", army: army.id, settlement: seat.id },
      { day: 3, order: "offer_peace", nation: own.id, target_nation: foe.id },
    ];
    assert.equal((await viewer.state()).hash, simulated(9, orders).hash);
  },
);

inViewer("an order draws its route, and what cannot be done says why", {}, async (viewer, page) => {
  await viewer.rule(own);
  const terrainAt = (tile) => smallWorld.terrain_types[smallWorld.layers.terrain[tile]].name;
  const lonely = (kind) =>
    [...smallWorld.layers.terrain.keys()]
      .map((tile) => ({ x: tile % 128, y: tile >> 7, tile }))
      .find(({ x, y, tile }) => {
        const isClear = smallWorld.settlements.every((place) => Math.hypot(place.x - x, place.y - y) > 7);
        return y > 60 && isClear && [0, 1, -1, 128, -128].every((step) => terrainAt(tile + step) === kind);
      });
  await openMissions(viewer, lonely("sea"));
  assert.match(await viewer.field("Missions").innerText(), /No army can cross the sea near \p{L}/u);
  await page.keyboard.press("Escape");
  await openMissions(viewer, lonely("grassland"));
  assert.ok(await viewer.button("Lie in ambush").isDisabled());
  assert.match(await viewer.field("Missions").innerText(), /The grassland near .* gives no cover/);
  await page.keyboard.press("Escape");

  const isRouteRed = () =>
    page.evaluate(() => {
      const map = document.getElementById("map");
      const { data } = map.getContext("2d").getImageData(0, 0, map.width, map.height);
      return data.some((red, at) => at % 4 === 0 && red === 0xc2 && data[at + 1] === 0x28 && data[at + 2] === 0x1e);
    });
  assert.ok(!(await isRouteRed()));
  await openMissions(viewer, lonely("grassland"));
  await viewer.button("March here").click();
  await viewer.inspector.getByText(/March to camp near \p{L}/u).waitFor();
  await viewer.settled();
  assert.ok(await isRouteRed());
});

inViewer(
  "a war is announced, and the clock stops for an offer of peace",
  { isMainPath: true },
  async (viewer, page) => {
    const war = { day: 0, order: "declare_war", nation: foe.id, target_nation: own.id };
    simulated(0, [takeControl, war], "--set", "diplomacy.weariness=30", "-o", "war.realm");
    await viewer.drop("war.realm");
    await page.getByText(`You rule ${own.name}`).waitFor();
    await viewer.field("Go to day").fill("1500");
    await viewer.says(`${foe.name} offers peace`);
    const asked = await viewer.state();
    const offer = asked.relations.find(({ peace_offered_by }) => peace_offered_by === foe.id);
    assert.equal(asked.day, offer.peace_offer_until - 90);

    await viewer.button("Refuse").click();
    await viewer.says(`${own.name} turns down`);
    await viewer.field("Speed").selectOption({ label: "1 year/s" });
    await viewer.button("Play").click();
    await viewer.button("Accept").click();
    await viewer.says("make peace");
    await page
      .locator(".diplomacy")
      .getByText(/^truce until/)
      .waitFor();
    assert.ok((await viewer.state()).day > asked.day);
  },
);

inViewer(
  "a ruler who does nothing hears of wars and sieges as they come, and while they last",
  {},
  async (viewer, page) => {
    const victim = smallWorld.nations[3];
    const siege = page.locator(".message.grave");
    simulated(3000, [{ ...takeControl, nation: victim.id }], "--events", "events.jsonl");
    const events = String(read("events.jsonl")).trim().split("\n").map(JSON.parse);
    await viewer.rule(victim);
    await viewer.field("Speed").selectOption({ label: "1 year/s" });
    await viewer.button("Play").click();
    await viewer.says(events.find(({ type, nations }) => type === "war_declared" && nations[1] === victim.id).text);
    await viewer.button("Play").waitFor();
    const start = events.find(({ type, nations }) => type === "siege_started" && nations[1] === victim.id);
    const end = events.find(
      ({ type, day, settlement }) => type === "siege_ended" && settlement === start.settlement && day > start.day,
    );
    // The years between are skipped, since the clock would stop for each offer.
    simulated(start.day - 1, [{ ...takeControl, nation: victim.id }], "-o", "eve.realm");
    await viewer.drop("eve.realm");
    await viewer.isOnDay(start.day - 1);
    await viewer.goToDay(start.day + 1);
    await siege.filter({ hasText: start.text }).waitFor();
    for (const { type, day, nations } of events) {
      const stopsTheClock = type === "peace_offered" && nations[1] === victim.id;
      if (stopsTheClock && day > start.day + 1 && day <= end.day) await viewer.goToDay(day);
    }
    await viewer.goToDay(end.day + 1);
    await siege.filter({ hasText: start.text }).waitFor({ state: "detached" });
  },
);

inViewer("a besieger is told the odds of storming", {}, async (viewer, page) => {
  const orders = [
    takeControl,
    { day: 0, order: "declare_war", nation: own.id, target_nation: foe.id },
    { day: 0, order: "grant", army: army.id, troops: { foot: 5000 } },
    { day: 0, order: "besiege", army: army.id, settlement: seat.id },
  ];
  simulated(30, orders, "-o", "siege.realm");
  const storm = [
    { day: 30, order: "claim_battles" },
    { day: 30, order: "assault", army: army.id },
  ];
  const { odds } = simulated(30, [...orders, ...storm]).pending_battle;
  await viewer.drop("siege.realm");
  await page.locator(".take-part").getByText(army.commander_name).click();
  await viewer.inspector.getByText(`1 to ${(100 / odds).toFixed(1)} against you`).waitFor();
});

inViewer("a ruler offers an alliance, and peace on terms", {}, async (viewer, page) => {
  const friend = smallWorld.nations[2];
  const orders = [
    takeControl,
    { day: 0, order: "offer_alliance", nation: own.id, target_nation: friend.id, gold: 200 },
    { day: 0, order: "declare_war", nation: own.id, target_nation: foe.id },
    { day: 0, order: "offer_terms", nation: own.id, target_nation: foe.id, gold: -500 },
  ];
  const { hash } = simulated(0, orders, "--events", "events.jsonl");
  const events = String(read("events.jsonl")).trim().split("\n").map(JSON.parse);
  const treaty = viewer.field("Treaty");
  await viewer.rule(own);
  await treaty.getByLabel("With").selectOption({ label: friend.name });
  await treaty.getByLabel("Gift of gold").fill("200");
  await viewer.button("Offer an alliance").click();
  await viewer.says(events.find(({ type }) => type.startsWith("alliance_")).text);
  await page.locator(".diplomacy").getByLabel(foe.name, { exact: true }).getByText("Declare war").click();
  await treaty.getByLabel("With").selectOption({ label: foe.name });
  await treaty.getByLabel("Gold that they pay").fill("-500");
  await viewer.button("Offer these terms").click();
  await viewer.says(events.find(({ type }) => type.startsWith("peace_")).text);
  assert.equal((await viewer.state()).hash, hash);
});
