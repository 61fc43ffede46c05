// The 2D canvas over the ground: all that is a symbol, a name or a pointer.
import type { Army, Pair, Point, Settlement, Site } from "realmgen";
import { drawBands, type PlacedBand, placeBands } from "./bands";
import type { Camera } from "./camera";
import { drawForces, type PlacedBanner, placeBanners } from "./forces";
import { drawGoals, drawOffers, type PlacedGoal, placeGoals } from "./goals";
import { showsTileArt } from "./ground";
import { drawLabels } from "./labels";
import type { Motion } from "./motion";
import { drawSymbol, type PlacedSymbol, placeSymbols } from "./places";
import { type Band, type Goal, isSettlement, type PartyScene, rankOf, type Scene } from "./scene";
import { gilt, ink, paper } from "./symbols";
import { drawTrade } from "./trade";

export interface Hit {
  army?: Army;
  settlement?: Settlement;
  site?: Site;
  band?: Band;
  goal?: Goal;
}

const pointerColor = "#c2281e";

export class Overlay {
  readonly #context: CanvasRenderingContext2D;
  #symbols: PlacedSymbol[] = [];
  #banners: PlacedBanner[] = [];
  #bands: PlacedBand[] = [];
  #goals: PlacedGoal[] = [];

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  draw(camera: Camera, scene: Scene, motion: Motion): void {
    const context = this.#context;
    const { party, lifted } = scene;
    const scale = context.canvas.width / camera.screen.width;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, camera.screen.width, camera.screen.height);
    // Chromium can leave the old picture on screen when a frame only clears the canvas.
    context.fillStyle = "#00000001";
    context.fillRect(0, 0, 1, 1);
    const laps = camera.laps.map((lap) => this.#drawLap(lap, scene, motion));
    this.#symbols = laps.flatMap(({ symbols }) => symbols);
    this.#banners = laps.flatMap(({ banners }) => banners);
    this.#bands = laps.flatMap(({ bands }) => bands);
    // They point the way from the party, which never crosses a planet's seam.
    const partysLap = party?.bands[0] ? camera.lapOf(party.bands[0]) : camera;
    this.#goals = party ? placeGoals(partysLap, party, motion) : [];
    drawGoals(context, camera, this.#goals);
    if (!lifted) return;
    const { place, at } = lifted;
    const rank = isSettlement(place) ? rankOf(place, scene.politics) : "site";
    for (const lap of camera.laps) {
      this.#drawMark(lap, at, this.#symbols);
      drawSymbol(context, { ...lap.centreOf(at), place, rank, size: 30 }, scene);
    }
  }

  /** The nearest of each kind, of those that are drawn under a screen position. */
  hit(at: Point): Hit {
    const nearest = <Item extends Point & { size: number }>(items: Item[]) => {
      const gap = (item: Item) => Math.hypot(item.x - at.x, item.y - at.y);
      return items.filter((item) => gap(item) < Math.max(item.size * 0.5, 9)).sort((a, b) => gap(a) - gap(b))[0];
    };
    const symbol = nearest(this.#symbols);
    const place =
      symbol?.rank === "site"
        ? { site: symbol.place as Site }
        : { settlement: symbol?.place as Settlement | undefined };
    const [band, goal] = [nearest(this.#bands)?.band, nearest(this.#goals)?.goal];
    return { army: nearest(this.#banners)?.army, band, goal, ...place };
  }

  /** Draws one copy of the map, and gives what can be picked on it. */
  #drawLap(camera: Camera, scene: Scene, motion: Motion) {
    const context = this.#context;
    const { layers, war, party } = scene;
    const symbols = layers.settlements ? placeSymbols(camera, scene) : [];
    // A caravan that stands at its market would only hide the town.
    const isShown = ({ role, x, y, next }: Army) =>
      role === "caravan" ? layers.trade && (next[0] !== x || next[1] !== y) : layers.armies;
    const banners = placeBanners(camera, war?.armies.filter(isShown) ?? [], symbols);

    // Close up, the lines would hide the roads that they follow.
    if (war && layers.trade && !showsTileArt(camera, scene)) drawTrade(context, camera, war.trade);

    if (scene.outline) this.#drawOutline(camera, scene.outline);
    for (const { army } of banners) {
      const route = war?.played.get(army.id)?.route ?? [];
      if (route.length > 0)
        this.#drawTrail(camera, [[army.x, army.y], ...route], army.id === scene.chosenArmy ? undefined : "#8a6a1c");
    }
    if (party) this.#drawRoute(camera, party, motion);
    if (scene.trail) this.#drawTrail(camera, scene.trail);
    if (scene.mark) this.#drawMark(camera, scene.mark, symbols);
    if (!showsTileArt(camera, scene)) {
      for (const symbol of [...symbols].reverse()) drawSymbol(context, symbol, scene);
    }
    if (layers.labels && scene.named) drawLabels(context, camera, scene, symbols);
    drawForces(context, camera, scene, banners);
    const bands = placeBands(camera, scene, motion, symbols);
    if (party) drawOffers(context, party, symbols);
    drawBands(context, bands);
    return { symbols, banners, bands };
  }

  #outline(color: string, width: number, edge: string): void {
    const context = this.#context;
    Object.assign(context, { lineCap: "round", lineJoin: "round", strokeStyle: edge, lineWidth: width + 3 });
    context.stroke();
    Object.assign(context, { strokeStyle: color, lineWidth: width });
    context.stroke();
    context.lineCap = "butt";
  }

  /** Through the middles of its steps, which turns stairs into diagonals. */
  #drawTrail(camera: Camera, path: Pair[], color = pointerColor): void {
    this.#context.beginPath();
    for (let step = 0; step <= path.length; ++step) {
      const [from = [0, 0], to = [0, 0]] = [path[step - 1] ?? path[0], path[step] ?? path.at(-1)];
      const { x, y } = camera.centreOf({ x: (from[0] + to[0]) / 2, y: (from[1] + to[1]) / 2 });
      this.#context.lineTo(x, y);
    }
    this.#outline(color, 3, paper);
  }

  /** The party's way, as dots that stay in their places while it passes over them. */
  #drawRoute(camera: Camera, { route, bands: [own] }: PartyScene, motion: Motion): void {
    if (!own || route.length < 2) return;
    const context = this.#context;
    const here = motion.at(own);
    Object.assign(context, { fillStyle: gilt, strokeStyle: ink, lineWidth: 1.5 });
    route.forEach(([x, y], step) => {
      const isLast = step === route.length - 1;
      if (!isLast && (Math.hypot(x - here.x, y - here.y) < 1 || (camera.zoom < 8 && (x + y) % 2 === 0))) return;
      const at = camera.centreOf({ x, y });
      context.beginPath();
      context.arc(at.x, at.y, Math.min(camera.zoom / 16 + 1.5, 4) * (isLast ? 2 : 1), 0, 2 * Math.PI);
      context.fill();
      context.stroke();
    });
  }

  #drawOutline(camera: Camera, strokes: Float32Array): void {
    const end = (at: number) => camera.toScreen({ x: strokes[at] ?? 0, y: strokes[at + 1] ?? 0 });
    this.#context.beginPath();
    for (let at = 0; at < strokes.length; at += 4) {
      const [from, to] = [end(at), end(at + 2)];
      this.#context.moveTo(from.x, from.y);
      this.#context.lineTo(to.x, to.y);
    }
    this.#outline(pointerColor, 2, paper);
  }

  #drawMark(camera: Camera, tile: Point, symbols: PlacedSymbol[]): void {
    const { x, y } = camera.centreOf(tile);
    const symbol = symbols.find(({ place }) => place.x === tile.x && place.y === tile.y);
    this.#context.beginPath();
    if (symbol) {
      this.#context.arc(x, y, symbol.size * 0.55 + 4, 0, 2 * Math.PI);
    } else {
      const side = Math.max(camera.zoom, 9);
      this.#context.rect(x - side / 2, y - side / 2, side, side);
    }
    this.#outline(paper, 2, ink);
  }
}
