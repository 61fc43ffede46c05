// Trade routes, as wide as they are busy.
import type { TradeRoute } from "realmgen";
import type { Camera } from "./camera";

const gold = "#f6c945";
const cutRed = "#c2281e";
const edge = "rgb(60 40 10 / 0.55)";

export function drawTrade(context: CanvasRenderingContext2D, camera: Camera, routes: TradeRoute[]): void {
  const busiest = routes[0]?.loads ?? 1;
  const closeness = Math.min(Math.max(Math.sqrt(camera.zoom / 3), 0.6), 2);
  const lines = routes.map(({ path, loads, cut }) => {
    const line = new Path2D();
    // Through the middles of its steps, which turns stairs into diagonals.
    path.forEach(([x, y], step) => {
      const [lastX, lastY] = path[step - 1] ?? [x, y];
      const at = camera.centreOf({ x: (x + lastX) / 2, y: (y + lastY) / 2 });
      line.lineTo(at.x, at.y);
    });
    return { line, cut, width: (0.6 + 3.4 * Math.sqrt(loads / busiest)) * closeness };
  });
  Object.assign(context, { lineCap: "round", lineJoin: "round", strokeStyle: edge });
  for (const { line, width } of lines.filter(({ cut }) => !cut)) {
    context.lineWidth = width + 1.5;
    context.stroke(line);
  }
  // Where an open route shares the road of a cut one, the road is open.
  for (const { line, cut, width } of lines.sort((a, b) => Number(b.cut) - Number(a.cut))) {
    context.setLineDash(cut ? [2, 3 + 2 * width] : []);
    Object.assign(context, { strokeStyle: cut ? cutRed : gold, lineWidth: cut ? Math.max(width, 2) : width });
    context.stroke(line);
  }
  context.setLineDash([]);
  context.lineCap = "butt";
}
