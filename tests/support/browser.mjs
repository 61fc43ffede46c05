// The system's browsers, kept off the network. CHROMIUM and FIREFOX name other binaries.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import playwright from "playwright-core";

function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} was not found: install it, or set ${variable} to its path`);
  return found;
}

export function launchChromium(slowMo = 0) {
  return playwright.chromium.launch({
    slowMo,
    executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser"),
    args: ["--disable-background-networking", "--disable-quic", "--enable-unsafe-swiftshader"],
  });
}

/**
 * An unpatched Firefox, driven by WebDriver BiDi. It has WebGL only with a display, such as xvfb-run gives. It tells
 * its driver of no download, so they go to a folder that the caller watches.
 */
export function launchFirefox(downloads, slowMo = 0) {
  // playwright.firefox drives only Playwright's own patched build.
  return playwright._bidiFirefox.launch({
    slowMo,
    channel: "moz-firefox",
    executablePath: findProgram("FIREFOX", "firefox", "firefox-esr"),
    headless: false,
    firefoxUserPrefs: {
      "webgl.force-enabled": true,
      "ui.prefersReducedMotion": 1,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
    },
  });
}
