// The party that the user leads, and what is open in front of the map meanwhile.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { Order } from "realmgen";
import { Fog } from "../../map/fog";
import { accept, giveOrder, latest, moment, travelling } from "../history";
import { session } from "../library";
import { dropComplaint } from "../notices";
import { shownWorld } from "../shown";
import { frame, tab } from "../view";

export type Sheet = { kind: "journal" } | { kind: "town"; id: number } | { kind: "meeting"; army: number };
/** The party gives it, so it needs no `army`. */
export type PartyOrder = Omit<Order, "army">;

const led = computed(() => (tab.value === "history" ? moment.value?.led : undefined));
export const ledArmy = computed(() => led.value?.army);
export const isLeading = computed(() => led.value !== undefined);
/** Nothing once the party is no more. */
export const partyView = computed(() => led.value?.view);
export const sheet = signal<Sheet>();
/** The journal opens where it was closed. */
export const journalPage = signal("Work");
/** The settlement whose offers are being read. The map shows where they lead. */
export const boardAt = signal<number>();
export const fog = signal<Fog>();
/** Setting it sends the camera back to the party. */
export const homing = signal<object>();
/** Whether the camera goes with the party. */
export const following = signal(false);

export const placeOf = (id: number | null | undefined) => shownWorld.value?.data.settlements[id ?? -1];
export const ownOrder = (order: PartyOrder): Order => ({ ...order, army: ledArmy.value });

export const lookAtParty = () => void (homing.value = {});

export function lookAtExplored(): void {
  const bounds = fog.value?.exploredBounds();
  if (bounds) frame(bounds);
}

export function toggleJournal(): void {
  travelling.value = false;
  sheet.value = sheet.value?.kind === "journal" ? undefined : { kind: "journal" };
}

export function lookForWork(): void {
  [travelling.value, journalPage.value, sheet.value] = [false, "Work", { kind: "journal" }];
}

export function enterTown(): void {
  const id = partyView.value?.town;
  if (id === undefined) return;
  travelling.value = false;
  sheet.value = { kind: "town", id };
}

export async function act(order: PartyOrder) {
  const caused = await giveOrder(ownOrder(order));
  dropComplaint();
  return caused;
}

/** With no army, it lets go of the party, which waits. */
export async function lead(army?: number): Promise<void> {
  travelling.value = false;
  accept(await session.lead(army), "order");
}

effect(() => {
  const sight = latest.value?.update.moment.led?.view?.sight;
  if (!isLeading.value) fog.value = undefined;
  else if (sight)
    untracked(() => {
      const { width = 0, height = 0 } = shownWorld.value?.data ?? {};
      const isNew = fog.value?.width !== width || fog.value.height !== height;
      const held = (!isNew && fog.value) || new Fog(width, height);
      held.take(sight);
      fog.value = held;
    });
});

effect(() => {
  sheet.value = undefined;
  if (ledArmy.value === undefined) travelling.value = false;
  else lookAtParty();
});
