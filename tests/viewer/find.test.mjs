// Searching for a name, and what the map then shows.
import assert from "node:assert/strict";
import { inViewer, smallWorld } from "./viewer.mjs";

/** The part of the map that lies in no card's column, in tiles. */
async function uncovered(viewer) {
  const view = await viewer.view();
  const free = await viewer.page.locator(".clearing").boundingBox();
  const card = await viewer.inspector.boundingBox();
  assert.ok(free.x + free.width <= card.x || free.y + free.height <= card.y);
  const [across, down] = [free.width / view.zoom / 2, free.height / view.zoom / 2];
  return {
    holds: ([x, y]) => Math.abs(x + 0.5 - view.x) <= across && Math.abs(y + 0.5 - view.y) <= down,
    zoom: view.zoom,
  };
}

const story = { nation: [{ capital: "Rødby" }, { capital: "Łąka Æð" }, { capital: "Straße-O’Neil" }] };

inViewer(
  "a name is found as any keyboard types it",
  { address: `#seed=1&size=64&story=${JSON.stringify(story)}`, isMainPath: true },
  async (viewer, page) => {
    for (const [typed, name] of Object.entries({
      Rodby: "Rødby",
      "laka aed": "Łąka Æð",
      "strasse o'neil": "Straße-O’Neil",
    })) {
      await viewer.find(typed);
      await page.waitForFunction((wanted) => document.querySelector(".inspector input")?.value === wanted, name);
    }
  },
);

for (const viewport of [
  { width: 1060, height: 640 },
  { width: 375, height: 667 },
]) {
  inViewer(
    `at ${viewport.width} wide, rivers, features, regions and routes have cards and are framed`,
    { viewport },
    async (viewer, page) => {
      const river = smallWorld.rivers.reduce((longest, one) => (one.path.length > longest.path.length ? one : longest));
      const region = smallWorld.regions[1];
      const isLand = (tile) =>
        !["sea", "lake"].includes(smallWorld.terrain_types[smallWorld.layers.terrain[tile]].name);
      const ofRegion = smallWorld.layers.region.flatMap((id, tile) =>
        id === region.id && isLand(tile) ? [[tile % 128, tile >> 7]] : [],
      );
      const features = ["range", "lake"].map((kind) => smallWorld.features.find((one) => one.kind === kind));
      for (const [kind, name, tiles] of [
        ["river", river.name, river.path],
        ["region", region.name, ofRegion],
        ...features.map(({ kind, name, x, y }) => [kind, name, [[x, y]]]),
      ]) {
        await viewer.find(name);
        await page.waitForFunction((title) => document.querySelector(".inspector .title")?.value === title, name);
        assert.equal((await viewer.inspector.locator(".kind").innerText()).toLowerCase(), kind);
        const { holds, zoom } = await uncovered(viewer);
        assert.ok(tiles.every(holds) && zoom > 2.5, name);
      }
      const [from, to] = smallWorld.settlements;
      await viewer.find(from.name);
      await viewer.button("Route").click();
      await viewer.find(to.name);
      await viewer.inspector.getByText("On foot").waitFor();
      const { holds } = await uncovered(viewer);
      assert.ok(holds([from.x, from.y]) && holds([to.x, to.y]));
    },
  );
}

const phone = { address: "#seed=Hiwa&edition=1", viewport: { width: 375, height: 667 }, deviceScaleFactor: 1 };

inViewer("a card that scrolls leaves no white box on the map", phone, async (viewer, page) => {
  await viewer.find("86, 166");
  await viewer.inspector.getByText("Bayanai River").waitFor();
  assert.ok(await viewer.inspector.evaluate((card) => card.scrollHeight > card.clientHeight));
  await viewer.settled();
  // A screenshot of a part is composed anew, and does not show the fault.
  const picture = await page.screenshot();
  const blankShare = await page.evaluate(async (text) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xffffffff || pixel >>> 24 < 0xff).length / pixels.length;
  }, picture.toString("base64"));
  assert.ok(blankShare < 0.01, `${blankShare} of the window is white or a hole`);
});
