// The arms that the worker has drawn, by blazon.
import type { Picture } from "realmgen";

export const shields = new Map<string, HTMLCanvasElement>();

export function canvasOf({ width, height, pixels }: Picture): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}

export function addShields(pictures: Map<string, Picture>): void {
  for (const [blazon, picture] of pictures) shields.set(blazon, canvasOf(picture));
}
