// What the party hears of as it goes. The journal keeps it all.
import { effect, signal, untracked } from "@preact/signals";
import type { DatedEvent } from "../../worker/protocol";
import { latest } from "../history";
import { fight } from "./fight";
import { ledArmy } from "./leading";

const mostShown = 3;
/** The screen on which it was done shows these already. */
const evident = new Set([
  "warband_founded",
  "troops_recruited",
  "troops_dismissed",
  "food_bought",
  "goods_bought",
  "goods_sold",
  "contract_taken",
  "parley",
]);
const commonTalk = new Set(["war_declared", "peace_made", "nation_fell", "nation_split"]);

export const tidings = signal<readonly DatedEvent[]>([]);

export const isHeardOf = ({ mine, type }: DatedEvent) => (mine && type !== "battle_pending") || commonTalk.has(type);

export function forgetTidings(old: DatedEvent): void {
  tidings.value = tidings.value.filter((one) => one !== old);
}

effect(() => {
  const { update, cause } = latest.value ?? {};
  untracked(() => {
    if (ledArmy.value === undefined || cause === "start") tidings.value = [];
    else if (update && !fight.value?.outcome) {
      const fresh = update.events.added.filter((event) => isHeardOf(event) && !evident.has(event.type));
      if (fresh.length > 0) tidings.value = [...tidings.value, ...fresh].slice(-mostShown);
    }
  });
});
