// usage: node assemble.mjs BUILD_FOLDER
// Puts Emscripten's loader and the module beside the compiled TypeScript. The module goes inside a script, so that it
// needs no fetch and no help from a bundler.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const build = process.argv[2];
const beside = (path) => new URL(path, import.meta.url);

// Base 85 is a sixteenth shorter than base 64. None of these digits needs an escape in a script or in a page.
const digits = "#%&()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{|";

function inBase85(bytes) {
  const words = Buffer.concat([bytes], 4 * Math.ceil(bytes.length / 4));
  let text = "";
  for (let at = 0; at < words.length; at += 4) {
    for (let power = 4; power >= 0; --power) text += digits[Math.floor(words.readUInt32BE(at) / 85 ** power) % 85];
  }
  return text;
}

const packed = gzipSync(readFileSync(join(build, "emscripten.wasm")), { level: 9 });
const binary = { digits, length: packed.length, text: inBase85(packed) };
writeFileSync(beside("dist/binary.js"), `export default ${JSON.stringify(binary)};\n`);
copyFileSync(join(build, "emscripten.js"), beside("dist/emscripten.js"));
copyFileSync(beside("../../LICENSE"), beside("dist/LICENSE"));
copyFileSync(beside("../../docs/credits.md"), beside("dist/credits.md"));
