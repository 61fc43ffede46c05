// The arms that the worker has drawn, by blazon.
import type { Picture } from "realmgen";

export const shields = new Map<string, HTMLCanvasElement>();

export function addShields(pictures: Map<string, Picture>): void {
  for (const [blazon, { width, height, pixels }] of pictures) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
    shields.set(blazon, canvas);
  }
}
