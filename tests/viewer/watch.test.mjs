import assert from "node:assert/strict";
import { inViewer, read, report, smallWorld } from "./viewer.mjs";

const simulated = (days, ...flags) => report("simulate", "small.realm", "--days", days, ...flags);

inViewer(
  "the making plays, pauses, steps and scrubs, down to single roads and turns",
  { isMainPath: true },
  async (viewer, page) => {
    await viewer.button("Stages").click();
    await viewer.playback.getByText(/Water|Rivers/).waitFor();
    await viewer.button("Pause").click();
    assert.equal(await page.locator("progress").count(), 0);

    await page.getByRole("button", { name: /^Roads/ }).click();
    const [before, last] = smallWorld.routes
      .slice(-2)
      .map(({ from, to }) => `${smallWorld.settlements[from].name} to ${smallWorld.settlements[to].name}`);
    await viewer.playback.getByText(last).waitFor();
    await viewer.button("Previous step").click();
    await viewer.playback.getByText(before).waitFor();

    const slider = viewer.field("Go to step");
    const end = Number(await slider.getAttribute("max"));
    const pictureAt = async (step) => {
      await slider.fill(String(step));
      return viewer.picture();
    };
    const bare = await pictureAt(0);
    await page.getByRole("button", { name: /^Regions/ }).click();
    const [, turns] = /turn (\d+) of \1$/.exec(await viewer.playback.locator(".caption").innerText());
    const early = await pictureAt(end - turns + 3);
    await viewer.playback.getByText("turn 3 of").waitFor();
    assert.ok(!early.equals(bare) && !early.equals(await pictureAt(end - (turns >> 1))));
    assert.ok(bare.equals(await pictureAt(0)));

    await viewer.find(smallWorld.settlements[0].name);
    await viewer.button("Route").click();
    await viewer.find(smallWorld.settlements[1].name);
    await viewer.inspector.getByText("On foot").waitFor();
    await viewer.settled();
    const { x, y, width, height } = await page.locator(".clearing").boundingBox();
    // Clear of the inspector's shadow.
    const clip = { x, y, width: width - 30, height };
    const withRoute = await page.screenshot({ clip });
    await viewer.button("Close the inspector").click();
    await viewer.settled();
    assert.ok(!withRoute.equals(await page.screenshot({ clip })), "a route shows in the middle of the making");
  },
);

inViewer("history runs and scrubs as the command line's does", { isMainPath: true }, async (viewer, page) => {
  await viewer.button("History").click();
  await viewer.goToDay(0);
  const start = await viewer.picture();
  await viewer.field("Speed").selectOption({ label: "1 year/s" });
  await viewer.button("Play").click();
  await viewer.playback.getByText(/year [2-9]/).waitFor();
  await viewer.button("Pause").click();

  await viewer.goToDay(1500);
  const state = simulated(1500, "--events", "events.jsonl");
  assert.equal((await viewer.state()).hash, state.hash);
  assert.equal(await page.locator(".chart polygon").count(), state.nations.length);
  assert.ok(!start.equals(await viewer.picture()));

  const events = String(read("events.jsonl")).trim().split("\n").map(JSON.parse);
  const siege = events.find(({ type }) => type === "siege_started");
  await viewer.goToDay(siege.day + 1);
  const then = simulated(siege.day + 1);
  assert.equal((await viewer.state()).hash, then.hash);
  const wars = then.relations.filter(({ stance }) => stance === "war");
  assert.equal(await page.locator(".wars li").count(), wars.length);
  assert.match(
    await page.locator(".wars li").first().innerText(),
    new RegExp(`${then.nations[wars[0].attacker].name} attacked .*\\s+T${wars[0].war_name.slice(1)}, begun \\w+`),
  );

  await viewer.button(siege.text).last().click();
  await viewer.inspector.getByText("Besieged by").waitFor();
  await viewer.isOnDay(siege.day + 1);
  const view = await viewer.view();
  assert.deepEqual([view.x, view.y], [siege.x + 0.5, siege.y + 0.5]);
  await viewer.button("Close the inspector").click();
  await viewer.settled();
  await viewer.button("Show the whole world").click();
  await viewer.goToDay(0);
  assert.ok(start.equals(await viewer.picture()));
});

inViewer("a save that is opened while history plays starts on its own day, and can be played", {}, async (viewer) => {
  simulated(20, "-o", "early.realm");
  await viewer.button("History").click();
  await viewer.goToDay(700);
  await viewer.button("Play").click();
  await viewer.drop("early.realm");
  await viewer.playback.getByText("day 20", { exact: true }).waitFor();
  assert.equal((await viewer.state()).day, 20);
  await viewer.button("Play").click();
  await viewer.playback.getByText(/day (2[1-9]|[3-9]\d|\d{3,})$/).waitFor();
});
