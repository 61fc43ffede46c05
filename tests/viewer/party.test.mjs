// A warband is a game that can be played from the screen alone, and whose every outcome is the library's.
import assert from "node:assert/strict";
import { inViewer, simulated, smallWorld } from "./viewer.mjs";

const capital = smallWorld.settlements[smallWorld.nations.find(({ nomadic }) => !nomadic).capital];
const name = "<b>Aldith</b>";
const founding = (more) => ({ day: 0, order: "found_warband", name, troops: { foot: 12 }, gold: 40, ...more });
const partyIn = ({ armies }) => armies.find(({ party }) => party);

/** The tiles of a road that leaves the capital. */
const road = smallWorld.routes
  .map(({ from, path }) => (from === capital.id ? path : [...path].reverse()))
  .find(([[x, y], ...rest]) => x === capital.x && y === capital.y && rest.length > 12);

const shows = (viewer, gauge, value) =>
  viewer.field("Your party").locator("dl > div", { hasText: gauge }).getByText(value, { exact: true }).waitFor();

/** The clock stops for each band that comes in sight. */
const passOutlawsBy = ({ page, button }) => page.addLocatorHandler(button("Carry on"), (found) => found.click());

async function play(viewer, days, orders) {
  const state = simulated(days, orders, "-o", "party.realm");
  await viewer.drop("party.realm");
  await viewer.button(`Play as ${name}`).click();
  await viewer.field("Your party").getByText(name).waitFor();
  return state;
}

/** It leaves the game for History. */
async function stateOf(viewer) {
  await viewer.button("Leave the game for History").click();
  return viewer.state();
}

inViewer("a new party hires, waits, walks by the keys, and is kept to the minute", {}, async (viewer, page) => {
  await passOutlawsBy(viewer);
  await viewer.button("History").click();
  await viewer.field("Your warband's leader").fill(name);
  await viewer.button("Lead a warband").click();
  const town = viewer.field("Town");
  await town.getByRole("heading", { name: capital.name }).first().waitFor();
  await viewer.button("Hire").click();
  await town.getByLabel("foot", { exact: true }).getByRole("button", { name: /^\+1/ }).click();
  const hiring = { day: 0, hour: 1, order: "recruit", army: name, troops: { foot: 1 } };
  const [hired] = simulated(1, [founding({ settlement: capital.id }), hiring]).parties;
  await shows(viewer, "Men", `13/${hired.max_men}`);
  await shows(viewer, "Gold", String(hired.gold));

  await viewer.button("Wait a day").click();
  await viewer
    .field("Your party")
    .getByText(/day 1$/)
    .waitFor();
  await viewer.button("Wait a day").waitFor();
  const [x, y] = road[1];
  await page.keyboard.press(x === capital.x ? (y < capital.y ? "w" : "s") : x < capital.x ? "a" : "d");
  await page.waitForSelector(`#map[data-view^="${x + 0.5},${y + 0.5},"]`);
  await viewer.button("Wait a day").waitFor();
  const walked = await stateOf(viewer);
  assert.deepEqual([partyIn(walked).x, partyIn(walked).y, walked.day], [x, y, 1]);
  assert.notEqual(walked.minute, 0);

  await viewer.kept(/Aldith.* on Hiwa.*day 1/s);
  await viewer.reload();
  await viewer.isOnDay(1);
  assert.equal((await viewer.state()).hash, walked.hash);
  // Only a game whose orders led to the same end still has the armies of its past.
  await viewer.goToDay(0);
  await page.getByText("You are looking at the past.").waitFor();
});

inViewer(
  "on a phone, work is taken, followed through the fog and paid",
  { viewport: { width: 360, height: 640 }, hasTouch: true },
  async (viewer, page) => {
    const errand = {
      day: 0,
      order: "post_contract",
      settlement: capital.id,
      text: "<i>Fetch</i> it.",
      gold: 77,
      days: 9,
    };
    simulated(0, [founding({ settlement: capital.id }), { ...errand, at: road[3] }], "-o", "party.realm");
    await passOutlawsBy(viewer);
    await viewer.drop("party.realm");
    await viewer.button("Unfold the panel").tap();
    await viewer.button(`Play as ${name}`).tap();
    await viewer.button(`Enter ${capital.name}`).tap();
    await page.locator(".posting", { hasText: errand.text }).getByRole("button", { name: "Take it" }).tap();
    await viewer.button("Go there").waitFor();
    assert.deepEqual(await viewer.sticksOut(), []);
    await viewer.button("Close").tap();
    await page.locator(".errand", { hasText: "9 days left" }).tap();
    await viewer.says("77 gold");
    await shows(viewer, "Gold", "117");
    await viewer.button("Journal").tap();
    await viewer.button("Story").tap();
    await viewer
      .field("Journal")
      .getByText(/is paid 77 gold/)
      .waitFor();
    assert.deepEqual(await viewer.sticksOut(), []);
  },
);

inViewer("the fog hides far land and armies, and a near army can be met", {}, async (viewer, page) => {
  const { armies } = await play(viewer, 0, [founding({ settlement: capital.id })]);
  const remoteness = ({ x, y }) => Math.hypot(x - capital.x, y - capital.y);
  const [near, ...others] = armies.filter(({ party }) => !party).sort((a, b) => remoteness(a) - remoteness(b));
  const far = others.at(-1);
  const [x, y] = await viewer.spot(capital);
  // An army in a town is drawn to the left of it.
  await page.mouse.click(x - 2.7 * (await viewer.view()).zoom, y);
  await viewer.field("Meeting").getByRole("heading", { name: near.commander_name }).waitFor();
  await viewer.button("Talk").click();
  await page.locator(".said", { hasText: near.commander_name }).waitFor();
  await viewer.button("Close").click();

  await page.keyboard.press("0");
  const patch = async (tile) => {
    const [left, top] = await viewer.spot(tile);
    return page.screenshot({ clip: { x: Math.round(left) - 12, y: Math.round(top) - 12, width: 24, height: 24 } });
  };
  const offTheMap = await patch({ x: -20, y: 64 });
  assert.deepEqual(await patch(far), offTheMap);
  assert.notDeepEqual(await patch(capital), offTheMap);
  await viewer.button("Back to your party").click();
  assert.equal((await viewer.view()).x, capital.x + 0.5);
});

/** The party stands on the road, and has gone for the band beside it. */
const skirmish = (own, foes) => [
  founding({ at: road[6], troops: { foot: own } }),
  { day: 0, order: "spawn_bandits", name: "Grim", at: road[7], troops: { foot: foes } },
  { day: 0, order: "claim_battles", army: name },
  { day: 0, order: "attack", army: name, target_army: "Grim" },
];

inViewer("a battle shows its odds, and ends as the library settles it", { isMainPath: true }, async (viewer) => {
  const orders = skirmish(30, 14);
  const { pending_battle } = await play(viewer, 1, orders);
  const battle = viewer.field("Battle");
  await battle.getByText("14 foot").waitFor();
  await battle.getByRole("button", { name: `Fight ${pending_battle.chance}% to win` }).click();
  await battle.getByRole("heading", { name: "Victory" }).waitFor();
  await viewer.button("Continue").click();
  const fought = await stateOf(viewer);
  const settled = simulated(1, [...orders, { day: 0, order: "resolve_battle" }]);
  assert.deepEqual(partyIn(fought).troops, partyIn(settled).troops);
  assert.equal(fought.parties[0].gold, settled.parties[0].gold);
  assert.ok(fought.parties[0].gold > 40);
});

inViewer("a party that is destroyed can go back, and flee instead", {}, async (viewer) => {
  await play(viewer, 0, skirmish(1, 400));
  await viewer.button("Go on").click();
  await viewer.button("Fight 0% to win").click();
  await viewer.field("Battle").getByRole("heading", { name: "Defeat" }).waitFor();
  await viewer.button("Continue").click();
  await viewer.field("The end").getByText(`The tale of ${name} is over`).waitFor();
  await viewer.button("Go back to day 0").click();
  await viewer.button("Go on").click();
  await viewer.button("Flee").click();
  await viewer.field("Battle").getByRole("heading", { name: "You got away" }).waitFor();
  await viewer.button("Continue").click();
  assert.equal(partyIn(await stateOf(viewer)).troops.foot, 1);
});

inViewer("a warband's feud starts with its raid, and shows", {}, async (viewer, page) => {
  const prey = smallWorld.settlements.find(({ kind }) => kind === "village");
  const wronged = smallWorld.nations[prey.nation].name;
  await play(viewer, 0, [founding({ settlement: prey.id, troops: { foot: 400 }, gold: 2000 })]);
  await passOutlawsBy(viewer);
  await page.keyboard.press("e");
  await viewer.button("Square").click();
  await viewer.button("Raid the village").click();
  await viewer.says(`${wronged} declares ${name} an outlaw`);
  await viewer.button("Leave the game for History").click();
  await page.locator(".wars li", { hasText: `${name} is at feud with ${wronged}` }).waitFor();
  await page.locator(".take-part").getByText(name).click();
  await viewer.inspector.getByText("At feud with").waitFor();
  await viewer.goToDay(0);
  await page.getByText("All are at peace.").waitFor();
});
