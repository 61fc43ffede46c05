// What a click, a tap or a drag on the map means.
import type { Point, Settlement } from "realmgen";
import type { Hit } from "../map/overlay";
import type { Tract } from "../worker/protocol";
import { withSettlement } from "./edits";
import { isPlayed, moment } from "./history";
import { session } from "./library";
import { attempt } from "./notices";
import { offerMissions, orderMenu } from "./orders";
import { boundsOf, frame, panelOpen, picking, placeName, selection, selectPlace, startPicking } from "./view";
import { soundRecipe, wishFor, world } from "./world";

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
  if (orderMenu.value || !tile) {
    (orderMenu.value ? orderMenu : selection).value = undefined;
    return;
  }
  if (answerPicking(hit.settlement ?? hit.site ?? tile)) return;
  const chosen = selection.value;
  const army = moment.value?.state.armies.find(({ id }) => chosen?.kind === "army" && id === chosen.id);
  if (!army || !isPlayed(army) || hit.army?.id === army.id) return inspect(tile, hit);
  attempt(offerMissions(army, tile, hit, { screen, inspect: () => inspect(tile, hit) }));
}

export function changeSettlement(place: Settlement, change: { name?: string; at?: Point }): void {
  selectPlace("settlement", { ...place, ...change.at, name: change.name ?? place.name });
  wishFor({ recipe: withSettlement(soundRecipe(), place, change) });
}

export function pickRouteFrom(start: Point, from: string): void {
  const find = async (end: Point, to: string) => {
    const path = await session.findPath({ x: start.x, y: start.y }, end).catch(() => undefined);
    if (!path) throw new Error(`No way on foot leads from ${from} to ${to}.`);
    selection.value = { kind: "route", from, to, path };
    frame(boundsOf(path.tiles));
  };
  startPicking({ prompt: `Pick where to go from ${from}`, take: (end, to) => attempt(find(end, to)) });
}

/** Picks it out, and frames it. */
export async function selectTract(tract: Tract): Promise<void> {
  const view = world.value;
  const path = tract.of === "river" ? view?.data.rivers[tract.id]?.path : undefined;
  const outline = path ? undefined : await session.outline(tract);
  if (view !== world.value) return;
  selection.value = { kind: "tract", ...tract, outline };
  frame(outline?.bounds ?? boundsOf(path ?? []));
}
