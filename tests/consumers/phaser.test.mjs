// Runs examples/phaser on a new world, in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../support/browser.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = resolve(process.env.REALMGEN ?? join(root, "build/release/realmgen"));
const recipe = ["--seed", "3", "--size", "96x64", "--preset", "archipelago", "--set", "roads.connect=all"];
const tilePixels = 16;

async function serve(folder) {
  const server = createServer(({ url }, response) => {
    response.end(readFileSync(join(url.startsWith("/node_modules/") ? root : folder, url)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

test("Phaser", { timeout: 120_000 }, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "realmgen-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(join(root, "examples/phaser"), folder, { recursive: true });
  execFileSync(program, ["generate", ...recipe, "-o", "world.tmj", "-o", "world.json"], { cwd: folder, stdio: "pipe" });
  const world = JSON.parse(readFileSync(join(folder, "world.json"), "utf8"));
  const types = world.layers.terrain.map((kind) => world.terrain_types[kind]);
  const walkable = types.map((type, tile) => type.passable || world.layers.road[tile] !== 0);

  const server = await serve(folder);
  t.after(() => server.close());
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    if (/tile/i.test(message.text())) complaints.push(message.text());
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  const scene = await page.waitForFunction(() => window.game.scene.scenes.find(({ keys }) => keys));

  await t.test("starts at the first capital", async () => {
    const { x, y } = world.settlements[0];
    const start = await scene.evaluate(({ hero }) => [hero.x, hero.y]);
    assert.deepEqual(start, [(x + 0.5) * tilePixels, (y + 0.5) * tilePixels]);
  });

  await t.test("collides with exactly the tiles that are not walkable", async () => {
    const opened = types.filter((type, tile) => !type.passable && walkable[tile]).map((type) => type.name);
    assert.ok(opened.includes("mountain") && opened.includes("sea"), "the world has a pass and a ferry");
    const cells = (own) => own.map.getLayer("terrain").data.flatMap((row) => row.map((tile) => !tile.collides));
    assert.deepEqual(await scene.evaluate(cells), walkable);
  });

  await t.test("walks up to a mountain and stops", async () => {
    const mountain = types.findIndex(
      (type, tile) =>
        type.name === "mountain" &&
        !walkable[tile] &&
        tile % world.width > 1 &&
        walkable[tile - 1] &&
        walkable[tile - 2],
    );
    assert.notEqual(mountain, -1);
    const face = {
      x: (mountain % world.width) * tilePixels,
      y: (Math.floor(mountain / world.width) + 0.5) * tilePixels,
    };
    await scene.evaluate(({ hero }, { x, y }) => hero.body.reset(x - 24, y), face);
    await page.keyboard.down("ArrowRight");
    await page.waitForFunction(({ hero }) => hero.body.blocked.right, scene);
    assert.equal(await scene.evaluate(({ hero }) => hero.body.right), face.x);
  });

  assert.deepEqual(complaints, []);
});

for (const top of ["pointy", "flat"]) {
  test(`Phaser draws hexes with ${top} tops as we do`, { timeout: 120_000 }, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "realmgen-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const hexes = ["--hex", "4", "--hex-top", top, "--look", "tiles", "--scale", "8", "--hide", "labels"];
    const outputs = ["-o", "hexes.tmj", "-o", "hexes.json", "-o", "ours.png"];
    execFileSync(program, ["generate", ...recipe, ...hexes, ...outputs], { cwd: folder, stdio: "pipe" });
    writeFileSync(join(folder, "index.html"), '<script src="/node_modules/phaser/dist/phaser.min.js"></script>');
    writeFileSync(join(folder, "favicon.ico"), "");
    const server = await serve(folder);
    t.after(() => server.close());
    const browser = await launchChromium();
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);

    const seen = await page.evaluate(async () => {
      const ours = await createImageBitmap(await (await fetch("ours.png")).blob());
      const { width, height } = ours;
      const scene = await new Promise((resolve) => {
        function preload() {
          this.load.tilemapTiledJSON("map", "hexes.tmj").image("art", "hexes.tmj.png");
        }
        function create() {
          resolve(this);
        }
        const look = { type: window.Phaser.CANVAS, pixelArt: true, backgroundColor: "#261e2c" };
        new window.Phaser.Game({ ...look, width, height, scene: { preload, create } });
      });
      const map = scene.make.tilemap({ key: "map" });
      const art = map.addTilesetImage("realmgen", "art");
      for (const { name, visible } of map.layers) if (visible) map.createLayer(name, art).setSkipCull(true);
      await new Promise((resolve) => scene.game.events.once("postrender", resolve));
      const [mine, theirs] = [ours, scene.game.canvas].map((picture) => {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(picture, 0, 0);
        return context.getImageData(0, 0, width, height).data;
      });
      return {
        differing: mine.filter((value, at) => Math.abs(value - theirs[at]) > 3).length / mine.length,
        costs: map.getLayer("terrain").data.flatMap((row) => row.map((tile) => tile.properties.cost)),
      };
    });
    assert.deepEqual(seen.costs, JSON.parse(readFileSync(join(folder, "hexes.json"), "utf8")).layers.cost);
    // With flat tops, Phaser draws the trees that overlap in another order than Tiled.
    assert.ok(seen.differing <= (top === "flat" ? 0.005 : 0), `${seen.differing} of the values differ`);
  });
}
