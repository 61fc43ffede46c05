// What keys and taps mean to one who leads a party.
import type { Point, Side } from "realmgen";
import type { Hit } from "../../map/overlay";
import { travelling } from "../history";
import { fight } from "./fight";
import { enterTown, following, lookAtExplored, lookAtParty, partyView, sheet, toggleJournal } from "./leading";
import { press, pursue, release, toggleClock, undertake } from "./travel";

/** By the key's place, so that it suits any layout. */
const sides: Record<string, Side | undefined> = {
  KeyW: "north",
  KeyA: "west",
  KeyS: "south",
  KeyD: "east",
  ArrowUp: "north",
  ArrowLeft: "west",
  ArrowDown: "south",
  ArrowRight: "east",
};

const shortcuts: Record<string, (() => void) | undefined> = {
  " ": toggleClock,
  e: enterTown,
  j: toggleJournal,
  m: () => (following.value ? lookAtExplored() : lookAtParty()),
  escape: () => (sheet.value = undefined),
};

function onKeyDown(event: KeyboardEvent): void {
  const { target, code, key, repeat } = event;
  if (!partyView.value || fight.value || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) return;
  if (key === " " && target instanceof HTMLButtonElement) return;
  const side = sides[code];
  const obey = side ? () => press(side) : shortcuts[key.toLowerCase()];
  if (!obey) return;
  event.preventDefault();
  event.stopPropagation();
  // A key that is still down when the clock stops must not start it again.
  if (!repeat) obey();
}

/** They are heard before the map's own, which would pan it. */
export function listenToPartyKeys(): void {
  addEventListener("keydown", onKeyDown, { capture: true });
  addEventListener("keyup", ({ code }) => sides[code] && release(sides[code]));
  addEventListener("blur", () => release());
}

export function tapAsLeader(tile: Point | undefined, { band, goal, settlement }: Hit): void {
  const view = partyView.value;
  if (!view) return;
  const contract = view.party.contracts.find(({ id }) => id === goal?.contract);
  const met = band && band.is !== "own" ? band.id : goal?.is === "foe" ? goal.band : undefined;
  if (met !== undefined) {
    travelling.value = false;
    sheet.value = { kind: "meeting", army: met };
  } else if (contract) pursue(contract);
  else if (view.town !== undefined && (band || settlement?.id === view.town)) enterTown();
  else if (band) travelling.value = false;
  else if (settlement && settlement.kind !== "ruin") undertake({ order: "march", settlement: settlement.id });
  else if (tile) undertake({ order: "march", at: [tile.x, tile.y] });
}
