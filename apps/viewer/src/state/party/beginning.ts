// How a party's game begins, and begins again.
import { computed } from "@preact/signals";
import type { Point } from "realmgen";
import { hoursPerDay, minutesPerHour } from "../../worker/protocol";
import { saveGames, startNewGame } from "../games";
import { accept, events, giveOrder, moment } from "../history";
import { session } from "../library";
import { dropComplaint } from "../notices";
import { askIfPast } from "../orders";
import { selection, startPicking } from "../view";
import { enterTown, lead, ledArmy, placeOf } from "./leading";

export const firstMen = 12;
export const firstGold = 40;

export const founding = computed(() =>
  events.value.find(({ type, army }) => type === "warband_founded" && army === ledArmy.value),
);

/** A settled nation at peace is the gentlest start. */
function firstCapital(): Point | undefined {
  const living = moment.value?.state.nations.filter(({ alive }) => alive) ?? [];
  const settled = living.filter(({ nomadic }) => !nomadic);
  return placeOf((settled.find(({ at_war_with }) => at_war_with.length === 0) ?? settled[0] ?? living[0])?.capital);
}

async function found(name: string, place: Point | undefined): Promise<void> {
  const troops = { foot: firstMen };
  const at = place && ([place.x, place.y] satisfies [number, number]);
  const [founded] = await giveOrder({ order: "found_warband", name, at, troops, gold: firstGold });
  dropComplaint();
  selection.value = undefined;
  await lead(founded?.army);
  // The first work is posted in a party's first hour.
  accept((await session.travel(minutesPerHour, [])).update, "order");
  enterTown();
}

export const setOut = (name: string) => askIfPast(() => found(name, firstCapital()));

export function pickStart(name: string): void {
  startPicking({ prompt: "Pick where your warband gathers", take: (at) => askIfPast(() => found(name, at)) });
}

export const takeTheLead = (army: number) => askIfPast(() => lead(army));

export async function startAgain(name: string): Promise<void> {
  await startNewGame();
  await found(name, firstCapital());
}

/** The hour that many days back, or as far as the party's past is known. */
export function hourBack(days: number): number | undefined {
  const now = moment.value;
  const first = Math.max(founding.value?.hour ?? 0, now?.firstPlayableHour ?? 0);
  return now && first < now.hour ? Math.max(Math.floor(now.hour - days * hoursPerDay), first) : undefined;
}

/** The line that it leaves is kept as a game of its own. */
export async function playAgainFrom(hour: number): Promise<void> {
  const [now, army] = [moment.value, ledArmy.value];
  await saveGames();
  const update = now && (await session.seek(now.world, hour));
  if (!update) return;
  accept(update, "clock");
  await lead(army);
}
