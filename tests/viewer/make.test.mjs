import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { cli, hashWith, inViewer, pagePath, read, report, small, smallWorld } from "./viewer.mjs";

test("the page is under 3 MB", () => assert.ok(statSync(pagePath).size < 3e6));

inViewer("it opens on a world, and the address names it", { address: "" }, async (viewer, page) => {
  assert.equal(await viewer.hash(), report("generate", "--seed", "Hiwa").hash);
  assert.match(page.url(), /#seed=Hiwa&preset=continent&edition=2$/);
  await page.evaluate(() => (location.hash = "#seed=Hiwa&preset=classic&size=128"));
  await viewer.shows(hashWith("--preset", "classic"));
});

inViewer(
  "seed, dice, presets and the form make the command line's worlds, and Back undoes each",
  { isMainPath: true },
  async (viewer, page) => {
    await viewer.button("Highlands").click();
    const highlands = hashWith("--preset", "highlands");
    await viewer.shows(highlands);
    assert.equal(await viewer.field("Mountain %").inputValue(), "24");
    assert.equal(await viewer.field("Roads method").isVisible(), false);
    await page.getByText("Rare settings").click();
    await viewer.field("Roads method").selectOption("straight");
    const straight = hashWith("--preset", "highlands", "--set", "roads.method=straight");
    await viewer.shows(straight);
    await viewer.button("Roll a new seed").click();
    await viewer.leaves(straight);
    const flags = ["--size", 128, "--preset", "highlands", "--set", "roads.method=straight"];
    assert.equal(
      await viewer.hash(),
      report("generate", "--seed", await viewer.field("Seed").inputValue(), ...flags).hash,
    );
    await viewer.type("Seed", " 007 ");
    await viewer.shows(report("generate", "--seed", 7, ...flags).hash);
    await page.goBack();
    for (const hash of [straight, highlands, smallWorld.hash]) {
      await page.goBack();
      await viewer.shows(hash);
    }
    assert.equal(await viewer.field("Seed").inputValue(), "Hiwa");
  },
);

inViewer("the map follows a slider while it is held, and one Back undoes the drag", {}, async (viewer, page) => {
  const { x, y, width, height } = await viewer.field("Water slider").boundingBox();
  await page.mouse.move(x + width * 0.55, y + height / 2);
  await page.mouse.down();
  for (const part of [0.45, 0.3]) {
    await page.mouse.move(x + width * part, y + height / 2, { steps: 4 });
    await viewer.shows(hashWith("--set", `terrain.water_percent=${await viewer.field("Water %").inputValue()}`));
  }
  await page.mouse.up();
  await page.waitForURL(/water_percent=[23]\d/);
  await page.goBack();
  await viewer.shows(smallWorld.hash);
});

inViewer("the page answers while a large world is made, and a newer wish cancels it", {}, async (viewer, page) => {
  await page.evaluate(async () => {
    location.hash = "#seed=Hiwa&size=4096";
    // Frames go on, or this would not see the bar until the world was done.
    while (!document.querySelector("progress")) await new Promise(requestAnimationFrame);
    location.hash = "#seed=Hiwa&size=64";
  });
  await viewer.leaves(smallWorld.hash);
  assert.equal(await viewer.hash(), report("generate", "--seed", "Hiwa", "--size", 64).hash);
});

inViewer("an impossible setting is explained beside its field, and the map stays", {}, async (viewer, page) => {
  for (const [name, value, message] of [
    ["Villages", "9000", /“Villages”/],
    ["Forest %", "90", /add up to/],
    ["Width", "5000", /at most 4096/],
  ]) {
    await viewer.type(name, value);
    assert.match(
      await page
        .locator(".field", { has: viewer.field(name) })
        .getByRole("alert")
        .innerText(),
      message,
    );
    assert.equal(await viewer.field(name).getAttribute("aria-invalid"), "true");
    assert.equal(await viewer.hash(), smallWorld.hash);
    await viewer.type(name, name === "Width" ? "128" : "");
    await page.getByRole("alert").waitFor({ state: "detached" });
  }
});

inViewer("Back undoes an edit that is refused or pending, and no other", {}, async (viewer, page) => {
  await viewer.button("Highlands").click();
  await viewer.leaves(smallWorld.hash);
  const [highlands, address] = [await viewer.hash(), page.url()];
  await viewer.type("Width", "5000");
  await page.getByRole("alert").waitFor();
  assert.equal(page.url(), address);
  await page.goBack();
  await page.getByRole("alert").waitFor({ state: "detached" });
  assert.equal(await viewer.field("Width").inputValue(), "128");
  assert.deepEqual([await viewer.hash(), page.url()], [highlands, address]);

  await page.evaluate(async () => {
    const button = [...document.querySelectorAll(".chips button")].find(({ innerText }) => innerText === "Steppe");
    button.click();
    // Before the worker can answer.
    history.back();
    await new Promise((resume) => addEventListener("popstate", resume));
  });
  await viewer.shows(highlands);
  assert.equal(page.url(), address);
  await page.goBack();
  await viewer.shows(smallWorld.hash);
});

inViewer(
  "a broken link says so, and still opens a world",
  { address: "#seed=x&preset=atlantis" },
  async (viewer, page) => {
    assert.match(await page.getByRole("alert").innerText(), /preset cannot be 'atlantis'/i);
    assert.match(page.url(), /#seed=x&preset=atlantis$/);
  },
);

const hostile = '<img src=x onerror="console.error(1)">&#é';

inViewer("a dragged settlement moves alone, and its new name is only ever text", {}, async (viewer, page) => {
  const castle = smallWorld.settlements.find(({ kind }) => kind === "castle");
  const goal = { x: castle.x + 4, y: castle.y + 5 };
  const drag = async () => {
    const [from, to] = [await viewer.spot(castle), await viewer.spot(goal)];
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    await page.mouse.up();
  };
  const before = await viewer.view();
  await drag();
  assert.ok((await viewer.view()).x < before.x - 3, "a town that is not selected pans the map");
  assert.equal(await viewer.hash(), smallWorld.hash);
  await viewer.find(castle.name);
  await drag();
  await viewer.leaves(smallWorld.hash);
  const moved = await viewer.hash();
  await viewer.inspector.getByText(`${goal.x}, ${goal.y}`).waitFor();
  await viewer.type("Name", hostile);
  await viewer.leaves(moved);
  const renamed = await viewer.hash();

  cli("generate", "--config", await viewer.download("Recipe"), "-o", "mine.json");
  const mine = JSON.parse(read("mine.json"));
  assert.equal(mine.hash, renamed);
  const places = ({ settlements }) => settlements.map(({ name, x, y }) => ({ name, x, y }));
  assert.deepEqual(places(mine), places(smallWorld).with(castle.id, { name: hostile, ...goal }));
  await viewer.reload();
  await viewer.shows(renamed);
  await viewer.find("<img");
  await viewer.button("Battlefield").click();
  await page.getByRole("heading", { name: hostile }).waitFor();
  await page.keyboard.press("Escape");
  for (const key of ["Control+z", "Control+z"]) await page.keyboard.press(key);
  await viewer.shows(smallWorld.hash);
});

inViewer("renaming a capital or a nation changes nothing else", {}, async (viewer) => {
  await viewer.find(smallWorld.settlements[1].name);
  await viewer.type("Name", "Camelot");
  await viewer.leaves(smallWorld.hash);
  const first = await viewer.hash();
  await viewer.button(smallWorld.nations[1].name).click();
  await viewer.type("Name", "Logres");
  await viewer.leaves(first);
  const mine = JSON.parse(read(await viewer.download("JSON")));
  assert.deepEqual([mine.settlements[1].name, mine.nations[1].name], ["Camelot", "Logres"]);
  assert.deepEqual(mine.layers, smallWorld.layers);
  assert.deepEqual(mine.settlements.slice(2), smallWorld.settlements.slice(2));
});

inViewer("a setting with no effect is disabled, and says why", {}, async (viewer) => {
  assert.ok(await viewer.field("Rainfall").isEnabled());
  await viewer.button("Classic").click();
  await viewer.shows(hashWith("--preset", "classic"));
  assert.ok(await viewer.field("Rainfall").isDisabled());
  assert.ok(await viewer.field("Rainfall slider").isDisabled());
  assert.match(await viewer.field("Rainfall").locator("..").getAttribute("title"), /“Biomes method” is noise/);
});

inViewer(
  "a link keeps its edition until the user asks for the newest, where a typed seed is tidied",
  { address: "#seed=Hiwa&size=128&edition=1" },
  async (viewer) => {
    await viewer.shows(hashWith("--edition", 1));
    assert.equal(await viewer.field("Roads connect").inputValue(), "capitals");
    await viewer.button("Make it in edition 2").click();
    await viewer.shows(smallWorld.hash);
    await viewer.type("Seed", "E\u0301vreux\u200b");
    await viewer.shows(report("generate", "--seed", "\u00c9vreux", "--size", 128).hash);
  },
);

inViewer("the user's settings outlast a change of preset", {}, async (viewer) => {
  await viewer.type("Capitals", "8");
  await viewer.leaves(smallWorld.hash);
  await viewer.button("Steppe").click();
  await viewer.shows(hashWith("--preset", "steppe", "--set", "settlements.capitals=8"));
  assert.equal(await viewer.field("Capitals").inputValue(), "8");
});

const fifthCapital = {
  address: `${small.address}&story=${JSON.stringify({ nation: [{}, {}, {}, {}, { capital: "Tents" }] })}`,
};

inViewer("a touch that is removed leaves no rule behind", fifthCapital, async (viewer, page) => {
  await viewer.type("Capitals", "3");
  assert.doesNotMatch(await page.getByRole("alert").innerText(), /\[\[|settlements\./);
  await viewer.button("Remove Tents").click();
  await viewer.shows(hashWith("--set", "settlements.capitals=3"));
  await page.getByRole("alert").waitFor({ state: "detached" });
});

inViewer("a problem is brought into view, and a complaint goes when the user moves on", {}, async (viewer, page) => {
  await viewer.find(smallWorld.settlements[0].name);
  await viewer.button("Route").click();
  await viewer.find("0, 0");
  await viewer.says(`No way on foot leads from ${smallWorld.settlements[0].name} to 0, 0.`);
  await viewer.find("64, 64");
  await page.getByRole("alert").waitFor({ state: "detached" });

  await page.getByText("Rare settings").click();
  await viewer.type("Capital spacing", "45");
  await viewer.leaves(smallWorld.hash);
  await viewer.type("Width", "32");
  await page.waitForFunction(() => {
    const box = document.querySelector(".problem")?.getBoundingClientRect();
    return box && box.top > 0 && box.bottom < innerHeight;
  });
  await viewer.type("Width", "128");
  await page.getByRole("alert").waitFor({ state: "detached" });
});
