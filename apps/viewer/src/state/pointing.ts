// What a click, a tap or a drag on the map means.
import type { Point, WorldData } from "realmgen";
import type { Hit } from "../map/overlay";
import { isSeat } from "../map/scene";
import type { Tract } from "../worker/protocol";
import { isPlayed, moment } from "./history";
import { session } from "./library";
import { attempt } from "./notices";
import { offerMissions, orderMenu } from "./orders";
import { tapAsLeader } from "./party/controls";
import { isLeading } from "./party/leading";
import { shownWorld, source } from "./shown";
import { applyTool, tool } from "./tools";
import { boundsOf, frame, panelOpen, picking, placeName, selection, selectPlace, startPicking, tab } from "./view";

function inspect(tile: Point, { army, settlement, site }: Hit): void {
  panelOpen.value = false;
  // A second click on a banner reaches the town under it.
  const again = selection.value?.kind === "army" && selection.value.id === army?.id;
  if (army && !(again && settlement)) selection.value = { kind: "army", id: army.id };
  else if (settlement) selectPlace("settlement", settlement);
  else if (site) selectPlace("site", site);
  else selection.value = { kind: "tile", at: tile };
}

/** Gives a place to whatever is waiting for one, and tells whether anything was. */
export function answerPicking(place: Point & { name?: string }): boolean {
  const waiting = picking.value;
  picking.value = undefined;
  waiting?.take({ x: place.x, y: place.y }, place.name ?? placeName(place));
  return waiting !== undefined;
}

export function tapOn(screen: Point, tile: Point | undefined, hit: Hit): void {
  if (isLeading.value) return tapAsLeader(tile, hit);
  if (orderMenu.value || !tile) {
    (orderMenu.value ? orderMenu : selection).value = undefined;
    return;
  }
  if (answerPicking(hit.settlement ?? hit.site ?? tile)) return;
  if (tool.value !== "select") return applyTool(tile, hit);
  const chosen = selection.value;
  const army = moment.value?.state.armies.find(({ id }) => chosen?.kind === "army" && id === chosen.id);
  if (!army || tab.value !== "history" || !isPlayed(army) || hit.army?.id === army.id) return inspect(tile, hit);
  attempt(offerMissions(army, tile, hit, { screen, inspect: () => inspect(tile, hit) }));
}

export function pickRouteFrom(start: Point, from: string): void {
  const find = async (end: Point, to: string) => {
    const path = await session.findPath(source.value, { x: start.x, y: start.y }, end).catch(() => undefined);
    if (!path) throw new Error(`No way on foot leads from ${from} to ${to}.`);
    selection.value = { kind: "route", from, to, path };
    frame(boundsOf(path.tiles));
  };
  startPicking({ prompt: `Pick where to go from ${from}`, take: (end, to) => attempt(find(end, to)) });
}

/** Picks it out, and unless the map is to stay, frames it. */
export async function selectTract({ of, id }: Tract, stay = false): Promise<void> {
  const view = shownWorld.value;
  const path = of === "river" ? view?.data.rivers[id]?.path : undefined;
  const outline = path ? undefined : await session.outline(source.value, { of, id });
  if (view !== shownWorld.value) return;
  selection.value = { kind: "tract", of, id, outline };
  if (!stay) frame(outline?.bounds ?? boundsOf(path ?? []));
}

/** A river, region or feature that an edit has removed keeps its id and its name. */
export function isThere({ of, id }: Tract, { rivers, features, regions, settlements }: WorldData): boolean {
  if (of === "river") return (rivers[id]?.path.length ?? 0) > 0;
  if (of === "feature") return (features[id]?.area ?? 0) > 0;
  const seat = settlements[regions[id]?.seat ?? -1];
  return seat !== undefined && isSeat(seat);
}

// Ids outlast an edit, but a route and an outline do not. In another world, only a tile means the same.
let origin: number | undefined;
shownWorld.subscribe((view) => {
  const chosen = selection.value;
  const isAnother = view?.origin !== origin;
  origin = view?.origin;
  if (!view || !chosen || chosen.kind === "tile") return;
  if (isAnother || chosen.kind === "route" || (chosen.kind === "tract" && !isThere(chosen, view.data)))
    selection.value = undefined;
  else if (chosen.kind === "tract") attempt(selectTract(chosen, true));
});
