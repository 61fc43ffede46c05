// The JavaScript package as a user gets it: packed, installed in another folder, and held against the command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { launchChromium } from "../support/browser.mjs";
import { reportIn, root, runIn, scratchFolder } from "../support/program.mjs";

const folder = scratchFolder();
const tool = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" });
const cli = (...args) => runIn(folder, ...args);
const report = (...args) => reportIn(folder, ...args);
const read = (name) => readFileSync(join(folder, name));
const write = (files) => Object.entries(files).forEach(([name, bytes]) => writeFileSync(join(folder, name), bytes));

const { version } = JSON.parse(readFileSync(join(root, "bindings/js/package.json")));
write({ "package.json": '{"type": "module"}', "entry.js": 'export * from "realmgen";' });
tool("npm", "install", "--offline", "--no-audit", join(root, `dist/realmgen-${version}.tgz`));
const { load, RealmgenError } = await import(pathToFileURL(join(folder, "entry.js")));
const realmgen = await load();

const sized = (side, recipe) => ({ ...recipe, settings: { "map.width": side, "map.height": side } });
const world = realmgen.generate(sized(128, { seed: "Hiwa" }));
const worldHash = report("generate", "--seed", "Hiwa", "--size", 128, "-o", "w.realm", "-o", "w.json").hash;
const yearLater = report("simulate", "w.realm", "--days", 365, "--events", "events.jsonl", "-o", "year.realm");

function refuses(attempt, message, kind = "bad_input") {
  assert.throws(attempt, (error) => {
    assert.ok(error instanceof RealmgenError, error);
    assert.match(error.message, message);
    assert.equal(error.kind, kind);
    return true;
  });
}

test("the module has the package's version", () => assert.equal(realmgen.version, version));

test("the example prints the command line's hashes", () => {
  copyFileSync(join(root, "examples/first_world.mjs"), join(folder, "first_world.mjs"));
  const printed = tool(process.execPath, "first_world.mjs");
  assert.ok(printed.includes(`world ${worldHash}`) && printed.includes(`campaign ${yearLater.hash}`), printed);
});

test("the manual's programs run", () => {
  const outputOf = (page) => {
    const text = readFileSync(join(root, "docs", page), "utf8");
    write({ "manual.mjs": text.split("```js\n")[1].split("```")[0] });
    return tool(process.execPath, "manual.mjs");
  };
  assert.ok(outputOf("start-developer.md").includes(`world ${worldHash}`));
  assert.ok(outputOf("javascript.md"));
});

test("edits give the command line's world, and its recipe makes that again", () => {
  const [home] = world.data.settlements;
  const edits = [
    { edit: "add_terrain_type", name: "blight", base: "swamp", color: "#553366" },
    { edit: "set_properties", settlement: home.name, properties: { level: 3, note: "é\n" } },
    { edit: "paint", terrain: "blight", at: home, radius: 4 },
  ];
  write({ "edits.jsonl": edits.map((edit) => JSON.stringify(edit)).join("\n") });
  const theirs = report("edit", "w.realm", "--edits", "edits.jsonl", "-o", "e.toml");
  const editor = world.editor();
  const changes = edits.flatMap((edit, at) => editor.apply(edit).changes.map((each) => ({ line: at + 1, ...each })));
  const edited = editor.world();
  assert.deepEqual({ hash: edited.data.hash, changes }, theirs);
  assert.deepEqual(edited.data.settlements[0].properties, { level: "3", note: "é\n" });
  const painted = edited.layer("terrain").indexOf(10);
  assert.equal(edited.tile({ x: painted % 128, y: Math.floor(painted / 128) }).terrain, "blight");
  assert.equal(edited.data.recipe.edited_hash, theirs.hash);
  assert.deepEqual(realmgen.readRecipe(read("e.toml")), edited.data.recipe);
  assert.equal(realmgen.generate(edited.data.recipe).data.hash, theirs.hash);

  refuses(() => editor.apply({ edit: "raze", settlement: "Nowhere" }), /no settlement called 'Nowhere'/);
  refuses(() => editor.redo(), /no edit to redo/, "impossible");
  while (editor.undoSteps() > 0) editor.undo();
  assert.deepEqual([editor.world().data.hash, editor.redoSteps()], [worldHash, 3]);
  editor.dispose();
  refuses(() => editor.undo(), /disposed/);
});

test("a campaign takes edits", () => {
  const campaign = world.startCampaign();
  campaign.edit({ edit: "rename", nation: campaign.state().nations[0].name, name: "Mark" });
  assert.equal(campaign.state().nations[0].name, "Mark");
});

test("every preset and kind of seed gives the command line's world", () => {
  const seeds = ["18446744073709551615", 7, " Žižkov 城 🏰 ", 'a"b\\c', "007"];
  realmgen.presets.forEach(({ name }, index) => {
    const seed = seeds[index % seeds.length];
    const made = realmgen.generate(sized(64, { preset: name, seed }));
    assert.equal(made.data.hash, report("generate", "--preset", name, "--seed", seed, "--size", 64).hash);
    assert.deepEqual(made.check(), []);
  });
  assert.deepEqual(realmgen.settings("classic"), report("settings", "--preset", "classic").settings);
  assert.deepEqual(realmgen.campaignSettings, report("settings", "--campaign").settings);
});

test("tables, layers and tiles agree with the JSON, also after the memory has grown", () => {
  const { layers, ...tables } = JSON.parse(read("w.json"));
  const early = world.layer("elevation");
  realmgen.generate(sized(1500, { preset: "classic" })).dispose();
  assert.deepEqual([...early], layers.elevation);
  assert.deepEqual(world.data, tables);
  for (const [name, values] of Object.entries(layers)) {
    assert.deepEqual(
      [...world.layer(name)],
      values.map((value) => (value === -1 ? 65535 : value)),
    );
  }
  const corner = [1, 2].flatMap((y) => layers.elevation.slice(y * tables.width + 5, y * tables.width + 8));
  assert.deepEqual([...world.layer("elevation", { x: 5, y: 1, width: 3, height: 2 })], corner);
  assert.throws(() => world.layer("road", { x: 1, y: 0, width: tables.width, height: 1 }), /within the map/);
  const castle = world.data.settlements.find(({ kind }) => kind === "castle");
  assert.equal(world.tile(castle).settlement, castle.id);
  assert.equal(world.nearestSettlement({ x: castle.x + 1, y: castle.y }), castle);
  assert.equal(world.tile({ x: 128, y: 0 }), undefined);
  const path = world.findPath(world.data.settlements[0], castle);
  assert.equal(
    path.cost,
    path.tiles.slice(1).reduce((sum, [x, y]) => sum + world.tile({ x, y }).cost, 0),
  );
});

test("stepping gives the same world, and its recording rebuilds the terrain", () => {
  const generation = realmgen.startGeneration(sized(128, { seed: "Hiwa" }), { record: true });
  assert.equal(generation.progress.next_stage, "elevation");
  while (generation.step());
  assert.equal(generation.progress.stages_done, generation.progress.stage_count);
  const stepped = generation.finish();
  assert.equal(stepped.data.hash, worldHash);
  const terrain = new Uint8Array(128 * 128);
  for (const { runs } of stepped.recording.filter(({ kind }) => kind !== "growth")) {
    for (let at = 0; at < runs.length; at += 4) {
      const start = runs[at + 1] * 128 + runs[at];
      terrain.fill(runs[at + 3], start, start + runs[at + 2]);
    }
  }
  assert.deepEqual(terrain, stepped.layer("terrain"));
});

test("a campaign has the command line's events, state and save", () => {
  const campaign = world.startCampaign();
  const events = [...campaign.step(24 * 100), ...campaign.copy().step(24 * 265)];
  assert.deepEqual(events, String(read("events.jsonl")).trim().split("\n").map(JSON.parse));
  assert.equal(campaign.state().day, 100);
  campaign.step(24 * 265);
  assert.deepEqual(campaign.state(), yearLater);
  assert.deepEqual(Buffer.from(campaign.save()), read("year.realm"));
  assert.equal(realmgen.open(read("year.realm")).campaign.state().hash, yearLater.hash);
  assert.equal(campaign.holdings().filter(({ nation }) => nation === 0).length, yearLater.nations[0].settlements);
  assert.equal(campaign.season(365), "Spring, year 2");
});

test("a host gives orders and fights a claimed battle", () => {
  const campaign = world.startCampaign();
  const warband = { name: "Ælfrǣd <b>", settlement: world.data.settlements[0].name, troops: { foot: 300 } };
  const [{ army }] = campaign.order({ order: "found_warband", ...warband });
  assert.equal(campaign.state().armies.find(({ id }) => id === army).commander_name, warband.name);
  campaign.step(24);
  assert.ok(campaign.sightings(0).some((seen) => seen.army === army));
  campaign.order({ order: "claim_battles" });
  campaign.step(24 * 3650);
  const battle = campaign.state().pending_battle;
  assert.deepEqual(campaign.pendingBattlefield().data.tile, [battle.x, battle.y]);
  const events = campaign.order({ order: "resolve_battle", result: { attackers_won: false } });
  assert.ok(events.some(({ outcome }) => outcome === "defenders_won"));
});

test("exports are the command line's files", () => {
  for (const name of ["x.json", "x.toml", "x.geojson", "x.r16", "x.tmj"]) {
    cli("export", "w.realm", "-o", name);
    assert.deepEqual(Buffer.from(world.export(name)[name]), read(name), name);
  }
  cli("battle", "w.realm", "--at", world.data.settlements[0].name, "--from", "west", "-o", "f.json");
  const field = world.battlefield(world.data.settlements[0], { from: "west" });
  assert.deepEqual(field.data, JSON.parse(read("f.json")));
  assert.equal(Object.keys(field.export("f.tmx")).length, 2);
  assert.equal(realmgen.open(read("w.json"), "W.JSON").world.data.hash, worldHash);
});

/** As Chromium decodes a GIF. */
async function framesOf(name) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(folder, name)).href);
    const frames = await page.evaluate(async (text) => {
      const data = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
      const decoder = new globalThis.ImageDecoder({ data, type: "image/gif" });
      await decoder.tracks.ready;
      const decoded = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; ++frameIndex) {
        const { image } = await decoder.decode({ frameIndex });
        const bytes = new Uint8Array(image.allocationSize());
        await image.copyTo(bytes);
        decoded.push([image.duration, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))]);
      }
      return decoded;
    }, read(name).toString("base64"));
    assert.ok(frames.length > 1);
    return frames.map(([duration, text]) => ({ duration, pixels: Buffer.from(text, "base64") }));
  } finally {
    await browser.close();
  }
}

test("every format can be written, and a film is the command line's", async () => {
  for (const { ending } of realmgen.fileFormats().filter((each) => each.world_help))
    assert.ok(world.export(`x${ending}`, {})[`x${ending}`].length > 0);
  cli("simulate", "w.realm", "--days", 20, "--scale", 2, "-o", "run.gif");
  const campaign = world.startCampaign();
  const lapse = campaign.timeLapse();
  for (let day = 0; day < 20; ++day) {
    campaign.step(24);
    lapse.watch(campaign);
  }
  writeFileSync(join(folder, "own.gif"), lapse.film(campaign, { scale: 2 }));
  const [ours, theirs] = [await framesOf("own.gif"), await framesOf("run.gif")];
  assert.equal(ours.length, theirs.length);
  for (const [index, { duration, pixels }] of ours.entries()) {
    assert.deepEqual([duration, pixels.length], [theirs[index].duration, theirs[index].pixels.length]);
    // Only the letters may differ, since the command line sets them with HarfBuzz.
    const unlike = pixels.filter((value, at) => Math.abs(value - theirs[index].pixels[at]) > 24).length;
    assert.ok(unlike < pixels.length / 200, `${unlike} values differ in frame ${index}`);
  }
  const inputs = Object.fromEntries(
    ["own_tiles.toml", "own_tiles.png"].map((name) => [name, readFileSync(join(root, "examples", name))]),
  );
  const own = world.export("own.tmj", { tileset: "own_tiles.toml", inputs });
  assert.equal(JSON.parse(Buffer.from(own["own.tmj"])).tilesets[0].image, "own_tiles.png");
});

test("a game gets the tile art and the labels", () => {
  const [home] = world.data.settlements;
  const crop = { x: home.x, y: home.y, width: 3, height: 2 };
  const art = world.tileArt();
  const { picture, tile_size: side, columns } = art.tileset();
  const { layers, tiles } = art.tiles(crop);
  assert.deepEqual([picture.width, tiles.length], [side * columns, layers.length * 6]);
  assert.notEqual(tiles[layers.indexOf("settlements") * 6], 0);
  assert.deepEqual(art.draw(crop, 16), world.draw({ look: "tiles", scale: 16, crop }));
  const { kind, id, text, x, y } = world.labels()[0];
  assert.deepEqual([kind, id, text, x, y], ["capital", 0, home.name, home.x, home.y]);
  refuses(() => world.startCampaign().timeLapse().watch(world), /must be a Campaign/);
});

test("calls give back the memory that they take", async () => {
  const fresh = await load();
  const small = fresh.generate(sized(64, { seed: 1 }));
  const play = (rounds) => {
    for (let round = 0; round < rounds; ++round) {
      const campaign = small.startCampaign();
      for (const query of ["step", "history", "state", "save", "labels"]) campaign[query]();
      refuses(() => campaign.export("x.bmp", { inputs: { big: new Uint8Array(100_000) } }), /ending|inputs/);
      campaign.dispose();
    }
    return fresh.engine.module.HEAPU8.length;
  };
  assert.equal(play(5), play(600));
});

test("a campaign exports itself as it stands", () => {
  const campaign = world.startCampaign();
  for (const { id, nation, kind } of world.data.settlements)
    if (nation === 0 && kind !== "village") campaign.order({ order: "hand_over", settlement: id, nation: 1 });
  campaign.step(48);
  write({ "fall.realm": campaign.save() });
  for (const name of ["fall.json", "fall.geojson", "fall.toml"]) {
    cli("export", "fall.realm", "-o", name);
    assert.deepEqual(Buffer.from(campaign.export(name)[name]), read(name), name);
  }
  const { day, hash, nations, settlements } = JSON.parse(read("fall.json"));
  assert.deepEqual([day, nations[0].alive, nations[0].capital], [2, false, null]);
  assert.deepEqual(
    settlements.map(({ nation }) => nation),
    campaign.holdings().map(({ nation }) => nation),
  );
  assert.match(String(read("fall.toml")), /before the campaign/);
  const reopened = realmgen.open(read("fall.json"), "fall.json").world;
  assert.deepEqual([reopened.data.hash, reopened.check()], [hash, []]);
  assert.deepEqual(Buffer.from(realmgen.open(read("fall.realm")).world.export("w.json")["w.json"]), read("w.json"));
});

test("an order whose fields conflict is refused", () => {
  const campaign = world.startCampaign();
  const { id, nation } = campaign.state().armies[0];
  assert.throws(() => campaign.order({ order: "grant", army: id, nation: nation + 1, gold: 5 }), /conflict/);
});

/** The filtered rows. Both builds write one IDAT chunk, but compress it differently. */
function rowsOf(png) {
  const bytes = Buffer.from(png);
  const start = bytes.indexOf("IDAT");
  return inflateSync(bytes.subarray(start + 4, start + 4 + bytes.readUInt32BE(start - 4)));
}

test("a picture has the command line's pixels", () => {
  cli(
    "export",
    "w.realm",
    "--look",
    "tiles",
    "--crop",
    "40,40,20x10",
    "--scale",
    16,
    "--hide",
    "labels,legend",
    "-o",
    "p.png",
  );
  const options = { look: "tiles", scale: 16, crop: { x: 40, y: 40, width: 20, height: 10 } };
  const picture = world.export("p.png", { ...options, show: { labels: false, legend: false } })["p.png"];
  assert.ok(rowsOf(picture).equals(rowsOf(read("p.png"))));
});

test("a style and a font reach pictures and the book, and a bad font is refused", () => {
  const font = readFileSync(execFileSync("fc-match", ["--format=%{file}", "DejaVu Sans"], { encoding: "utf8" }));
  const style = new TextEncoder().encode('base = "ink"\ntitle = "Қазақ"');
  const options = {
    style: "s.toml",
    scale: 5,
    inputs: { "s.toml": style, "f.ttf": font, "cut.ttf": font.subarray(0, 9999) },
  };
  const drawn = (fonts) => world.draw({ ...options, fonts, annotated: true }).pixels;
  assert.notDeepEqual(drawn(["f.ttf"]).join(), drawn([]).join());
  assert.match(new TextDecoder().decode(world.export("b.html", options)["b.html"]), /<h1>Қазақ<\/h1>/);
  assert.throws(() => drawn(["cut.ttf"]), /cut.ttf: not a TrueType/);
});

test("drawing follows a campaign's owners and a recording's steps", () => {
  const castle = world.data.settlements.find(({ kind }) => kind === "castle");
  const options = { look: "tiles", scale: 16, crop: { x: castle.x, y: castle.y, width: 2, height: 1 } };
  const before = world.draw(options);
  assert.deepEqual([before.width, before.height, before.pixels.length], [32, 16, 32 * 16 * 4]);
  const campaign = world.startCampaign();
  assert.deepEqual(campaign.draw(options), before);
  campaign.order({ order: "hand_over", settlement: castle.id, nation: (castle.nation + 1) % 5 });
  assert.notDeepEqual(campaign.draw(options), before);
  assert.deepEqual(world.draw(options), before);

  const recorded = realmgen.generate(world.data.recipe, { record: true });
  const after = (steps) => Buffer.from(recorded.draw({ scale: 1, steps }).pixels);
  const early = after(2);
  assert.ok(after(recorded.recording.length).equals(Buffer.from(world.draw({ scale: 1 }).pixels)));
  assert.ok(after(2).equals(early) && !after(recorded.recording.length).equals(early));
});

test("recipes and heightmaps pass both ways, with all 16 bits", () => {
  const story = join(root, "examples/story.toml");
  assert.equal(
    realmgen.generate(realmgen.readRecipe(readFileSync(story))).data.hash,
    report("generate", "--config", story).hash,
  );
  for (const file of ["land.height.png", "land.r16"]) {
    write(world.export(file));
    const own = realmgen.generate({ seed: 3, heightmap: { file } }, { heightmap: read(file) });
    assert.equal(own.data.hash, report("generate", "--seed", 3, "--heightmap", file).hash);
    write(own.export("own.toml"));
    assert.equal(report("generate", "--config", "own.toml").hash, own.data.hash);
    refuses(() => realmgen.generate(own.data.recipe), /needs the heightmap land/);
  }
});

test("names in a recipe compare across case and form, as on the command line", () => {
  const names = ["Cha\u0302teau", "Straße", "Ὀδυσσεύς", "Қала"];
  const typed = ["CHÂTEAU", "STRASSE", "ὈΔΥΣΣΕΎΣ", "қАЛА\u00a0"];
  const rules = names.map((name, id) => `[[nation]]\nname = "${name}"\n[[settlement]]\nnation = "${typed[id]}"\n`);
  write({ "names.toml": `seed = "E\u0301\u00a0"\n[map]\nwidth = 96\nheight = 96\n${rules.join("")}` });
  const recipe = realmgen.readRecipe(read("names.toml"));
  assert.deepEqual(
    recipe.settlement.map(({ nation }) => nation),
    [0, 1, 2, 3],
  );
  assert.equal(realmgen.generate(recipe).data.hash, report("generate", "--config", "names.toml").hash);
});

test("a PNG heightmap with any byte changed, or cut anywhere, is refused", () => {
  const name = "small.height.png";
  const whole = realmgen.generate(sized(24, { seed: 1 })).export(name)[name];
  const generateOn = (heightmap) => realmgen.generate({ seed: 3 }, { heightmap });
  assert.equal(generateOn(whole).data.width, 24);
  for (let at = 1; at < whole.length; ++at) {
    refuses(() => generateOn(whole.map((byte, index) => (index === at ? byte ^ 1 : byte))), /PNG/);
    refuses(() => generateOn(whole.subarray(0, at)), /PNG/);
  }
});

test("mistakes throw an error that names the cause, and the library goes on", () => {
  refuses(() => realmgen.generate({ size: 64 }), /no field 'size'/);
  refuses(() => realmgen.generate({ settings: { "map.widht": 64 } }), /map\.width/);
  refuses(() => realmgen.generate({ settings: { "map.width": 1.5 } }), /map\.width/);
  refuses(() => realmgen.generate({ seed: "\ud800" }), /surrogate/);
  refuses(() => realmgen.generate({ seed: 2 ** 64 }), /seed.*text/);
  refuses(() => realmgen.generate({ seed: NaN }), /seed.*text/);
  refuses(() => realmgen.generate({ nation: [{ at: [1] }] }), /nation\[0\]\.at/);
  refuses(() => realmgen.generate({}, { heightmap: read("p.png").subarray(0, 200) }), /cut short/);
  const crowded = { settings: { "map.width": 16, "map.height": 16, "settlements.villages": 5000 } };
  refuses(() => realmgen.generate(crowded), /villages/, "impossible");
  refuses(() => realmgen.readRecipe("seed = ", "mine.toml"), /mine\.toml:1: not valid TOML/);
  refuses(() => realmgen.open(read("w.realm").subarray(0, 999)), /world\.realm/);
  refuses(() => realmgen.open(read("w.json").subarray(0, 999), "w.json"), /w\.json/);
  refuses(() => realmgen.open("text"), /Uint8Array/);
  refuses(() => world.tile({ x: NaN, y: 0 }), /^x /);
  refuses(() => world.layer("height"), /use elevation/);
  refuses(() => world.draw({ crop: { x: 120, y: 0, width: 9, height: 1 } }), /off the map/);
  refuses(() => world.draw({ steps: 1 }), /record/);
  refuses(() => world.export("map.bmp"), /ending/);
  refuses(() => world.export(".."), /not a file's name/);
  refuses(() => world.startCampaign({ "army.foot_pace": 0 }), /foot_pace/);
  const salt = { name: "salt", price: 90, terrain: ["sea"] };
  refuses(() => world.startCampaign({}, [salt, salt]), /two goods called salt/);
  refuses(() => world.startCampaign().order({ order: "marsh" }), /did you mean 'march'/);
  const gone = realmgen.generate(sized(128, { seed: "Hiwa" }));
  const orphan = gone.startCampaign();
  gone.dispose();
  gone.dispose();
  refuses(() => gone.layer("road"), /disposed/);
  orphan.step(24 * 365);
  assert.equal(orphan.state().hash, yearLater.hash);
});

test("a campaign's queries agree with its state", () => {
  const world = realmgen.generate(sized(128, { seed: "Hiwa" }));
  const campaign = world.startCampaign({}, [], [{ name: "knights", base: "horse", cultures: [] }]);
  campaign.order({ order: "declare_war", nation: 0, target_nation: 2 });
  campaign.order({ order: "found_warband", settlement: 0, troops: { knights: 4 } });
  campaign.order({ order: "claim_battles" });
  campaign.step(24 * 365);
  const state = campaign.state();
  assert.ok(state.pending_battle && state.relations.length > 0 && state.armies.some(({ roster }) => roster.knights));
  assert.deepEqual(campaign.pendingBattle(), state.pending_battle);
  assert.deepEqual([campaign.day(), campaign.elapsedHours()], [state.day, 24 * state.day + state.hour]);
  assert.deepEqual(campaign.realms(), state.nations);
  assert.deepEqual(campaign.armies(), state.armies);
  for (const army of state.armies) assert.deepEqual(campaign.army(army.id), army);
  for (const each of state.relations) assert.deepEqual(campaign.relation(each.nations[1], each.nations[0]), each);
  assert.deepEqual(campaign.holding(3), campaign.holdings()[3]);
  const gone = state.armies.findIndex(({ id }, index) => id !== index);
  assert.equal(campaign.army(gone), null);
  assert.throws(() => campaign.army(99999), /there is no army 99999/);
  assert.throws(() => campaign.realm(99), RealmgenError);
});

test("its types accept right use and refuse wrong use", () => {
  write({
    "use.ts": `import { load, type World } from "realmgen";
      const world: World = (await load()).generate({ seed: "Hiwa" });
      const heights: Uint16Array = world.layer("elevation");
      // @ts-expect-error
      world.startCampaign().order({ order: "marsh" });
      // @ts-expect-error
      const narrow: Uint8Array = world.layer("region");`,
  });
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "--lib", "es2022"];
  assert.equal(tool(process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...flags, "use.ts"), "");
});

test("it runs in Chromium with no bundler", async (context) => {
  const server = createServer((request, response) => {
    const isScript = /^(\/[\w-]+)+\.js$/.test(request.url);
    response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
    response.end(isScript ? read(`node_modules/realmgen/dist${request.url}`) : "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await launchChromium();
  context.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const hashes = await page.evaluate(async (recipe) => {
    const made = (await (await import("/index.js")).load()).generate(recipe);
    const campaign = made.startCampaign();
    campaign.step(24 * 365);
    return [made.data.hash, campaign.state().hash];
  }, world.data.recipe);
  assert.deepEqual(hashes, [worldHash, yearLater.hash]);
});
