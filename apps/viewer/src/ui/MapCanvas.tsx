// Joins the map to the page's state.
import { effect, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Point } from "realmgen";
import { type Drag, listenToGestures } from "../map/gestures";
import { MapView } from "../map/map-view";
import { session } from "../state/library";
import { orderMenu } from "../state/orders";
import { changeSettlement, tapOn } from "../state/pointing";
import { scene } from "../state/scene";
import { destination, lifted, mapSettled, picking, selection, tab } from "../state/view";
import { drawnWorld } from "../state/world";
import { IconButton } from "./Icon";

/** A pan often starts on a town by accident, so only the one that is selected moves. */
function grabSettlement(map: MapView, from: Point): Drag | undefined {
  const { settlement } = map.hit(from);
  const selected = selection.value?.kind === "settlement" && selection.value.name === settlement?.name;
  if (!settlement || tab.value !== "make" || picking.value || !selected) return undefined;
  return {
    move(to) {
      const at = map.camera.tileAt(to);
      lifted.value = at && { settlement, at };
    },
    end(to) {
      const at = to && map.camera.tileAt(to);
      lifted.value = undefined;
      if (at) changeSettlement(settlement, { at });
    },
  };
}

function listen(map: MapView, canvas: HTMLCanvasElement): void {
  listenToGestures(canvas, map.camera, {
    cameraMoved() {
      orderMenu.value = undefined;
      mapSettled.value = false;
      map.redraw();
    },
    tap: (at) => tapOn(at, map.camera.tileAt(at), map.hit(at)),
    hover: (at) => canvas.classList.toggle("over-something", Object.values(map.hit(at)).some(Boolean)),
    grab: (at) => grabSettlement(map, at),
  });
}

/** `clearing` is the part of the window that the controls leave free. */
function keepClear(map: MapView, clearing: HTMLElement): void {
  new ResizeObserver(() => {
    const { left, top, right, bottom } = clearing.getBoundingClientRect();
    map.cover({ left, top, right: innerWidth - right, bottom: innerHeight - bottom });
  }).observe(clearing);
}

function startMap(gl: WebGL2RenderingContext, canvas: HTMLCanvasElement): MapView {
  canvas.before(gl.canvas as HTMLCanvasElement);
  const map = new MapView(gl, canvas, {
    drawPiece: (request) => session.drawPiece(request),
    drawn({ world }, complete) {
      const { x, y, zoom } = map.camera.pose;
      drawnWorld.value = world.id;
      mapSettled.value = complete;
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
  effect(() => canvas.setAttribute("aria-busy", String(!mapSettled.value)));
  effect(() => void canvas.classList.toggle("picking", picking.value !== undefined));
  listen(map, canvas);
  return map;
}

export function MapCanvas({ gl }: { gl: WebGL2RenderingContext }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const map = useSignal<MapView>();
  useEffect(() => {
    if (!canvas.current || !clearing.current) return;
    map.value = startMap(gl, canvas.current);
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
          aria-label="Map. Arrows move, with Shift by one tile. Plus and minus zoom, 0 shows all, and Enter picks the middle."
        />
      </div>
      <div ref={clearing} class="clearing" />
      <div class="card zoom" role="group" aria-label="Zoom">
        <IconButton icon="plus" label="Zoom in" onClick={steer((camera) => camera.zoomBy(2, camera.middle, true))} />
        <IconButton
          icon="minus"
          label="Zoom out"
          onClick={steer((camera) => camera.zoomBy(0.5, camera.middle, true))}
        />
        <IconButton icon="fit" label="Show the whole world" onClick={steer((camera) => camera.fit(true))} />
      </div>
    </>
  );
}
