// The campaign on the present world: its clock, and what has happened.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Army, Good, Order, TroopType } from "realmgen";
import { addShields } from "../map/shields";
import {
  type DatedEvent,
  type HistoryUpdate,
  hoursPerDay,
  type Moment,
  type PowerSample,
  type WorldView,
} from "../worker/protocol";
import { latestOnly } from "./latest";
import { session } from "./library";
import { editsGame, tab } from "./view";
import { world } from "./world";

export const speeds = [
  { name: "1 day/s", days: 1 },
  { name: "1 week/s", days: 7 },
  { name: "1 month/s", days: 30 },
  { name: "1 year/s", days: 365 },
];

const known = signal<Moment & { world: number }>();
/** Only in History, and in Edit when that changes the game. */
export const moment = computed(() =>
  tab.value === "history" || (tab.value === "edit" && editsGame.value) ? gameMoment.value : undefined,
);
/** The game's land and places, once it has edited those of its world. */
export const gameLand = signal<WorldView>();
/** The last word from the worker, whichever tab is open. `cause` tells what brought it about. */
export const latest = signal<{ update: HistoryUpdate; cause: "start" | "clock" | "order" }>();
/** The game on the world on show, whichever tab is open. */
export const gameMoment = computed(() => (known.value?.world === world.value?.id ? known.value : undefined));
export const events = signal<readonly DatedEvent[]>([]);
export const goods = signal<readonly Good[]>([]);
export const troopTypes = signal<readonly TroopType[]>([]);
export const samples = signal<readonly PowerSample[]>([]);
export const running = signal(false);
/** The clock runs for a party, which has a pace of its own. */
export const travelling = signal(false);
export const daysPerSecond = signal(30);

export const isPlayed = (army: Army) =>
  army.controlled || moment.value?.state.nations[army.nation ?? -1]?.controlled === true;
export const ruledNation = computed(() =>
  moment.value?.state.nations.find(({ alive, controlled }) => alive && controlled),
);

function joined<Item>(items: readonly Item[], { kept, added }: { kept: number; added: Item[] }): readonly Item[] {
  return kept === items.length && added.length === 0 ? items : items.slice(0, kept).concat(added);
}

let goal: number | undefined;

/** Replies come in order, so the world on show is the one that this is about. */
export function accept(update: HistoryUpdate, cause: "start" | "clock" | "order"): void {
  addShields(update.shields);
  batch(() => {
    if (update.goods) goods.value = update.goods;
    if (update.troopTypes) troopTypes.value = update.troopTypes;
    known.value = world.value && { ...update.moment, world: world.value.id };
    if (update.land) gameLand.value = update.land.view;
    events.value = joined(events.value, update.events);
    samples.value = joined(samples.value, update.samples);
    latest.value = { update, cause };
    if (update.halted || update.moment.led || cause === "start") [running.value, goal] = [false, undefined];
    if (cause === "start") travelling.value = false;
  });
}

const pursue = latestOnly(async (hour: number) => {
  if (goal !== hour || !moment.value) return;
  const update = await session.seek(moment.value.world, hour);
  if (!update) return;
  accept(update, "clock");
  if (goal === hour && update.moment.hour < hour) pursue(hour);
});

/** Stops the clock there. */
export function goToHour(hour: number): void {
  running.value = false;
  goal = hour;
  pursue(hour);
}

export async function giveOrder(order: Order) {
  goal = undefined;
  const { events: caused, update } = await session.order(order);
  accept(update, "order");
  return caused;
}

// A new world has a clock of its own.
effect(() => {
  if (!world.value) return;
  running.value = false;
  goal = undefined;
});

effect(() => {
  if (tab.value !== "history") running.value = false;
});

effect(() => {
  if (!running.value) return;
  goal = undefined;
  const longestFrame = 250;
  let owed = 0;
  let before = performance.now();
  let frame = requestAnimationFrame(function tick(now) {
    frame = requestAnimationFrame(tick);
    const hoursPerMillisecond = (daysPerSecond.value * hoursPerDay) / 1000;
    owed = Math.min(owed + (now - before) * hoursPerMillisecond, longestFrame * hoursPerMillisecond + 1);
    before = now;
    const present = moment.value?.hour;
    if (owed < 1 || present === undefined || (goal !== undefined && goal > present)) return;
    goal = Math.floor(present) + Math.floor(owed);
    owed -= Math.floor(owed);
    pursue(goal);
  });
  return () => {
    cancelAnimationFrame(frame);
    goal = undefined;
  };
});
