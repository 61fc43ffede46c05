// Drives dist/realmgen.html from file://, as a user would.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { launchChromium, launchFirefox } from "../support/browser.mjs";
import { reportIn, root, runIn, scratchFolder } from "../support/program.mjs";
import { driverPause, holdUp, lagging, lagSeed } from "./lag.mjs";

export const pagePath = join(root, "dist/realmgen.html");
export const folder = scratchFolder();
export const cli = (...args) => runIn(folder, ...args);
export const report = (...args) => reportIn(folder, ...args);
export const read = (name) => readFileSync(join(folder, name));
export const write = (name, content) => writeFileSync(join(folder, name), content);

/** The world that most tests open. */
export const small = { address: "#seed=Hiwa&size=128", flags: ["--seed", "Hiwa", "--size", 128] };
cli("generate", ...small.flags, "-o", "small.json", "-o", "small.realm");
export const smallWorld = JSON.parse(read("small.json"));
export const hashWith = (...flags) => report("generate", ...small.flags, ...flags).hash;

/** The state after so many days in that world, as the command line gives it. */
export function simulated(days, orders = [], ...flags) {
  write("orders.jsonl", orders.map((order) => JSON.stringify(order)).join("\n"));
  return report("simulate", "small.realm", "--days", days, "--orders", "orders.jsonl", ...flags);
}

const inFirefox = process.env.REALMGEN_BROWSER === "firefox";
const downloads = scratchFolder();
// It only keeps a hang from stalling the suite.
const patience = Number(process.env.REALMGEN_PATIENCE ?? 120_000);
// The first test starts it. In a file with none to run, nothing would ever close it.
let browser;
after(() => browser?.close());

/** Firefox writes to a .part file, beside an empty one of the final name. */
async function takeFirefoxDownload() {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await setTimeout(50)) {
    const [name, ...others] = readdirSync(downloads);
    if (!name || others.length > 0 || name.endsWith(".part") || statSync(join(downloads, name)).size === 0) continue;
    renameSync(join(downloads, name), join(folder, name));
    return name;
  }
  throw new Error("Nothing was downloaded.");
}

class Viewer {
  constructor(page) {
    this.page = page;
    this.inspector = page.getByLabel("Inspector", { exact: true });
    this.playback = page.getByLabel("Playback");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  field = (name) => this.page.getByLabel(name, { exact: true });
  hash = () => this.page.getAttribute("body", "data-world-hash");
  shows = (hash) => this.page.waitForSelector(`body[data-world-hash="${hash}"]`, { state: "attached" });
  leaves = (hash) =>
    this.page.waitForSelector(`body[data-world-hash]:not([data-world-hash="${hash}"])`, { state: "attached" });
  settled = () => this.page.waitForSelector('#map[aria-busy="false"]');
  nextFrame = () =>
    this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

  async type(name, text) {
    await this.field(name).fill(text);
    await this.field(name).press("Enter");
  }

  find = (name) => this.type("Find a name", name);

  async view() {
    // The map hears of a card that has come or gone only with the next frame.
    await this.nextFrame();
    await this.settled();
    const [x, y, zoom] = (await this.page.getAttribute("#map", "data-view")).split(",").map(Number);
    return { x, y, zoom };
  }

  /** Where the middle of a tile is on the screen. */
  async spot(tile) {
    const view = await this.view();
    const { x, y, width, height } = await this.page.locator(".clearing").boundingBox();
    return [x + width / 2 + (tile.x + 0.5 - view.x) * view.zoom, y + height / 2 + (tile.y + 0.5 - view.y) * view.zoom];
  }

  async click(tile) {
    await this.page.mouse.click(...(await this.spot(tile)));
  }

  /** A part of the window that shows only map. */
  async picture() {
    await this.settled();
    const { x, y, width, height } = await this.page.locator(".clearing").boundingBox();
    return this.page.screenshot({
      clip: { x: x + width / 8, y: y + height / 4, width: width / 3, height: height / 2 },
    });
  }

  /** The controls that are not wholly within the window's width. */
  sticksOut = () =>
    this.page
      .locator(".card:visible, button:visible, input:visible, select:visible")
      .evaluateAll(
        (all, width) =>
          all
            .filter((one) => one.getBoundingClientRect().right > width || one.getBoundingClientRect().left < 0)
            .map((one) => one.outerHTML),
        this.page.viewportSize().width,
      );

  /** Saves what `start` downloads in the scratch folder, and gives its name. */
  async downloaded(start) {
    if (inFirefox) return start().then(takeFirefoxDownload);
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    await download.saveAs(join(folder, download.suggestedFilename()));
    return download.suggestedFilename();
  }

  async download(format) {
    await this.button("Download").click();
    const choice = this.page.locator(".menu-card").getByRole("button", { name: new RegExp(`^${format}`) });
    return this.downloaded(() => choice.click());
  }

  /** Of the game as it would be saved now. */
  state = async () => report("simulate", await this.download("Game"), "--days", 0);

  async rule(nation) {
    await this.button("History").click();
    await this.page.getByText("Take part").click();
    await this.field("Nation to rule").selectOption({ label: nation.name });
    await this.button("Rule").click();
    await this.page.getByText(`You rule ${nation.name}`, { exact: true }).waitFor();
  }

  /** The row of the list of worlds and games that has this text. It leaves the list open. */
  async kept(text) {
    if (!(await this.page.locator(".shelf").isVisible())) await this.button("Your worlds and games").click();
    const row = this.page.locator(".shelf .choice", { hasText: text });
    await row.first().waitFor();
    return row;
  }

  /** Until the user's work is stored, the page asks before it is left. The driver would answer yes. */
  stored = () => this.page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));

  async reload() {
    await this.stored();
    await this.page.reload();
  }

  isOnDay = (day) => this.playback.getByText(`day ${day.toLocaleString("en")}`, { exact: true }).waitFor();
  says = (text) => this.page.locator(".message", { hasText: text }).first().waitFor();

  async drop(...names) {
    const files = names.map((name) => [name, read(name).toString("base64")]);
    const dataTransfer = await this.page.evaluateHandle((given) => {
      const transfer = new DataTransfer();
      for (const [name, text] of given)
        transfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
      return transfer;
    }, files);
    await this.page.dispatchEvent("#map", "drop", { dataTransfer });
  }

  async goToDay(day) {
    await this.field("Go to day").fill(String(day));
    await this.isOnDay(day);
  }
}

/** Runs in the page. A snapshot would seldom catch a button that lacks its name only until the worker answers. */
function reportNamelessButtons() {
  new MutationObserver(() => {
    for (const button of document.querySelectorAll("button:not([aria-label])"))
      if (button.textContent.trim() === "") console.error(`A button has no name: ${button.parentNode.outerHTML}`);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/**
 * A test in a fresh page, which fails on any console error, on a button that is ever without a name, and on any request
 * that leaves the file. Firefox runs only those of the main paths.
 */
export function inViewer(name, { address = small.address, prepare, starts = true, isMainPath, ...options }, body) {
  if (inFirefox && !isMainPath) return;
  test(name, async () => {
    browser ??= await (inFirefox ? launchFirefox(downloads, driverPause) : launchChromium(driverPause));
    const context = await browser.newContext({
      viewport: { width: 1060, height: 640 },
      // Software rendering pays for every pixel.
      deviceScaleFactor: 0.5,
      reducedMotion: "reduce",
      ...options,
    });
    const faults = [];
    const openTab = async (at) => {
      const page = await context.newPage();
      page.setDefaultTimeout(patience);
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.stack));
      page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
      await page.addInitScript(reportNamelessButtons);
      await page.addInitScript(holdUp, { lagging, lagSeed });
      if (prepare) await page.addInitScript(prepare);
      await page.goto(pathToFileURL(pagePath) + at);
      const viewer = new Viewer(page);
      if (starts) await viewer.leaves("");
      return viewer;
    };
    try {
      const viewer = await openTab(address);
      await body(viewer, viewer.page, openTab);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
