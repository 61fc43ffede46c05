import assert from "node:assert/strict";
import { cli, inViewer, read, report, smallWorld } from "./viewer.mjs";

const [home, rival] = smallWorld.settlements;
const near = (a, b, slack = 1) => assert.ok(Math.abs(a - b) <= slack, `${a} is not near ${b}`);

inViewer(
  "the mouse pans, and the wheel glides in about the pointer",
  { reducedMotion: "no-preference" },
  async (viewer, page) => {
    const whole = await viewer.view();
    const spot = await viewer.spot(home);
    await page.mouse.move(...spot);
    await page.mouse.wheel(0, -300);
    await page.waitForFunction((zoom) => document.getElementById("map").dataset.view.split(",")[2] > zoom, whole.zoom);
    const close = await viewer.view();
    assert.ok(close.zoom > 2 * whole.zoom);
    (await viewer.spot(home)).forEach((value, axis) => near(value, spot[axis], 3));
    const sea = await viewer.spot({ x: home.x + 3, y: home.y + 3 });
    await page.mouse.move(...sea);
    await page.mouse.down();
    await page.mouse.move(sea[0] + 50, sea[1], { steps: 2 });
    await page.mouse.up();
    near((await viewer.view()).x, close.x - 50 / close.zoom, 0.2);
  },
);

inViewer("the keyboard alone moves the map, picks places and finds a route", {}, async (viewer, page) => {
  await page.keyboard.press("/");
  await page.keyboard.type(home.name.toUpperCase().slice(0, -1));
  await page.keyboard.press("Enter");
  const there = await viewer.view();
  assert.deepEqual([there.x, there.y], [home.x + 0.5, home.y + 0.5]);
  for (const key of ["+", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight"]) await page.keyboard.press(key);
  assert.ok((await viewer.view()).zoom > there.zoom);
  await page.keyboard.press("Enter");
  await viewer.inspector.getByText(`Tile ${home.x + 3}, ${home.y}`).waitFor();
  const elevation = smallWorld.layers.elevation[home.y * 128 + home.x + 3].toLocaleString("en");
  assert.ok((await viewer.inspector.innerText()).includes(elevation));
  while (!(await viewer.button("Route").evaluate((button) => button === document.activeElement)))
    await page.keyboard.press("Tab");
  for (const key of ["Enter", "/"]) await page.keyboard.press(key);
  await page.keyboard.type(rival.name);
  await page.keyboard.press("Enter");
  await viewer.inspector.getByText(`to ${rival.name}`).waitFor();
  await viewer.button("Close the inspector").focus();
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => document.activeElement.id === "map");
});

inViewer(
  "two picked places give a route, its days of march, and a battlefield",
  { isMainPath: true },
  async (viewer, page) => {
    await viewer.click(home);
    assert.equal(await viewer.field("Name").inputValue(), home.name);
    await viewer.button("Battlefield").click();
    await viewer.field("Attackers come from").selectOption("west");
    await page.waitForFunction(() => document.querySelector("dialog img")?.naturalWidth === 1024);
    assert.match(await viewer.field("Legend").innerText(), /Attackers.*Defenders/s);
    const field = await viewer.downloaded(() => viewer.button("Download JSON").click());
    cli("battle", "small.realm", "--at", home.name, "--from", "west", "-o", "field.json");
    assert.deepEqual(read(field), read("field.json"));
    await viewer.button("Close the battlefield").click();

    await viewer.button("Route").click();
    await page.keyboard.press("Escape");
    await viewer.button(smallWorld.nations[0].name).click();
    await viewer.button(home.name).click();
    await viewer.button("Route").click();
    const castle = smallWorld.settlements.find(({ kind, liege }) => kind === "castle" && liege === home.id);
    await viewer.button("Close the inspector").click();
    await viewer.click(castle);
    await viewer.inspector.getByText(`${home.name} to ${castle.name}`).waitFor();
    const [, days, tiles, cost] = /On foot\s+(\d+).*Length\s+(\d+).*Cost\s+(\d+)/s.exec(
      await viewer.inspector.innerText(),
    );
    assert.ok(tiles >= Math.abs(home.x - castle.x) + Math.abs(home.y - castle.y));
    assert.equal(Number(days), Math.ceil(cost / 50));
  },
);

/** A browser tells that a dialog has closed only with a later frame. This one never does. */
function withLateClosing() {
  addEventListener("close", (event) => event.stopImmediatePropagation(), { capture: true });
}

inViewer(
  "keys work as soon as a battlefield is closed, and it can be opened again",
  { isMainPath: true, prepare: withLateClosing },
  async (viewer, page) => {
    for (const close of [() => page.keyboard.press("Escape"), () => viewer.button("Close the battlefield").click()]) {
      await viewer.find(home.name);
      await viewer.type("Name", "Camelot");
      await viewer.leaves(smallWorld.hash);
      await viewer.button("Battlefield").click();
      await page.getByRole("dialog").waitFor();
      await close();
      assert.ok(await viewer.button("Battlefield").evaluate((button) => button === document.activeElement));
      await page.keyboard.press("Control+z");
      await viewer.shows(smallWorld.hash);
    }
  },
);

inViewer("each layer switch changes the map, and close up it is tile art", {}, async (viewer) => {
  const flip = async (name) => {
    await viewer.button("Layers").click();
    await viewer.field(name).click();
    await viewer.button("Layers").click();
    return viewer.picture();
  };
  await viewer.find("70, 64");
  let before = await viewer.picture();
  for (const name of ["Names", "Settlements", "Regions", "Nations", "Roads", "Rivers"]) {
    const after = await flip(name);
    assert.ok(!after.equals(before), name);
    before = after;
  }
  assert.ok((await flip("Tile art close up")).equals(before));
  await viewer.button("Zoom in").click();
  await viewer.button("Zoom in").click();
  const relief = await viewer.picture();
  assert.ok(!(await flip("Tile art close up")).equals(relief));

  await viewer.find(home.name);
  await viewer.button("Close the inspector").click();
  const town = async () => {
    const [x, y] = await viewer.spot(home);
    return viewer.page.screenshot({ clip: { x: x - 20, y: y - 20, width: 40, height: 40 } });
  };
  const bare = await town();
  await flip("Settlements");
  assert.ok(!(await town()).equals(bare));
  await viewer.button("Show the whole world").click();
  const withoutRegions = await viewer.picture();
  assert.ok(!(await flip("Regions")).equals(withoutRegions), "regions show without nations");
});

inViewer(
  "it shows 4096x4096 tiles, whole and close up",
  { address: "#seed=Hiwa&preset=classic&size=4096" },
  async (viewer) => {
    assert.equal(await viewer.hash(), report("generate", "--seed", "Hiwa", "--preset", "classic", "--size", 4096).hash);
    assert.ok((await viewer.view()).zoom < 0.2);
    await viewer.find("4090, 4090");
    await viewer.button("Zoom in").click();
    assert.ok((await viewer.view()).zoom >= 14);
    await viewer.inspector.getByText("Tile 4090, 4090").waitFor();
  },
);

const phone = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

inViewer("on a phone all fits, and fingers tap, pan and pinch", phone, async (viewer, page) => {
  await page.touchscreen.tap(...(await viewer.spot(home)));
  await viewer.inspector.waitFor();
  assert.deepEqual(await viewer.sticksOut(), []);
  await viewer.button("Close the inspector").tap();

  const whole = await viewer.view();
  const fingers = await page.context().newCDPSession(page);
  const gesture = async (...frames) => {
    for (const [index, xs] of [...frames, []].entries()) {
      const type = index === 0 ? "touchStart" : xs.length > 0 ? "touchMove" : "touchEnd";
      // A finger that lifts while moving starts a fling, and Chromium spends the next tap on stopping it.
      if (type === "touchEnd") await page.waitForTimeout(200);
      await fingers.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 330, id })) });
    }
    return viewer.view();
  };
  const pinched = await gesture([150, 210], [135, 225], [120, 240]);
  near(pinched.zoom, 2 * whole.zoom, 0.1);
  near((await gesture([100], [140], [180])).x, pinched.x - 80 / pinched.zoom);

  await viewer.button("Unfold the panel").tap();
  await viewer.button("Steppe").tap();
  await viewer.leaves(smallWorld.hash);
  assert.deepEqual(await viewer.sticksOut(), []);
  await viewer.button("History").tap();
  await viewer.goToDay(100);
  assert.deepEqual(await viewer.sticksOut(), []);
});

inViewer("every control has a name", {}, async (viewer, page) => {
  await page.getByText("Rare settings").click();
  for (const tab of ["Make", "Edit", "Stages", "History"]) {
    await viewer.button(tab).click();
    if (tab === "Edit") for (const name of ["Paint", "New type…"]) await viewer.button(name).click();
    else if (tab !== "Make") await viewer.playback.waitFor();
    if (tab === "History") await page.getByText("Take part").click();
    await viewer.find(home.name);
    await viewer.button("Layers").click();
    const tree = await page.locator("main").ariaSnapshot();
    assert.match(tree, /slider "/);
    assert.doesNotMatch(tree, /- (button|textbox|slider|combobox|checkbox)(:|$| \[)/m);
  }
});

function withoutWebGl2() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === "webgl2" ? null : getContext.call(this, kind, options);
  };
}

inViewer("it says when WebGL2 is missing", { prepare: withoutWebGl2, starts: false }, async (viewer, page) => {
  assert.match(await page.getByRole("alert").innerText(), /WebGL2/);
});
