import assert from "node:assert/strict";
import { cli, inViewer, read } from "./viewer.mjs";

const width = 192;
cli("generate", "--preset", "planet", "--seed", "Hiwa", "--size", `${width}x96`, "-o", "planet.json");
const planet = JSON.parse(read("planet.json"));

inViewer(
  "a planet pans round and round, and a place can be picked across its seam",
  { address: `#seed=Hiwa&preset=planet&size=${width}x96` },
  async (viewer, page) => {
    await viewer.shows(planet.hash);
    const start = await viewer.view();
    const dragEast = async (tiles) => {
      const [x, y] = await viewer.spot({ x: (await viewer.view()).x + tiles / 2, y: 48 });
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x - tiles * start.zoom, y, { steps: 2 });
      await page.mouse.up();
      return (await viewer.view()).x;
    };
    assert.ok(Math.abs((await dragEast(90)) - 186) < 1);

    // The far west is now in sight to the east, beyond the seam.
    const [westernmost] = planet.settlements.filter(({ kind }) => kind === "capital").sort((a, b) => a.x - b.x);
    await viewer.click({ x: westernmost.x + width, y: westernmost.y });
    assert.equal(await viewer.field("Name").inputValue(), westernmost.name);
    await viewer.button("Close the inspector").click();

    const before = (await viewer.view()).x;
    assert.ok(Math.abs((await dragEast(90)) - (before + 90 - width)) < 1);
  },
);
