// Armies under their banners, sieges, and battles.
import type { Army, Point } from "realmgen";
import type { Camera } from "./camera";
import type { PlacedSymbol } from "./places";
import type { Scene, War } from "./scene";
import { shields } from "./shields";
import { blood, drawTag, gilt, ink, paper, stamp } from "./symbols";

export interface PlacedBanner extends Point {
  army: Army;
  size: number;
  /** Where its pole stands. */
  foot: Point;
}

export const strengthOf = ({ troops }: Pick<Army, "troops">) => troops.foot + troops.archers + troops.horse;

export function colorOf(army: Army, nations: { color: string }[]): string {
  return nations[army.nation ?? -1]?.color ?? (army.bandits ? "#222222" : "#f5f1e6");
}

/** With the part of the way to its next tile. */
export function positionOf({ x, y, next, progress }: Army): Point {
  return { x: x + ((next[0] - x) * progress) / 1000, y: y + ((next[1] - y) * progress) / 1000 };
}

/** From back to front. Armies that share a tile stand side by side, and those in a town stand beside it. */
export function placeBanners(camera: Camera, armies: Army[], towns: PlacedSymbol[]): PlacedBanner[] {
  const townSizes = new Map(towns.map(({ place, size }) => [`${place.x},${place.y}`, size]));
  const sharing = new Map<string, number>();
  const closeness = Math.min(Math.max(0.75 + Math.log2(camera.zoom) * 0.14, 0.55), 1.5);
  const banners = armies.map((army) => {
    const way = army.progress / 1000;
    const centre = camera.centreOf(positionOf(army));
    const key = `${army.x},${army.y}`;
    const before = sharing.get(key) ?? 0;
    sharing.set(key, before + 1);
    const size = (army.role === "caravan" ? 13 : Math.min(17 + Math.sqrt(strengthOf(army)) * 0.32, 36)) * closeness;
    const aside = (townSizes.get(key) ?? 0) * 0.6 * (1 - way);
    const foot = { x: centre.x - aside - before * size * 0.45, y: centre.y + aside / 2 };
    return { army, size, foot, x: foot.x, y: foot.y - size / 2 };
  });
  return banners.sort((a, b) => a.foot.y - b.foot.y);
}

function ring(context: CanvasRenderingContext2D, at: Point, radius: number, color: string, width: number): void {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: color, lineWidth: width });
  context.stroke();
}

function drawAim(context: CanvasRenderingContext2D, camera: Camera, scene: Scene, { army, foot }: PlacedBanner): void {
  const target =
    scene.world.data.settlements[army.target_settlement ?? -1] ??
    scene.war?.armies.find(({ id }) => id === army.target_army);
  if (!target) return;
  const to = camera.centreOf(target);
  context.beginPath();
  context.moveTo(foot.x, foot.y);
  context.lineTo(to.x, to.y);
  context.setLineDash([5, 5]);
  Object.assign(context, { strokeStyle: ink, lineWidth: 1.5 });
  context.stroke();
  context.setLineDash([]);
}

/** A tag at the end of the route. `row` keeps those of armies with one goal apart. */
function drawGoal(context: CanvasRenderingContext2D, at: Point, text: string, row: number): void {
  ring(context, at, 5, paper, 6);
  ring(context, at, 5, blood, 3);
  drawTag(context, { x: at.x, y: at.y - 30 - 21 * row }, text, ink, paper);
}

function drawGoals(context: CanvasRenderingContext2D, camera: Camera, { played }: War): void {
  const goals = new Map<string, Set<string>>();
  for (const { route, goal } of played.values()) {
    const [x, y] = route.at(-1) ?? [];
    if (x === undefined || y === undefined) continue;
    const here = goals.get(`${x},${y}`) ?? new Set();
    if (![...goals.values()].some((texts) => texts.has(goal)))
      drawGoal(context, camera.centreOf({ x, y }), goal, here.size);
    goals.set(`${x},${y}`, here.add(goal));
  }
}

function drawBanner(context: CanvasRenderingContext2D, scene: Scene, banner: PlacedBanner): void {
  const { army, size, foot } = banner;
  const chosen = army.id === scene.chosenArmy;
  context.beginPath();
  context.ellipse(foot.x, foot.y, size * (chosen ? 0.45 : 0.24), size * (chosen ? 0.22 : 0.11), 0, 0, 2 * Math.PI);
  const marked = chosen || scene.war?.played.has(army.id);
  Object.assign(context, { fillStyle: marked ? gilt : "rgb(30 22 18 / 0.35)", strokeStyle: ink, lineWidth: 1 });
  context.fill();
  if (marked) context.stroke();
  context.globalAlpha = army.hidden ? 0.5 : 1;
  stamp(context, army.role === "caravan" ? "wagon" : "banner", colorOf(army, scene.politics.nations), size, banner);
  const shield = shields.get(scene.war?.blazons.get(army.id) ?? "");
  if (shield) {
    const height = size * 0.46;
    const width = (height * shield.width) / shield.height;
    context.imageSmoothingQuality = "high";
    context.drawImage(shield, banner.x - width / 2, banner.y - size * 0.37, width, height);
  }
  context.globalAlpha = 1;
}

export function drawForces(
  context: CanvasRenderingContext2D,
  camera: Camera,
  scene: Scene,
  banners: PlacedBanner[],
): void {
  const { war, world } = scene;
  if (!war) return;
  const radius = Math.max(camera.zoom * 1.8, 14);
  const { besieged, clashes } = scene.layers.armies ? war : { besieged: [], clashes: [] };
  for (const seat of besieged.flatMap((id) => world.data.settlements[id] ?? [])) {
    ring(context, camera.centreOf(seat), radius, paper, 5);
    context.setLineDash([5, 3]);
    context.lineDashOffset = war.hour / 6;
    ring(context, camera.centreOf(seat), radius, blood, 3);
    context.setLineDash([]);
  }
  context.lineDashOffset = 0;
  for (const banner of banners) {
    if (banner.army.id === scene.chosenArmy && !war.played.has(banner.army.id)) drawAim(context, camera, scene, banner);
    drawBanner(context, scene, banner);
  }
  if (scene.layers.armies) drawGoals(context, camera, war);
  for (const { event, age } of clashes) {
    const at = camera.centreOf({ x: event.x ?? 0, y: event.y ?? 0 });
    const raid = event.type === "village_raided";
    context.globalAlpha = 1 - age;
    if (!raid) ring(context, at, 12 + 26 * Math.sqrt(age), blood, 3 * (1 - age));
    context.globalAlpha = Math.min(3 * (1 - age), 1);
    stamp(context, raid ? "raid" : "battle", "", raid ? 18 : 24, at);
  }
  context.globalAlpha = 1;
}
