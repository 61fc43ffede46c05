// The outline of a region or a feature, for picking it out on the map.
import type { Feature, Terrain, World } from "realmgen";
import type { Outline } from "./protocol";
import { basesOf } from "./world-view";

type Belongs = (x: number, y: number) => boolean;

function terrainTest(world: World, suits: (name: Terrain) => boolean): Belongs {
  const { width, height } = world.data;
  const terrain = world.layer("terrain");
  const suited = basesOf(world.data).map(suits);
  return (x, y) => x >= 0 && y >= 0 && x < width && y < height && suited[terrain[y * width + x] ?? 0] === true;
}

const isLand = (name: Terrain) => name !== "sea" && name !== "lake";

/** A world keeps only a feature's middle and its area, so its tiles are found again by their terrain. */
function featureTest(world: World, feature: Feature): Belongs {
  const { kind, area } = feature;
  if (kind === "island") return terrainTest(world, (name) => name !== "sea");
  if (kind === "range") {
    const isPeak = terrainTest(world, (name) => name === "mountain");
    const isDry = terrainTest(world, isLand);
    return (x, y) => isDry(x, y) && [-1, 0, 1].some((by) => isPeak(x + by, y) || isPeak(x, y + by));
  }
  if (kind !== "sea" && kind !== "bay") return terrainTest(world, (name) => name === kind);
  // One sea runs into the next, so each ends at a distance.
  const isSea = terrainTest(world, (name) => name === "sea");
  return (x, y) => isSea(x, y) && (x - feature.x) ** 2 + (y - feature.y) ** 2 < area * 0.6;
}

function flood(width: number, height: number, start: number, belongs: Belongs): Uint8Array {
  const inside = new Uint8Array(width * height);
  inside[start] = 1;
  for (const open = [start]; open.length > 0;) {
    const tile = open.pop() ?? 0;
    const [x, y] = [tile % width, Math.floor(tile / width)];
    const spread = (dx: number, dy: number) => {
      const next = tile + dy * width + dx;
      if (inside[next] !== 0 || !belongs(x + dx, y + dy)) return;
      inside[next] = 1;
      open.push(next);
    };
    spread(1, 0);
    spread(-1, 0);
    spread(0, 1);
    spread(0, -1);
  }
  return inside;
}

/** Marching squares: wherever four tiles meet, a stroke joins the middles of the edges that the outline crosses. */
function trace(width: number, height: number, inside: Uint8Array): Outline {
  const at = (x: number, y: number) => (x >= 0 && x < width ? (inside[y * width + x] ?? 0) : 0);
  const strokes: number[] = [];
  let [left, top, right, bottom, tiles] = [width, height, 0, 0, 0];
  for (let y = 0; y <= height; ++y) {
    for (let x = 0; x <= width; ++x) {
      const [a, b, c, d] = [at(x - 1, y - 1), at(x, y - 1), at(x, y), at(x - 1, y)];
      tiles += c;
      if (a === b && b === c && c === d) continue;
      if (a !== b) strokes.push(x, y - 0.5);
      if (b !== c) strokes.push(x + 0.5, y);
      if (c !== d) strokes.push(x, y + 0.5);
      if (d !== a) strokes.push(x - 0.5, y);
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
  }
  const bounds = { x: left, y: top, width: right - left, height: bottom - top };
  return { strokes: Float32Array.from(strokes), bounds, tiles };
}

export function featureOutline(world: World, feature: Feature): Outline {
  const { width, height } = world.data;
  return trace(width, height, flood(width, height, feature.y * width + feature.x, featureTest(world, feature)));
}

export function regionOutline(world: World, id: number): Outline {
  const { width, height } = world.data;
  const isDry = terrainTest(world, isLand);
  const inside = Uint8Array.from(world.layer("region"), (region, tile) =>
    Number(region === id && isDry(tile % width, Math.floor(tile / width))),
  );
  return trace(width, height, inside);
}
