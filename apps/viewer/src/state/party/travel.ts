// A party's clock, which runs only while the party is doing something.
import { effect, signal, untracked } from "@preact/signals";
import type { Contract, Side } from "realmgen";
import { hoursPerDay, type Known, minutesPerHour, minutesPerStride, type Stop } from "../../worker/protocol";
import { accept, moment, travelling } from "../history";
import { session } from "../library";
import { attempt } from "../notices";
import { act, enterTown, following, lookAtParty, type PartyOrder, partyView, sheet } from "./leading";

/** Two years then take about half an hour, with the time that is spent in towns. */
const hoursPerSecond = { marching: 20, standing: 48 };
const haste = 3;
const warlike = new Set(["attack", "besiege", "relieve", "raid"]);
const [shortestTick, longestTick] = [45, 400]; // Milliseconds.

export const hurrying = signal(false);
/** The hour at which a wait ends. */
export const waitsUntil = signal<number>();

/** The sides whose keys are down, and those that were pressed since the last tick. */
const held = new Set<Side>();
const pressed = new Set<Side>();
/** The town that a step aside does not open again. */
let townLeft: number | undefined;
let isTicking = false;

function setOff(until?: number): void {
  if (!travelling.value) townLeft = partyView.value?.town;
  waitsUntil.value = until;
  sheet.value = undefined;
  if (!following.value) lookAtParty();
  travelling.value = true;
  // Or Space would press the last button again, and not stop the clock.
  document.getElementById("map")?.focus();
}

/** Gives an order that takes time, and lets the time run. */
export function undertake(order: PartyOrder): void {
  const start = async () => {
    await act(order);
    setOff();
    if (order.settlement !== undefined) townLeft = undefined;
  };
  attempt(start());
}

/** Service leads nowhere in particular, so the party rides with the nation's greatest army that seeks a fight. */
function hostOf(nation: number): number | undefined {
  const hosts = partyView.value?.known.filter(({ details }) => details?.nation === nation && details.role === "army");
  const zeal = ({ details }: Known) => Number(warlike.has(details?.mission ?? "none"));
  return hosts?.sort((a, b) => zeal(b) - zeal(a) || b.troops - a.troops)[0]?.army;
}

/** The order that gets on with the work, if any does. */
export function orderFor({ kind, nation, target_army, destination, goal }: Contract): PartyOrder | undefined {
  const isKnown = partyView.value?.known.some(({ army }) => army === target_army);
  const followed = kind === "serve" ? hostOf(nation) : kind === "escort" ? target_army : undefined;
  if (typeof followed === "number") return { order: "escort", target_army: followed };
  if (target_army !== null && kind !== "scout" && isKnown) return { order: "attack", target_army };
  if (destination !== null) return { order: "march", settlement: destination };
  return goal ? { order: "march", at: goal } : undefined;
}

export function pursue(contract: Contract): void {
  const order = orderFor(contract);
  if (order) undertake(order);
}

/** Stops the clock, or goes on with what the party was doing. With nothing to do, it waits a day. */
export function toggleClock(): void {
  if (travelling.value) travelling.value = false;
  else setOff(partyView.value?.army.mission === "none" ? (moment.value?.hour ?? 0) + hoursPerDay : undefined);
}

export function press(side: Side): void {
  held.add(side);
  pressed.add(side);
  setOff();
}

export const release = (side?: Side) => (side ? void held.delete(side) : held.clear());

function halt(stop: Stop): void {
  travelling.value = false;
  const view = partyView.value;
  if (!view || view.battle) return;
  if (stop.for === "foe") sheet.value = { kind: "meeting", army: stop.army };
  else if (view.town !== townLeft && view.army.mission === "none") enterTown();
}

async function tick(minutes: number): Promise<void> {
  const sides = [...new Set([...held, ...pressed])];
  pressed.clear();
  const left = ((waitsUntil.value ?? Infinity) - (moment.value?.hour ?? 0)) * minutesPerHour;
  const course = partyView.value;
  const { stop, update } = await session.travel(Math.min(minutes, left), sides);
  // An order that came meanwhile has the last word.
  const isOvertaken = partyView.value !== course || pressed.size > 0;
  accept(update, "clock");
  const view = partyView.value;
  if (view?.town === undefined) townLeft = undefined;
  const isIdle = waitsUntil.value === undefined ? view?.army.mission === "none" && held.size === 0 : minutes >= left;
  if (stop && (stop.for !== "arrival" || !isOvertaken)) halt(stop);
  else if (isIdle && !isOvertaken) halt({ for: "arrival" });
}

async function keepTicking(): Promise<void> {
  let owed = 0;
  for (let before = performance.now() - shortestTick; travelling.value;) {
    const now = performance.now();
    if (now - before >= shortestTick) {
      const isStanding =
        held.size + pressed.size === 0 && !moment.value?.routes.get(partyView.value?.army.id ?? -1)?.length;
      const speed = hoursPerSecond[isStanding ? "standing" : "marching"] * (hurrying.value ? haste : 1);
      owed += (Math.min(now - before, longestTick) * speed * minutesPerHour) / 1000;
      before = now;
      const minutes = owed - (owed % minutesPerStride);
      owed -= minutes;
      await tick(minutes);
    }
    await new Promise(requestAnimationFrame);
  }
}

effect(() => {
  if (!travelling.value) {
    held.clear();
    pressed.clear();
  } else if (!isTicking) {
    isTicking = true;
    untracked(() => attempt(keepTicking().finally(() => (travelling.value = isTicking = false))));
  }
});
