// The Edit view.
import assert from "node:assert/strict";
import { cli, hashWith, inViewer, read, report, small, smallWorld, write } from "./viewer.mjs";

const { settlements, nations, width } = smallWorld;
const castle = settlements.find(({ kind }) => kind === "castle");
const village = settlements.find(({ kind }) => kind === "village");
const pair = ({ x, y }) => [x, y];
const east = ({ x, y }, by) => ({ x: x + by, y });

/** The tiles around which all is open land, the farthest from any settlement first. */
const meadows = smallWorld.layers.terrain
  .map((_, tile) => ({ x: tile % width, y: Math.floor(tile / width) }))
  .filter(({ x, y }) => {
    const isOpen = (dx, dy) => smallWorld.terrain_types[smallWorld.layers.terrain[(y + dy) * width + x + dx]]?.passable;
    return [-4, -2, 0, 2, 4].every((dx) => [-2, 0, 2].every((dy) => isOpen(dx, dy)));
  })
  .map((at) => ({ ...at, room: Math.min(...settlements.map(({ x, y }) => Math.hypot(x - at.x, y - at.y))) }))
  .sort((a, b) => b.room - a.room);
const [meadow] = meadows;
const farMeadow = meadows.find(({ x, y }) => Math.hypot(x - meadow.x, y - meadow.y) > 15);

/** What the command line makes of these edits. */
function edited(edits, file = "small.realm") {
  write("edits.jsonl", edits.map((edit) => JSON.stringify(edit)).join("\n"));
  return report("edit", file, "--edits", "edits.jsonl", "-o", "edited.realm");
}

const downloadedWorld = async (viewer) => JSON.parse(read(await viewer.download("JSON")));

async function take(viewer, ...buttons) {
  for (const name of buttons) await viewer.button(name).click();
}

async function press(viewer, ...tiles) {
  const spots = [];
  for (const tile of tiles) spots.push(await viewer.spot(tile));
  await viewer.page.mouse.move(...spots[0]);
  await viewer.page.mouse.down();
  for (const spot of spots.slice(1)) await viewer.page.mouse.move(...spot, { steps: 4 });
}

async function stroke(viewer, ...tiles) {
  await press(viewer, ...tiles);
  await viewer.page.mouse.up();
}

const forest = { edit: "paint", terrain: "forest", radius: 2, path: [east(meadow, -3), east(meadow, 3)].map(pair) };

async function paintForest(viewer) {
  await take(viewer, "Edit", "Paint", "Forest");
  await viewer.field("Radius").fill("2");
  await stroke(viewer, east(meadow, -3), east(meadow, 3));
}

/** Notes each request for a picture. */
function countingPieces() {
  const { postMessage } = MessagePort.prototype;
  globalThis.crops = [];
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message?.path?.[0] === "drawPiece") globalThis.crops.push(message.argumentList[0].value.crop);
    postMessage.call(this, message, ...rest);
  };
}

inViewer(
  "the map follows a stroke, which is one edit that can be undone, even after a reload",
  { isMainPath: true, prepare: countingPieces },
  async (viewer, page) => {
    await take(viewer, "Edit", "Paint", "Forest");
    await viewer.field("Radius").fill("2");
    const look = async () => {
      const [x, y] = await viewer.spot(east(meadow, -3));
      return page.screenshot({
        clip: { x: x - 8, y: y - 8, width: 16, height: 16 },
        style: ".guide { display: none }",
      });
    };
    const before = await look();
    await page.evaluate(() => (globalThis.crops = []));
    await press(viewer, east(meadow, -3), east(meadow, 3));
    assert.notDeepEqual(await look(), before);
    assert.equal(await viewer.hash(), smallWorld.hash);
    await page.keyboard.press("Escape");
    await page.mouse.up();
    assert.deepEqual(await look(), before);
    assert.ok(await viewer.button("Undo").isDisabled());
    const crops = await page.evaluate(() => globalThis.crops);
    assert.ok(crops.length > 0 && crops.every((crop) => crop.width < width / 2), "only what it touches is drawn");

    await stroke(viewer, east(meadow, -3), east(meadow, 3));
    const { hash, changes } = edited([forest]);
    await viewer.shows(hash);
    assert.deepEqual(
      await page.locator(".changes li").allInnerTexts(),
      changes.map(({ text }) => text),
    );
    await page.keyboard.press("Control+z");
    await viewer.shows(smallWorld.hash);
    await page.keyboard.press("Control+Shift+z");
    await viewer.shows(hash);
    assert.equal(report("generate", "--config", await viewer.download("Recipe")).hash, hash);
    await viewer.reload();
    await viewer.shows(hash);
    await take(viewer, "Edit", "Undo");
    await viewer.shows(smallWorld.hash);
    await take(viewer, "Redo");
    await viewer.shows(hash);
  },
);

inViewer("each tool makes the command line's edit, and a refusal says why", {}, async (viewer, page) => {
  const made = [];
  const makes = (edit) => {
    made.push(edit);
    return viewer.shows(edited(made).hash);
  };
  const click = async (tool, ...tiles) => {
    await take(viewer, tool);
    for (const tile of tiles) await viewer.click(tile);
  };
  await take(viewer, "Edit", "Paint", "New type…");
  await viewer.type("Type's name", "blight");
  await makes({ edit: "add_terrain_type", name: "blight", base: "grassland", color: "#7d5a8c" });
  await viewer.click(meadow);
  await makes({ edit: "paint", terrain: "blight", radius: 5, at: pair(meadow) });
  await click("Select", meadow);
  await viewer.inspector.getByText("Blight").waitFor();
  await click("Raise", meadow);
  await makes({ edit: "raise", by: 5000, radius: 5, at: pair(meadow) });
  await page.keyboard.press("[");
  await click("Smooth", meadow);
  await makes({ edit: "smooth", radius: 4, at: pair(meadow) });

  await click("Road", east(farMeadow, -4), farMeadow, east(farMeadow, 4));
  await makes({
    edit: "road",
    kind: "highway",
    from: pair(east(farMeadow, -4)),
    via: [pair(farMeadow)],
    to: pair(east(farMeadow, 4)),
  });
  await click("Cut road", farMeadow);
  await makes({ edit: "cut_road", at: pair(farMeadow) });
  await click("River", meadow);
  await makes({ edit: "river", from: pair(meadow) });
  await click("Dry up", meadow);
  await makes({ edit: "remove_river", at: pair(meadow) });

  await take(viewer, "Found", "Castle");
  await viewer.type("New name", castle.name);
  await viewer.click(east(farMeadow, 3));
  assert.match(await page.getByRole("alert").innerText(), new RegExp(castle.name));
  await viewer.type("New name", "Lastwatch");
  await viewer.click(east(farMeadow, 3));
  await makes({ edit: "found", kind: "castle", name: "Lastwatch", at: pair(east(farMeadow, 3)) });
  await click("Nation", east(farMeadow, 3));
  await makes({ edit: "found_nation", settlement: "Lastwatch" });
  await click("Raze", castle);
  await makes({ edit: "raze", settlement: castle.id });

  await viewer.find(castle.name);
  await viewer.inspector.getByText("ruin").waitFor();
  await viewer.field("New note's key").fill("loot");
  await viewer.type("New note", "<b>gold</b>");
  await makes({ edit: "set_properties", settlement: castle.id, properties: { loot: "<b>gold</b>" } });
  await viewer.field("Find a name").fill(smallWorld.regions.find(({ seat }) => seat === castle.id).name);
  assert.doesNotMatch(await viewer.field("Findings").innerText(), /region/);
  await viewer.find(village.name);
  const heir = nations.find(({ id }) => id !== village.nation);
  await viewer.field("New owner").selectOption({ label: heir.name });
  await take(viewer, "Hand over");
  await makes({ edit: "hand_over", settlement: village.id, nation: heir.id });
  await viewer.inspector.getByRole("button", { name: heir.name, exact: true }).click();
  await viewer.field("Colour").fill("#123456");
  await makes({ edit: "recolor", nation: heir.id, color: "#123456" });
});

inViewer("a setting leaves the edited world whole, and a link tells of other repairs", {}, async (viewer, page) => {
  await paintForest(viewer);
  const { hash } = edited([forest]);
  await viewer.shows(hash);
  const link = page.url();
  assert.ok(link.split("edits=")[1].length < 150);
  await take(viewer, "Stages");
  await viewer.shows(smallWorld.hash);
  await take(viewer, "Make");
  await page.getByText("This world has 1 edit.").waitFor();
  await viewer.type("Forest %", "20");
  await viewer.shows(hashWith("--set", "terrain.forest_percent=20"));
  await viewer.says("Your edited world is kept");
  await take(viewer, "Go back to it");
  await viewer.shows(hash);

  await page.goto(link.replace(hash, "0123456789abcdef"));
  await viewer.says("This release repairs edits differently");
  await page.goto(link.slice(0, -10));
  await viewer.says("The link's edits are damaged or cut short.");
});

inViewer("an opened file keeps its own changes and its edits through a reload", {}, async (viewer) => {
  const mine = structuredClone(smallWorld);
  mine.settlements[7].name = "Mine";
  write("mine.json", JSON.stringify(mine));
  await viewer.drop("mine.json");
  await viewer.shows(report("info", "mine.json").hash);
  await paintForest(viewer);
  const { hash } = edited([forest], "mine.json");
  await viewer.shows(hash);
  await viewer.kept("mine.json · 1 edit");
  await viewer.reload();
  await viewer.shows(hash);
  assert.equal((await downloadedWorld(viewer)).settlements[7].name, "Mine");
});

inViewer("an edit in a game is exact in its past, after undo and after a reload", {}, async (viewer, page) => {
  const found = { edit: "found", kind: "castle", at: pair(farMeadow) };
  write("orders.jsonl", [forest, found].map((edit) => JSON.stringify({ day: 40, ...edit })).join("\n"));
  const on = (days) => report("simulate", "small.realm", "--days", days, "--orders", "orders.jsonl").hash;
  await take(viewer, "History");
  await viewer.goToDay(40);
  await paintForest(viewer);
  await viewer.leaves(smallWorld.hash);
  await take(viewer, "Raze");
  await viewer.click(village);
  await take(viewer, "Undo", "Found", "Castle");
  await viewer.click(farMeadow);
  await viewer.settled();
  await take(viewer, "History");
  await viewer.goToDay(90);
  await viewer.settled();
  const land = await viewer.hash();
  assert.notEqual(land, smallWorld.hash);
  const chronicle = () => page.locator(".chronicle .line").allInnerTexts();
  const told = await chronicle();
  await viewer.kept("day 90");
  await viewer.reload();
  await viewer.isOnDay(90);
  await viewer.shows(land);
  assert.equal((await viewer.state()).hash, on(90));
  const events = cli("chronicle", "Hiwa-day-90.realm", "--json").trim().split("\n").map(JSON.parse);
  assert.deepEqual([told, await chronicle()], [events.map(({ text }) => text).reverse(), told]);
  await viewer.goToDay(20);
  await viewer.shows(smallWorld.hash);
  assert.equal((await viewer.state()).hash, report("simulate", "small.realm", "--days", 20).hash);

  await paintForest(viewer);
  await take(viewer, "Branch from here");
  await viewer.kept("branched on day 20");
  await (await viewer.kept("day 90")).click();
  await viewer.isOnDay(90);
  await take(viewer, "Make");
  await viewer.shows(smallWorld.hash);
});

const phone = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

inViewer("one finger paints, and two move the map", phone, async (viewer, page) => {
  for (const name of ["Edit", "Paint", "Forest"]) await viewer.button(name).tap();
  assert.deepEqual(await viewer.sticksOut(), []);
  await viewer.button("Fold the panel").tap();
  await viewer.field("Radius").fill("2");
  const fingers = await page.context().newCDPSession(page);
  const touch = (type, ...spots) =>
    fingers.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y], id) => ({ x, y, id })) });
  const [from, to] = [await viewer.spot(east(meadow, -3)), await viewer.spot(east(meadow, 3))];
  await touch("touchStart", from);
  await touch("touchMove", [to[0] + 20, to[1]]);
  await touch("touchEnd");
  await viewer.leaves(smallWorld.hash);
  const [painted, { zoom }] = [await viewer.hash(), await viewer.view()];
  await touch("touchStart", [150, 300]);
  await touch("touchMove", [130, 300]);
  await touch("touchStart", [130, 300], [200, 300]);
  await touch("touchMove", [100, 300], [240, 300]);
  await touch("touchEnd");
  assert.ok((await viewer.view()).zoom > 1.5 * zoom);
  assert.equal(await viewer.hash(), painted);
});

const pinned = { nation: [{ name: "Logres" }], settlement: [{ kind: "castle", name: "Tents", at: pair(meadow) }] };

inViewer(
  "a link of 1.0 with pins opens, and can be edited",
  { address: `${small.address}&edition=1&story=${JSON.stringify(pinned)}` },
  async (viewer) => {
    write(
      "pins.toml",
      `[[nation]]\nname = "Logres"\n[[settlement]]\nkind = "castle"\nname = "Tents"\nat = [${pair(meadow)}]`,
    );
    cli("generate", ...small.flags, "--edition", 1, "--config", "pins.toml", "-o", "pins.realm");
    await viewer.shows(report("info", "pins.realm").hash);
    await viewer.find("Tents");
    await viewer.type("Name", "Towers");
    await viewer.shows(edited([{ edit: "rename", settlement: "Tents", name: "Towers" }], "pins.realm").hash);
  },
);
