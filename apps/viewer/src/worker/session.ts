// All that the page can ask of the library. It holds one world, and that world's campaign.
import { transfer } from "comlink";
import type {
  BattlefieldOptions,
  Campaign,
  Edit,
  ExportOptions,
  Order,
  Point,
  Realmgen,
  Recipe,
  Side,
  Terrain,
  Troops,
  World,
} from "realmgen";
import { fileOf } from "./downloads";
import { type Editable, EditDesk, undoableOf } from "./edit-desk";
import { fieldArtOf } from "./field-art";
import { Game } from "./game";
import type { Leader } from "./leader";
import { featureOutline, regionOutline } from "./outlines";
import {
  type EditOutcome,
  type EditStep,
  type GameRecord,
  type HistoryUpdate,
  longestSide,
  type Making,
  type PieceRequest,
  type Source,
  type Tract,
  type WorldView,
} from "./protocol";
import { quote } from "./quotes";
import { editCount, withoutEdits } from "./recipes";
import type { Timeline } from "./timeline";
import { WorldEditor } from "./world-editor";
import { basesOf, regionsAfter, regionsIn, viewOf } from "./world-view";

/** Lets waiting messages in. A timer would be held back by milliseconds each time. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

export class Session {
  readonly #library: Realmgen;
  /** By file name and, once one has made a world, by hash. So a later file of that name cannot displace it. */
  readonly #heightmaps = new Map<string, Uint8Array>();
  readonly #desk = new EditDesk();
  #shown?: WorldEditor;
  /** With its recording, if the world on show has edits. */
  #unedited?: World;
  /** The last that was given to any view, then that of the world on show, and that of its origin. */
  #lastId = 0;
  #id = 0;
  #origin = 0;
  /** Of the world on show. A preview must not read the world's tables, which takes a pass over every tile. */
  #terrainBases: Terrain[] = [];
  #latestRequest = 0;
  #game?: Game;
  /** The one before, which the page may still have to store. */
  #left?: Game;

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
    const heightmap = this.#heightmapFor(recipe.heightmap);
    const world = await this.#make(recipe, false, onProgress);
    const unedited = () => this.#library.generate(withoutEdits(recipe), { heightmap });
    return world && this.#show(new WorldEditor(world, unedited));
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

  /** `edits` are all that its recipe is to have. Those that the file lacks are made. */
  open(bytes: Uint8Array, name: string, edits: Edit[] = []): { view: WorldView; holdsCampaign: boolean } {
    const { world: standing, campaign } = this.#library.open(bytes, name);
    // A game's world is the one that it began on.
    const world = campaign ? campaign.worldOn(-1) : standing;
    if (campaign) for (const held of [standing, campaign]) held.dispose();
    const editor = new WorldEditor(world);
    for (const edit of edits.slice(editCount(world.data.recipe))) editor.apply(edit);
    this.cancel();
    return { view: this.#show(editor), holdsCampaign: campaign !== undefined };
  }

  /** Gives nothing for a world that is no longer the one shown. */
  drawPiece({ origin, source, look, scale, crop, roads, rivers, settlements, steps }: PieceRequest) {
    if (origin !== this.#origin) return undefined;
    const show = { borders: false, roads, rivers };
    const drawn = (source === "game" ? this.#timeline?.drawn : undefined) ?? this.#land(source);
    const picture = drawn.draw({ look, scale, crop, steps, townArt: settlements, show });
    return transfer(picture, [picture.pixels.buffer]);
  }

  /** Pictures show the edit until the next preview or step. With none, they show the world as it is. */
  preview(origin: number, source: Source, edit?: Edit) {
    if (origin !== this.#origin) return undefined;
    const outcome = edit ? this.#desk.preview(this.#editable(source), edit) : { area: this.#desk.endPreview() };
    const bases = (source === "game" ? this.#game?.terrainBases : undefined) ?? this.#terrainBases;
    return { ...outcome, regions: outcome.area && regionsIn(outcome.area, this.#land(source), bases) };
  }

  /** If anything changed, it gives the world's new view or the game's update. */
  edit(
    origin: number,
    source: Source,
    step: EditStep,
  ): (EditOutcome & { view?: WorldView; update?: HistoryUpdate }) | undefined {
    if (origin !== this.#origin) return undefined;
    const outcome = this.#desk.take(this.#editable(source), step);
    if (!outcome.changes) return outcome;
    return source === "game"
      ? { ...outcome, update: this.#game?.update("edit") }
      : { ...outcome, view: this.#changed() };
  }

  tile(source: Source, at: Point) {
    return this.#land(source).tile(at);
  }

  findPath(source: Source, from: Point, to: Point) {
    return this.#land(source).findPath(from, to);
  }

  outline(source: Source, { of, id }: Tract) {
    const world = this.#land(source);
    const feature = of === "feature" ? world.data.features[id] : undefined;
    const outline = feature ? featureOutline(world, feature) : regionOutline(world, id);
    return transfer(outline, [outline.strokes.buffer]);
  }

  /** Makes the world again, with a recording and without its edits. */
  async record(onProgress: (share: number) => void): Promise<Making | undefined> {
    const [id, { recipe, hash }] = [this.#id, this.#editor.world.data];
    const world = await this.#make(withoutEdits(recipe), true, onProgress);
    if (!world || id !== this.#id) {
      world?.dispose();
      return undefined;
    }
    const steps = world.recording.map(({ stage, kind, id }) => ({ stage, kind, id }));
    if (editCount(recipe) > 0) {
      this.#unedited?.dispose();
      this.#unedited = world;
      return { steps, unedited: this.#viewOf(world) };
    }
    if (world.data.hash !== hash) {
      world.dispose();
      throw new Error("This world was edited after it was generated, so its making cannot be replayed.");
    }
    this.#editor.exchange(world);
    return { steps };
  }

  regionsAfter(steps: number) {
    const world = this.#land("making");
    const regions = regionsAfter(world.recording.slice(0, steps), world);
    return transfer(regions, [regions.buffer]);
  }

  /** A new game on the world, or the one of that record. Gives nothing for a world that is no longer the one shown. */
  startGame(world: number, record?: GameRecord): HistoryUpdate | undefined {
    if (world !== this.#id) return undefined;
    const game = new Game(this.#library, this.#editor.world, (land, lineage) => this.#viewOf(land, lineage), record);
    this.#leaveGame();
    this.#game = game;
    return game.update("start");
  }

  snapshot(line: number) {
    const snapshot = [this.#game, this.#left].find((game) => game?.timeline.line === line)?.snapshot();
    return snapshot && transfer(snapshot, [snapshot.record.save.buffer]);
  }

  /** Gives nothing for a world that is no longer the one shown. */
  seek(world: number, hour: number): HistoryUpdate | undefined {
    if (world !== this.#id) return undefined;
    this.#timeline?.seek(hour);
    return this.#game?.update("clock");
  }

  order(order: Order) {
    const events = this.#played.timeline.order(order);
    return { events, update: this.#played.update("order") };
  }

  /** With no army, the user lets go of the party, and sees the whole world again. */
  lead(army?: number) {
    if (army !== undefined) this.#played.timeline.order({ order: "claim_battles", army });
    this.#played.lead(army);
    return this.#played.update("order");
  }

  /** Lets the time pass for the party. It is steered toward any of `sides`. */
  travel(minutes: number, sides: Side[]) {
    const stop = this.#game?.leader?.travel(minutes, sides);
    return { stop, update: this.#played.update("clock") };
  }

  quote(order: Order, asManyAsCanBe: boolean) {
    return quote(this.#played.timeline, order, asManyAsCanBe);
  }

  services(settlement: number) {
    return this.#leader?.services(settlement);
  }

  work(settlement?: number) {
    return this.#leader?.work(settlement);
  }

  stormingChance(seat: number) {
    return this.#leader?.stormingChance(seat);
  }

  /** Of the pending battle, or of a tile. */
  fieldArt(size: number, at?: Point) {
    const { campaign } = this.#played.timeline;
    return fieldArtOf(at ? campaign.battlefield(at, { size }) : campaign.pendingBattlefield({ size }));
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

  /** Nothing for one who is not born yet. */
  person(id: number | null | undefined) {
    const timeline = this.#timeline;
    if (!timeline || typeof id !== "number") return undefined;
    try {
      const person = timeline.heraldry.person(timeline.campaign, timeline.line, id);
      return { person, shields: timeline.heraldry.takeNewShields() };
    } catch {
      return undefined;
    }
  }

  /** The field's description, and its file of that name. */
  battlefield(at: Point, options: BattlefieldOptions, source: Source, name: string) {
    const field = this.#map(source).battlefield(at, options);
    try {
      const { biome, from, engagement, width } = field.data;
      return { biome, from, engagement, side: width, bytes: fileOf(field, name) };
    } finally {
      field.dispose();
    }
  }

  download(name: string, source: Source, options: ExportOptions) {
    const bytes = fileOf(this.#map(source), name, { ...options, beforeCampaign: source !== "game" });
    return transfer(bytes, [bytes.buffer]);
  }

  get #editor(): WorldEditor {
    if (!this.#shown) throw new Error("There is no world yet.");
    return this.#shown;
  }

  get #played(): Game {
    if (!this.#game) throw new Error("There is no campaign yet.");
    return this.#game;
  }

  get #timeline(): Timeline | undefined {
    return this.#game?.timeline;
  }

  get #leader(): Leader | undefined {
    return this.#game?.leader;
  }

  #editable(source: Source): Editable {
    return source === "game" ? this.#played.editor : this.#editor;
  }

  #land(source: Source): World {
    const other = source === "game" ? this.#timeline?.world : source === "making" ? this.#unedited : undefined;
    return other ?? this.#editor.world;
  }

  #map(source: Source): World | Campaign {
    return (source === "game" ? this.#timeline?.pictured : undefined) ?? this.#land(source);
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

  #leaveGame(): void {
    if (!this.#game) return;
    this.#left?.dispose();
    [this.#left, this.#game] = [this.#game, undefined];
  }

  /** With no lineage, it starts one. */
  #viewOf(world: World, lineage?: number): WorldView {
    const id = ++this.#lastId;
    const names = { id, origin: this.#origin, lineage: lineage ?? id };
    return viewOf(this.#library, world, names);
  }

  #show(editor: WorldEditor): WorldView {
    this.#desk.endPreview();
    this.#shown?.dispose();
    this.#shown = editor;
    this.#origin = ++this.#lastId;
    const view = this.#changed();
    return transfer(view, [view.regions.buffer]);
  }

  /** The game and the recording belong to the world as it was. */
  #changed(): WorldView {
    this.#leaveGame();
    this.#unedited?.dispose();
    this.#unedited = undefined;
    const view = this.#viewOf(this.#editor.world, this.#origin);
    [this.#id, this.#terrainBases] = [view.id, basesOf(view.data)];
    return { ...view, undoable: undoableOf(this.#editor) };
  }
}
