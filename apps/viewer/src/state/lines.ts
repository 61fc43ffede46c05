// A road or a river that is drawn by clicked points. It is one edit, which is made anew for each point.
import { signal } from "@preact/signals";
import type { Edit, Pair } from "realmgen";
import { takeStep } from "./editing";
import { askIfPast } from "./orders";
import { shownWorld } from "./shown";

interface Line {
  points: Pair[];
  editOf: (points: Pair[]) => Edit;
  /** The view that its edit led to. While that is on show, no other edit has followed. */
  view?: number;
}

/** Those of the line under way. */
export const linePoints = signal<readonly Pair[]>();

let line: Line | undefined;

export function finishLine(): void {
  line = linePoints.value = undefined;
}

/** A new line takes `editOf`, and is first made with `leastPoints`. A second click on its last point finishes it. */
export function extendLine(at: Pair, leastPoints: 1 | 2, editOf: Line["editOf"], onMade?: () => void): void {
  if (String(line?.points.at(-1)) === String(at)) return finishLine();
  if (!line && leastPoints === 2) {
    line = { points: (linePoints.value = [at]), editOf };
    return;
  }
  const drawn = (line ??= { points: [], editOf });
  askIfPast(async () => {
    await takeStep(
      () => ({ edit: drawn.editOf([...drawn.points, at]), replacesLast: drawn.view === shownWorld.value?.id }),
      () => {
        Object.assign(drawn, { points: [...drawn.points, at], view: shownWorld.value?.id });
        onMade?.();
      },
    );
    if (line === drawn && drawn.points.length > 0) linePoints.value = drawn.points;
    else if (line === drawn) finishLine();
  });
}

// An undo, another edit or another world ends it.
shownWorld.subscribe(() =>
  queueMicrotask(() => {
    if (line && line.view !== shownWorld.value?.id) finishLine();
  }),
);
