// One file to download, out of what the library exports.
import { zipSync } from "fflate";
import type { Battlefield, Campaign, ExportOptions, Files, World } from "realmgen";

/** A ".zip" is the Tiled bundle: both forms of the map, and their tileset. */
export function fileOf(
  source: World | Campaign | Battlefield,
  name: string,
  options: ExportOptions = {},
): Uint8Array<ArrayBuffer> {
  const stem = /^(.*)\.zip$/.exec(name)?.[1];
  if (stem === undefined) return source.export(name, options)[name] as Uint8Array<ArrayBuffer>;
  const grid = { hex: options.hex, hexTop: options.hexTop };
  const files: Files = { ...source.export(`${stem}.tmx`, grid), ...source.export(`${stem}.tmj`, grid) };
  return zipSync(files, { level: 1 });
}
