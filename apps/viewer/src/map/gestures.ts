// Mouse, touch and keys on the map.
import type { Point } from "realmgen";
import type { Camera } from "./camera";

export interface Drag {
  move(to: Point): void;
  /** With nothing if it was called off. */
  end(at?: Point): void;
}

export interface GestureListener {
  cameraMoved(): void;
  tap(at: Point): void;
  /** With nothing when the pointer leaves. The keys point at the middle of the view. */
  hover(at?: Point): void;
  /** What a drag from here does, if it does not move the map. */
  grab(at: Point): Drag | undefined;
}

const tapSlack = 5;
const keyStep = 120;
const arrows: Record<string, Point | undefined> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

const placeOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function listenToPointers(element: HTMLElement, camera: Camera, listener: GestureListener): void {
  const pointers = new Map<number, Point>();
  let start: Point | undefined; // Set for as long as this may be a tap.
  let drag: Drag | undefined;

  element.addEventListener("pointerdown", (event) => {
    if (event.button > 2) return;
    // What was typed belongs to the old selection, and a touch would blur the field only after changing that.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    drag?.end();
    // The other buttons, Shift and a second finger always move the map.
    start = pointers.size === 1 && event.button === 0 ? placeOf(event) : undefined;
    drag = start && !event.shiftKey ? listener.grab(start) : undefined;
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("pointerleave", () => listener.hover());
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !drag) return;
    event.stopPropagation();
    drag.end();
    drag = start = undefined;
    pointers.clear();
  });

  element.addEventListener("pointermove", (event) => {
    const now = placeOf(event);
    const before = pointers.get(event.pointerId);
    listener.hover(pointers.size > 1 ? undefined : now);
    if (!before) return;
    if (start && distance(start, now) < tapSlack) return;
    start = undefined;
    pointers.set(event.pointerId, now);
    if (drag) {
      drag.move(now);
      return;
    }
    camera.panBy({ x: (now.x - before.x) / pointers.size, y: (now.y - before.y) / pointers.size });
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const between = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
      camera.zoomBy(distance(now, other) / Math.max(distance(before, other), 1), between);
    }
    listener.cameraMoved();
  });

  const release = (event: PointerEvent) => {
    if (!pointers.delete(event.pointerId)) return;
    const completed = event.type === "pointerup";
    drag?.end(completed && !start ? placeOf(event) : undefined);
    if (completed && start) listener.tap(start);
    drag = start = undefined;
  };
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
}

/** Tells whether the key means something. */
function obeyKey({ key, shiftKey }: KeyboardEvent, camera: Camera, listener: GestureListener): boolean {
  const arrow = arrows[key];
  const step = shiftKey ? camera.zoom : keyStep;
  if (arrow) camera.panBy({ x: arrow.x * step, y: arrow.y * step }, true);
  else if (key === "+" || key === "=") camera.zoomBy(1.6, camera.middle, true);
  else if (key === "-") camera.zoomBy(1 / 1.6, camera.middle, true);
  else if (key === "0") camera.fit(true);
  else if (key === "Enter") listener.tap(camera.middle);
  else return false;
  return true;
}

export function listenToGestures(element: HTMLElement, camera: Camera, listener: GestureListener): void {
  listenToPointers(element, camera, listener);
  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A pinch on a trackpad comes as small turns with the control key.
    camera.zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.003)), placeOf(event), true);
    listener.cameraMoved();
  };
  element.addEventListener("wheel", onWheel, { passive: false });
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !obeyKey(event, camera, listener)) return;
    event.preventDefault();
    listener.hover(camera.middle);
    listener.cameraMoved();
  });
}
