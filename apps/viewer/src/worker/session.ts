// All that the page can ask of the library. It holds one world, and that world's campaign.
import { transfer } from "comlink";
import type {
  BattlefieldOptions,
  Campaign,
  Order,
  PictureOptions,
  Point,
  Realmgen,
  Recipe,
  Troops,
  World,
} from "realmgen";
import { fileOf } from "./downloads";
import { featureOutline, regionOutline } from "./outlines";
import {
  type GameRecord,
  type HistoryUpdate,
  longestSide,
  type Making,
  type PieceRequest,
  type Tract,
  type WorldView,
} from "./protocol";
import { hourOf, Timeline } from "./timeline";
import { regionsAfter, viewOf } from "./world-view";

/** Lets waiting messages in. A timer would be held back by milliseconds each time. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** A longer game goes on from its last save, and its past is then only remembered. */
const longestReplay = 4000; // Milliseconds.

export class Session {
  readonly #library: Realmgen;
  /** By file name and, once one has made a world, by hash. So a later file of that name cannot displace it. */
  readonly #heightmaps = new Map<string, Uint8Array>();
  #shown?: World;
  #id = 0;
  #latestRequest = 0;
  #timeline?: Timeline;
  /** The one before, which the page may still have to store. */
  #left?: Timeline;

  constructor(library: Realmgen) {
    this.#library = library;
  }

  describe() {
    const { presets, campaignSettings, latestEdition } = this.#library;
    return {
      presets: presets.map((preset) => ({ ...preset, settings: this.#library.settings(preset.name) })),
      campaignSettings,
      latestEdition,
    };
  }

  /** Gives nothing if a later request overtook this one. */
  async generate(recipe: Recipe, onProgress: (share: number) => void): Promise<WorldView | undefined> {
    const world = await this.#make(recipe, false, onProgress);
    return world && this.#show(world);
  }

  cancel(): void {
    ++this.#latestRequest;
  }

  addHeightmap(name: string, bytes: Uint8Array): void {
    this.#heightmaps.set(name, bytes);
  }

  hasHeightmap(named: Recipe["heightmap"]): boolean {
    return this.#heightmapFor(named) !== undefined;
  }

  heightmap(hash: string): Uint8Array | undefined {
    return this.#heightmaps.get(hash);
  }

  readRecipe(bytes: Uint8Array, name: string): Recipe {
    return this.#library.readRecipe(bytes, name);
  }

  open(bytes: Uint8Array, name: string): { view: WorldView; hasCampaign: boolean } {
    const { world, campaign } = this.#library.open(bytes, name);
    campaign?.dispose();
    this.cancel();
    return { view: this.#show(world), hasCampaign: campaign !== undefined };
  }

  /** Gives nothing for a world that is no longer the one shown. */
  drawPiece({ world, look, scale, crop, roads, rivers, settlements, steps, political }: PieceRequest) {
    if (world !== this.#id) return undefined;
    const show = { borders: false, roads, rivers };
    const picture = this.#map(political).draw({ look, scale, crop, steps, settlements, show });
    return transfer(picture, [picture.pixels.buffer]);
  }

  tile(at: Point) {
    return this.#world.tile(at);
  }

  findPath(from: Point, to: Point) {
    return this.#world.findPath(from, to);
  }

  outline({ of, id }: Tract) {
    const feature = of === "feature" ? this.#world.data.features[id] : undefined;
    const outline = feature ? featureOutline(this.#world, feature) : regionOutline(this.#world, id);
    return transfer(outline, [outline.strokes.buffer]);
  }

  /** Makes the world again, with a recording. */
  async record(onProgress: (share: number) => void): Promise<Making | undefined> {
    const world = await this.#make(this.#world.data.recipe, true, onProgress);
    if (!world) return undefined;
    if (world.data.hash !== this.#world.data.hash) {
      world.dispose();
      throw new Error("This world was edited after it was generated, so its making cannot be replayed.");
    }
    this.#world.dispose();
    this.#shown = world;
    return { steps: world.recording.map(({ stage, kind, id }) => ({ stage, kind, id })) };
  }

  regionsAfter(steps: number) {
    const regions = regionsAfter(this.#world.recording.slice(0, steps), this.#world);
    return transfer(regions, [regions.buffer]);
  }

  /** A new game on the world, or the one of that record. Gives nothing for a world that is no longer the one shown. */
  startGame(world: number, record?: GameRecord): HistoryUpdate | undefined {
    if (world !== this.#id) return undefined;
    const timeline = record ? this.#resume(record) : this.#timelineFrom(undefined);
    this.#leaveGame();
    this.#timeline = timeline;
    return timeline.update(true);
  }

  snapshot(line: number) {
    const snapshot = [this.#timeline, this.#left].find((timeline) => timeline?.line === line)?.snapshot();
    return snapshot && transfer(snapshot, [snapshot.record.save.buffer]);
  }

  /** Gives nothing for a world that is no longer the one shown. */
  seek(world: number, hour: number): HistoryUpdate | undefined {
    if (world !== this.#id) return undefined;
    this.#timeline?.seek(hour);
    return this.#timeline?.update();
  }

  order(order: Order) {
    const events = this.#history.order(order);
    return { events, update: this.#history.update() };
  }

  objections(orders: Order[]) {
    return orders.map((order) => this.#timeline?.objection(order));
  }

  odds(order: Order) {
    return this.#timeline?.odds(order);
  }

  costToRaise(nation: number, troops: Partial<Troops>) {
    return this.#timeline?.campaign.costToRaise(nation, troops);
  }

  holding(settlement: number) {
    return this.#timeline?.holdings[settlement];
  }

  /** The field's description, and its file of that name. */
  battlefield(at: Point, options: BattlefieldOptions, political: boolean, name: string) {
    const field = this.#map(political).battlefield(at, options);
    try {
      const { biome, from, engagement, width } = field.data;
      return { biome, from, engagement, side: width, bytes: fileOf(field, name) };
    } finally {
      field.dispose();
    }
  }

  download(name: string, political: boolean, options: PictureOptions) {
    const bytes = fileOf(this.#map(political), name, { ...options, beforeCampaign: !political });
    return transfer(bytes, [bytes.buffer]);
  }

  get #world(): World {
    if (!this.#shown) throw new Error("There is no world yet.");
    return this.#shown;
  }

  get #history(): Timeline {
    if (!this.#timeline) throw new Error("There is no campaign yet.");
    return this.#timeline;
  }

  #map(political: boolean): World | Campaign {
    return (political ? this.#timeline?.campaign : undefined) ?? this.#world;
  }

  /** A hash names one image. A file's name stands for the last that was opened under it. */
  #heightmapFor(named: Recipe["heightmap"]): Uint8Array | undefined {
    return named && this.#heightmaps.get(named.hash || (named.file.split("/").pop() ?? ""));
  }

  async #make(recipe: Recipe, record: boolean, onProgress: (share: number) => void): Promise<World | undefined> {
    const request = ++this.#latestRequest;
    for (const key of ["map.width", "map.height"]) {
      if (Number(recipe.settings?.[key]) > longestSide) {
        throw new Error(`${key} can be at most ${longestSide} here; the command line goes further`);
      }
    }
    const heightmap = this.#heightmapFor(recipe.heightmap);
    const generation = this.#library.startGeneration(recipe, { record, heightmap });
    try {
      for (let lastPause = performance.now(); generation.step();) {
        if (performance.now() - lastPause < 30) continue;
        onProgress(generation.progress.stages_done / generation.progress.stage_count);
        await breathe();
        if (request !== this.#latestRequest) return undefined;
        lastPause = performance.now();
      }
      const world = generation.finish();
      if (heightmap) this.#heightmaps.set(world.data.recipe.heightmap?.hash ?? "", heightmap);
      return world;
    } finally {
      generation.dispose();
    }
  }

  #timelineFrom(save: GameRecord["origin"]): Timeline {
    const opened = save && this.#library.open(save);
    opened?.world.dispose();
    const campaign = opened ? opened.campaign : this.#world.startCampaign();
    if (!campaign) throw new Error("This save holds no game.");
    return new Timeline(campaign, this.#world.data, save);
  }

  /** A release with other rules would take another course from the same orders, so the outcome is compared. */
  #resume({ save, origin, orders }: GameRecord): Timeline {
    const saved = this.#timelineFrom(save);
    const state = saved.campaign.state();
    const again = this.#timelineFrom(origin);
    const isAlike =
      again.replay(orders, hourOf(state), performance.now() + longestReplay) &&
      again.campaign.state().hash === state.hash;
    (isAlike ? saved : again).dispose();
    return isAlike ? again : saved;
  }

  #leaveGame(): void {
    if (!this.#timeline) return;
    this.#left?.dispose();
    [this.#left, this.#timeline] = [this.#timeline, undefined];
  }

  #show(world: World): WorldView {
    this.#leaveGame();
    this.#shown?.dispose();
    this.#shown = world;
    const view = viewOf(world, ++this.#id, this.#library.settings(world.data.recipe));
    return transfer(view, [view.regions.buffer]);
  }
}
