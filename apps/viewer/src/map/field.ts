// A battlefield's picture, put together from the library's tiles.
import type { FieldArt } from "../worker/field-art";
import { canvasOf } from "./shields";

/** It sizes the canvas. The marks of the deployment zones are left out. */
export function paintField(canvas: HTMLCanvasElement, { tileset, grid }: FieldArt): void {
  const { tile_size: size, columns } = tileset;
  const { width, height, layers, tiles } = grid;
  const sheet = canvasOf(tileset.picture);
  Object.assign(canvas, { width: width * size, height: height * size });
  const context = canvas.getContext("2d");
  tiles.forEach((tile, index) => {
    if (tile === 0 || layers[Math.floor(index / (width * height))] === "zones") return;
    const [x, y] = [index % width, Math.floor(index / width) % height];
    const [left, top] = [(tile % columns) * size, Math.floor(tile / columns) * size];
    context?.drawImage(sheet, left, top, size, size, x * size, y * size, size, size);
  });
}
