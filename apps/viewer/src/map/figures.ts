// Soldiers as pixel art, for bands on the map and for battles. Each faces east.
import type { Point, TroopKind, Troops } from "realmgen";
import { ink } from "./symbols";

/** `c` is the livery. The last two rows are legs, which have a second form for the stride. */
const sprites: Record<TroopKind, { rows: string[]; stride: string[] }> = {
  foot: {
    rows: [
      "......s.",
      "..ss..s.",
      ".ssss.w.",
      "..ff..w.",
      "..ff..w.",
      "ppccccf.",
      "ppccc.w.",
      "ppccc.w.",
      "..ccc.w.",
      "..l.l...",
      "..l.l...",
    ],
    stride: [".l...l..", ".l...l.."],
  },
  archers: {
    rows: [
      "..cc.w..",
      ".ccc.pw.",
      ".cff.p.w",
      "..ff.p.w",
      "wccccffw",
      "wccc.p.w",
      ".ccc.pw.",
      ".ccc.w..",
      ".l.l....",
      ".l.l....",
    ],
    stride: ["l...l...", "l...l..."],
  },
  horse: {
    rows: [
      ".......s....",
      "....ss.s....",
      "....ss.w....",
      "....ff.w....",
      "...ccccf.lh.",
      "...ccc.wlhhh",
      "...ccc.lhhhh",
      "lhhclchhhh..",
      "lhhclchhh...",
      "lhhccchhh...",
      ".h.h..h.h...",
      ".l.l..l.l...",
    ],
    stride: ["h..h..h..h..", "l...ll....l."],
  },
};
const paints: Record<string, string> = {
  s: "#d5dae0",
  f: "#f0c39a",
  w: "#8a5a2e",
  l: "#4a382c",
  h: "#9a6238",
  p: "#efe6cf",
};

export interface Pose {
  facesWest?: boolean;
  strides?: boolean;
  fallen?: boolean;
}

const painted = new Map<string, HTMLCanvasElement>();

function paint(kind: TroopKind, livery: string, strides: boolean): HTMLCanvasElement {
  const { rows: standing, stride } = sprites[kind];
  const rows = strides ? [...standing.slice(0, -2), ...stride] : standing;
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: (rows[0]?.length ?? 0) + 2, height: rows.length + 2 });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const dots = rows.flatMap((row, y) => Array.from(row, (letter, x) => ({ letter, x: x + 1, y: y + 1 })));
  const inked = dots.filter(({ letter }) => letter !== ".");
  context.fillStyle = ink;
  for (const { x, y } of inked) {
    context.fillRect(x - 1, y, 3, 1);
    context.fillRect(x, y - 1, 1, 3);
  }
  for (const { letter, x, y } of inked) {
    context.fillStyle = paints[letter] ?? livery;
    context.fillRect(x, y, 1, 1);
  }
  return canvas;
}

/** `dot` is the size of one of its pixels. */
export function drawFigure(
  context: CanvasRenderingContext2D,
  { kind, livery }: { kind: TroopKind; livery: string },
  feet: Point,
  dot: number,
  { facesWest, strides = false, fallen }: Pose = {},
): void {
  const key = [kind, livery, strides].join();
  const image = painted.get(key) ?? paint(kind, livery, strides);
  painted.set(key, image);
  context.save();
  context.imageSmoothingEnabled = false;
  context.translate(Math.round(feet.x), Math.round(feet.y));
  context.scale(facesWest ? -dot : dot, dot);
  if (fallen) context.rotate(-Math.PI / 2);
  context.drawImage(image, -image.width / 2, (strides ? -1 : 0) - image.height * (fallen ? 0.5 : 1));
  context.restore();
}

/** The kinds of so many figures, in the shares of the troops, with foot first. */
export function figuresFor({ foot, archers, horse }: Troops, count: number): TroopKind[] {
  return Array.from({ length: count }, (_, index) => {
    const man = ((index + 0.5) / count) * (foot + archers + horse);
    return man < foot ? "foot" : man < foot + archers ? "archers" : "horse";
  });
}
