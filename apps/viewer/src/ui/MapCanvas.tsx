// Joins the map to the page's state.
import { effect, signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Point } from "realmgen";
import { type Drag, listenToGestures } from "../map/gestures";
import { MapView } from "../map/map-view";
import { isEditable, pendingSteps, touched } from "../state/editing";
import { session } from "../state/library";
import { linePoints } from "../state/lines";
import { orderMenu } from "../state/orders";
import { following, homing, isLeading, lookAtExplored, lookAtParty, partyView } from "../state/party/leading";
import { tapOn } from "../state/pointing";
import { scene } from "../state/scene";
import { Stroke, stroking } from "../state/strokes";
import { brushFrom, isBrush, moveTo, options, pairOf, tool } from "../state/tools";
import { destination, lifted, mapSettled, picking, selection } from "../state/view";
import { drawnWorld } from "../state/world";
import { IconButton } from "./Icon";

const mapKeys =
  "Map. Arrows move, with Shift by one tile. Plus and minus zoom, 0 shows all, and Enter picks the middle or uses the tool there.";
const partyKeys =
  "Map. Arrows lead the party. Space waits, stops or goes on. E enters a town, J opens the journal, and M shows what is explored.";

/** A pan often starts on a town by accident, so without the Move tool only the one that is selected moves. */
function grabPlace(map: MapView, from: Point): Drag | undefined {
  const { settlement, site } = map.hit(from);
  const place = settlement ?? site;
  const chosen = selection.value;
  const isSelected = chosen?.kind === (settlement ? "settlement" : "site") && chosen.id === place?.id;
  if (!place || !isEditable.value || !(tool.value === "move" || (tool.value === "select" && isSelected)))
    return undefined;
  return {
    move(to) {
      const at = map.camera.tileAt(to);
      lifted.value = at && { place, at };
    },
    end(to) {
      const at = to && map.camera.tileAt(to);
      lifted.value = undefined;
      if (at) moveTo(place, at);
    },
  };
}

function grabBrush({ camera }: MapView, from: Point): Drag | undefined {
  const start = camera.tileAt(from);
  const brush = start && brushFrom(start);
  if (!brush) return undefined;
  const stroke = new Stroke(brush, pairOf(start));
  let last = start;
  return {
    move: (to) => stroke.extend(pairOf((last = camera.nearestTile(to, last)))),
    end: (to) => (to ? stroke.finish() : stroke.cancel()),
  };
}

function listen(map: MapView, canvas: HTMLCanvasElement): void {
  const hovered = signal<Point>();
  listenToGestures(canvas, map.camera, {
    cameraMoved() {
      orderMenu.value = undefined;
      mapSettled.value = false;
      map.redraw();
    },
    tap: (at) => tapOn(at, map.camera.tileAt(at), map.hit(at)),
    hover(at) {
      hovered.value = at;
      canvas.classList.toggle("over-something", at !== undefined && Object.values(map.hit(at)).some(Boolean));
    },
    grab: (at) => (picking.value ? undefined : (grabBrush(map, at) ?? grabPlace(map, at))),
  });
  effect(() => {
    const pointer = isBrush.value ? hovered.value : undefined;
    const { path, refusal } = stroking.value ?? {};
    const brush = pointer && { pointer, radius: options.value.radius };
    map.guide({ brush, path, points: linePoints.value, refused: refusal !== undefined });
  });
}

/** `clearing` is the part of the window that the controls leave free. */
function keepClear(map: MapView, clearing: HTMLElement): void {
  new ResizeObserver(() => {
    const { left, top, right, bottom } = clearing.getBoundingClientRect();
    mapSettled.value = false;
    map.cover({ left, top, right: innerWidth - right, bottom: innerHeight - bottom });
  }).observe(clearing);
}

function startMap(gl: WebGL2RenderingContext, canvas: HTMLCanvasElement, guide: SVGSVGElement): MapView {
  canvas.before(gl.canvas as HTMLCanvasElement);
  const map = new MapView(gl, canvas, guide, {
    drawPiece: (request) => session.drawPiece(request),
    drawn({ world }, complete) {
      const { x, y, zoom } = map.camera.pose;
      drawnWorld.value = world.id;
      mapSettled.value = complete;
      following.value = map.camera.follows;
      document.body.dataset.worldHash = world.data.hash;
      canvas.dataset.view = [x, y, zoom].join();
    },
  });
  effect(() => {
    if (!scene.value) return;
    mapSettled.value = false;
    map.show(scene.value);
  });
  effect(() => {
    if (!destination.value) return;
    mapSettled.value = false;
    map.camera.flyTo(destination.value);
    map.redraw();
  });
  effect(() => {
    const army = homing.value && partyView.peek()?.army;
    if (!army) return;
    mapSettled.value = false;
    map.camera.followClosely({ x: army.x + 0.5, y: army.y + 0.5 });
    map.redraw();
  });
  effect(() => {
    if (!isLeading.value) map.camera.follows = false;
  });
  effect(() => {
    if (!touched.value) return;
    mapSettled.value = false;
    map.outdate(touched.value.area);
  });
  effect(() => {
    const isBusy = !mapSettled.value || pendingSteps.value > 0 || stroking.value?.isAhead === true;
    canvas.setAttribute("aria-busy", String(isBusy));
  });
  effect(
    () =>
      void canvas.classList.toggle("picking", picking.value !== undefined || !["select", "move"].includes(tool.value)),
  );
  listen(map, canvas);
  return map;
}

export function MapCanvas({ gl }: { gl: WebGL2RenderingContext }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const guide = useRef<SVGSVGElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const map = useSignal<MapView>();
  useEffect(() => {
    if (!canvas.current || !guide.current || !clearing.current) return;
    map.value = startMap(gl, canvas.current, guide.current);
    keepClear(map.value, clearing.current);
  }, []);
  const steer = (move: (camera: MapView["camera"]) => void) => () => {
    if (!map.value) return;
    mapSettled.value = false;
    move(map.value.camera);
    map.value.redraw();
  };
  return (
    <>
      <div class="map">
        <canvas
          ref={canvas}
          id="map"
          tabIndex={0}
          role="application"
          aria-label={isLeading.value ? partyKeys : mapKeys}
        />
        <svg ref={guide} class="guide" aria-hidden="true">
          <path />
          <path />
        </svg>
      </div>
      <div ref={clearing} class="clearing" />
      <div class="card zoom" role="group" aria-label="Zoom">
        <IconButton icon="plus" label="Zoom in" onClick={steer((camera) => camera.zoomBy(2, camera.middle, true))} />
        <IconButton
          icon="minus"
          label="Zoom out"
          onClick={steer((camera) => camera.zoomBy(0.5, camera.middle, true))}
        />
        {!isLeading.value ? (
          <IconButton icon="fit" label="Show the whole world" onClick={steer((camera) => camera.fit(true))} />
        ) : following.value ? (
          <IconButton icon="map" label="Show what you have explored" onClick={lookAtExplored} />
        ) : (
          <IconButton class="icon-button primary" icon="target" label="Back to your party" onClick={lookAtParty} />
        )}
      </div>
    </>
  );
}
