// Nothing that the user made or played is lost.
import assert from "node:assert/strict";
import { join } from "node:path";
import { root } from "../support/program.mjs";
import { cli, hashWith, inViewer, read, report, small, smallWorld, write } from "./viewer.mjs";

const [own, foe] = smallWorld.nations;

async function playToDay(viewer, day) {
  await viewer.rule(own);
  await viewer.goToDay(day);
  await viewer.kept(new RegExp(`${own.name} on Hiwa.*day ${day.toLocaleString("en")}`, "s"));
  await viewer.page.keyboard.press("Escape");
  return (await viewer.state()).hash;
}

const lines = (viewer) => viewer.page.locator(".chronicle .line").allInnerTexts();

inViewer(
  "a game outlasts a reload and a closed tab, with all of its past",
  { isMainPath: true },
  async (viewer, page, openTab) => {
    const played = await playToDay(viewer, 400);
    const told = await lines(viewer);
    await viewer.reload();
    await viewer.isOnDay(400);
    assert.equal((await viewer.state()).hash, played);
    assert.deepEqual(await lines(viewer), told);

    await viewer.stored();
    const next = await openTab("");
    await page.close();
    await next.isOnDay(400);
    await next.page.getByText(`You rule ${own.name}`).waitFor();
    await next.goToDay(30);
    write("rule.jsonl", JSON.stringify({ day: 0, order: "take_control", nation: own.id }));
    assert.equal(
      (await next.state()).hash,
      report("simulate", "small.realm", "--days", 30, "--orders", "rule.jsonl").hash,
    );
  },
);

inViewer("two tabs that play on from one game do not write over each other", {}, async (viewer, page, openTab) => {
  await playToDay(viewer, 100);
  await viewer.stored();
  const other = await openTab(new URL(page.url()).hash);
  await other.isOnDay(100);
  await other.goToDay(150);
  await other.kept("day 150");
  await other.stored();
  await page.bringToFront();
  await viewer.goToDay(120);
  await viewer.kept("day 120");
  await viewer.kept("day 150");
});

inViewer("a game that makes way for edits or a file stays, with a way back", { isMainPath: true }, async (viewer) => {
  const played = await playToDay(viewer, 200);
  await viewer.button("Make").click();
  for (const share of ["20", "25"]) {
    await viewer.type("Forest %", share);
    await viewer.shows(hashWith("--set", `terrain.forest_percent=${share}`));
  }
  await viewer.says(`Your game is kept: ${own.name} on Hiwa, day 200`);
  await viewer.button("Go back to it").click();
  await viewer.isOnDay(200);
  assert.equal((await viewer.state()).hash, played);

  const { hash } = report("generate", "--seed", 1, "--size", 48, "-o", "other.realm");
  await viewer.drop("other.realm");
  await viewer.shows(hash);
  await (await viewer.kept("1 change")).click();
  await viewer.shows(hashWith("--set", "terrain.forest_percent=25"));
  await (await viewer.kept(`${own.name} on Hiwa`)).click();
  await viewer.isOnDay(200);
  assert.equal((await viewer.state()).hash, played);
});

inViewer(
  "looking at a place leaves the clock alone, and a branch is asked for and keeps the old line",
  {},
  async (viewer, page) => {
    const played = await playToDay(viewer, 800);
    const declare = page
      .locator(".diplomacy")
      .getByLabel(foe.name, { exact: true })
      .getByRole("button", { name: "Declare war" });
    await page.locator(".chronicle .line").last().click();
    await viewer.inspector.waitFor();
    await viewer.isOnDay(800);

    await viewer.goToDay(10);
    await declare.click();
    await viewer.button("Return to day 800").click();
    await viewer.isOnDay(800);
    assert.equal((await viewer.state()).hash, played);

    await viewer.goToDay(10);
    await declare.click();
    await viewer.button("Branch from here").click();
    await viewer.says(new RegExp(`(declares war on|marches on|takes up arms against) ${foe.name}`));
    await viewer.kept("branched on day 10");
    await (await viewer.kept("day 800")).click();
    await viewer.isOnDay(800);
    assert.equal((await viewer.state()).hash, played);
  },
);

inViewer("a world's file and a game's have different names and contents, in any view", {}, async (viewer) => {
  const played = await playToDay(viewer, 50);
  await viewer.button("Make").click();
  const [game, world] = [await viewer.download("Game"), await viewer.download("World")];
  assert.deepEqual([game, world], ["Hiwa-day-50.realm", "Hiwa.realm"]);
  assert.equal(report("info", game).campaign.hash, played);
  await viewer.drop(game);
  await viewer.says("Opened");
  assert.deepEqual(read(await viewer.download("World")), read("small.realm"));
});

inViewer(
  "an opened save has its chronicle, its chart and its old borders",
  { isMainPath: true },
  async (viewer, page) => {
    cli("simulate", "small.realm", "--days", 1500, "-o", "war.realm");
    await viewer.drop("war.realm");
    await viewer.isOnDay(1500);
    const events = cli("chronicle", "war.realm", "--json").trim().split("\n").map(JSON.parse);
    const shown = await lines(viewer);
    assert.ok(shown.length > 10);
    assert.deepEqual(
      shown,
      events
        .map(({ text }) => text)
        .reverse()
        .slice(0, shown.length),
    );
    assert.ok((await page.locator(".chart polygon").first().getAttribute("points")).split(" ").length > 50);

    const { day, settlement, nations } = events.find(({ type }) => type === "settlement_captured");
    await viewer.find(smallWorld.settlements[settlement].name);
    for (const [then, nation] of [
      [day - 1, nations[1]],
      [day, nations[0]],
    ]) {
      await viewer.goToDay(then);
      await viewer.inspector.getByRole("button", { name: smallWorld.nations[nation].name, exact: true }).waitFor();
    }
    const wars = report("simulate", "small.realm", "--days", day).relations.filter(({ stance }) => stance === "war");
    assert.equal(await page.locator(".wars li").count(), wars.length);
    await viewer.button("Return to the present").click();
    await viewer.isOnDay(1500);
  },
);

inViewer("a save of 1.0 opens, and says where its history begins", {}, async (viewer, page) => {
  await page.locator("#chooser").setInputFiles(join(root, "tests/releases/1.0.0/siege.realm"));
  await viewer.isOnDay(557);
  await page.getByText("It begins on day 557").waitFor();
});

inViewer("an edited world from a file outlasts a reload", {}, async (viewer, page) => {
  const edited = structuredClone(smallWorld);
  edited.settlements[7].name = "Mine";
  write("edited.json", JSON.stringify(edited));
  await viewer.drop("edited.json");
  const { hash } = report("info", "edited.json");
  await viewer.shows(hash);
  await page.waitForFunction(() => document.querySelector("progress") === null);
  await viewer.kept("edited.json");
  await viewer.reload();
  await viewer.shows(hash);
});

inViewer("a heightmap outlasts a reload, and may be painted over", { isMainPath: true }, async (viewer, page) => {
  const paint = (seed) => {
    cli("generate", "--seed", seed, "--size", 64, "-o", "isle.height.png");
    return report("generate", "--seed", "Hiwa", "--heightmap", "isle.height.png").hash;
  };
  const first = paint(1);
  await viewer.drop("isle.height.png");
  await viewer.shows(first);
  await viewer.kept("isle.height.png");
  const address = page.url();
  await viewer.reload();
  await viewer.shows(first);
  assert.equal(page.url(), address);
  const second = paint(2);
  await viewer.drop("isle.height.png");
  await viewer.shows(second);
});

const foreignLand = `#seed=Hiwa&story=${JSON.stringify({ heightmap: { file: "map.height.png", hash: "0123456789abcdef" } })}`;

inViewer(
  "a link whose heightmap is not here stays, and takes a repainted one",
  { address: foreignLand },
  async (viewer, page) => {
    await viewer.says("map.height.png. Open that file too");
    assert.match(page.url(), /0123456789abcdef/);
    cli("export", "small.realm", "-o", "map.height.png");
    await viewer.drop("map.height.png");
    await viewer.shows(report("generate", "--seed", "Hiwa", "--heightmap", "map.height.png").hash);
    await page.locator(".message").waitFor({ state: "detached" });
  },
);

inViewer(
  "a link with a site's own fields opens its world",
  { address: `${small.address}&utm_source=x&sede=1` },
  async (viewer, page) => {
    assert.equal(await viewer.hash(), smallWorld.hash);
    assert.match(page.url(), /size=128.*utm_source=x/);
    await viewer.says("The link has no use for “sede”.");
  },
);

function withFullDisk() {
  IDBObjectStore.prototype.put = function () {
    this.transaction.abort();
    throw new DOMException("The disk is full.", "QuotaExceededError");
  };
}

function withoutStorage() {
  IDBFactory.prototype.open = () => {
    throw new DOMException("Storage is off.", "SecurityError");
  };
}

for (const prepare of [withFullDisk, withoutStorage]) {
  inViewer(
    `${prepare.name}: it says so, keeps the game in memory, and asks before leaving`,
    { prepare },
    async (viewer, page) => {
      const played = await playToDay(viewer, 20);
      await viewer.says(/does not store your work.*(disk is full|Storage is off)/);
      await viewer.button("Start a new game").click();
      await viewer.isOnDay(0);
      await viewer.button("Go back to it").click();
      await viewer.isOnDay(20);
      assert.equal((await viewer.state()).hash, played);
      const asked = page.waitForEvent("dialog");
      await page.close({ runBeforeUnload: true });
      assert.equal((await asked).type(), "beforeunload");
      await (await asked).accept();
    },
  );
}

inViewer("only what the user changed is kept for good, and deleting is asked twice", {}, async (viewer, page) => {
  await viewer.type("Width", "32");
  await viewer.type("Height", "32");
  await viewer.kept("32×32");
  for (let seed = 1; seed <= 10; ++seed) {
    await viewer.type("Seed", String(seed));
    await viewer.shows(report("generate", "--seed", seed, "--size", 32).hash);
  }
  await viewer.kept(/^10/);
  await page.waitForFunction(() => document.querySelectorAll(".shelf li").length === 9);
  await viewer.button("Delete Hiwa").click();
  await viewer.button("Delete for good").click();
  await page.waitForFunction(() => document.querySelectorAll(".shelf li").length === 8);
});

inViewer("a world that is deleted while the list is being read stays off it", {}, async (viewer, page) => {
  await viewer.type("Seed", "Other");
  await viewer.kept("Other");
  await page.keyboard.press("Escape");
  await viewer.stored();
  const storage = await page.evaluateHandle(async () => {
    const open = indexedDB.open("realmgen");
    await new Promise((done) => (open.onsuccess = done));
    const count = (mode) => open.result.transaction("entries", mode).objectStore("entries").count();
    const hold = { isOn: true, drained: () => new Promise((done) => (count("readonly").onsuccess = done)) };
    const { source } = count("readwrite");
    const linger = () => hold.isOn && (source.count().onsuccess = linger);
    linger();
    return hold;
  });
  const row = await viewer.kept(/^Hiwa/);
  // The open list starts to read with the next frame.
  await viewer.nextFrame();
  await viewer.button("Delete Hiwa").click();
  await viewer.button("Delete for good").click();
  await storage.evaluate((hold) => ((hold.isOn = false), hold.drained()));
  await viewer.nextFrame();
  await row.waitFor({ state: "detached" });
});
