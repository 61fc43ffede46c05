// A battle that the party is in, from the choice to the outcome.
import { computed, effect, signal } from "@preact/signals";
import type { Army, Battle, BattleSide, CampaignEvent } from "realmgen";
import { colorOf, strengthOf } from "../../map/forces";
import type { PartyView } from "../../worker/protocol";
import { moment, travelling } from "../history";
import { act, isLeading, partyView, placeOf, sheet } from "./leading";

export type Choice = "resolve_battle" | "pay_off" | "flee";

export interface Force extends BattleSide {
  name: string;
  color: string;
}

export interface Outcome {
  choice: Choice;
  events: CampaignEvent[];
  won: boolean;
  /** The men that each side has left. Those of a garrison are not known. */
  left: { own: number; foe?: number };
}

export interface Fight {
  battle: Battle;
  attacks: boolean;
  own: Force;
  foe: Force;
  /** Set as soon as the choice is made. */
  outcome?: Outcome | "awaited";
}

export const partyColor = "#2f7fd6";
export const fight = signal<Fight>();

/** Outlaws' black would be lost against the outline of a figure. */
export const liveryOf = (army: Army) => (army.bandits ? "#5d5560" : colorOf(army, moment.value?.state.nations ?? []));

function fightOf(battle: Battle, { army }: PartyView): Fight {
  const state = moment.value?.state;
  const forceOf = (side: BattleSide): Force => {
    const armies = side.armies.flatMap((id) => state?.armies.find((one) => one.id === id) ?? []);
    const names = armies.map(({ commander_name }) => commander_name);
    if (side.garrison) names.unshift(`The garrison of ${placeOf(battle.settlement)?.name ?? "the place"}`);
    const color = armies[0] ? liveryOf(armies[0]) : (state?.nations[side.nation ?? -1]?.color ?? "#888888");
    return { ...side, name: names.join(", "), color };
  };
  const attacks = battle.attackers.armies.includes(army.id);
  const [own, foe] = attacks ? [battle.attackers, battle.defenders] : [battle.defenders, battle.attackers];
  return { battle, attacks, own: { ...forceOf(own), color: partyColor }, foe: forceOf(foe) };
}

export async function choose(choice: Choice): Promise<void> {
  const begun = fight.value;
  if (!begun || begun.outcome) return;
  fight.value = { ...begun, outcome: "awaited" };
  try {
    const events = await act({ order: choice });
    const leftOf = ({ armies }: Force) =>
      (moment.value?.state.armies ?? []).reduce(
        (men, army) => men + (armies.includes(army.id) ? strengthOf(army) : 0),
        0,
      );
    const won = events.some(({ outcome }) => outcome === (begun.attacks ? "attackers_won" : "defenders_won"));
    const left = { own: leftOf(begun.own), foe: begun.foe.garrison ? undefined : leftOf(begun.foe) };
    fight.value = { ...begun, outcome: { choice, events, won, left } };
  } catch (error) {
    fight.value = begun;
    throw error;
  }
}

const isOver = computed(() => fight.value === undefined);

effect(() => {
  const view = partyView.value;
  if (!isLeading.value) fight.value = undefined;
  else if (view?.battle && isOver.value) {
    [travelling.value, sheet.value] = [false, undefined];
    fight.value = fightOf(view.battle, view);
  }
});
