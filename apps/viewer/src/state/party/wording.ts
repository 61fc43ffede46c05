// A party's affairs in words.
import type { Army, Contract, ContractKind, Point, Rank } from "realmgen";
import type { Known } from "../../worker/protocol";
import { moment } from "../history";
import { shownWorld } from "../shown";
import { counted } from "../words";
import { partyView, placeOf } from "./leading";

export const rankNames: Record<Rank, string> = {
  hired_sword: "Hired sword",
  retainer: "Retainer",
  vassal: "Vassal",
  ruler: "Ruler",
};

const pencePerGold = 100;
const winds = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

export const inGold = (gold: number) => `${gold.toLocaleString("en")} gold`;
export const fromPence = (pence: number) => (pence / pencePerGold).toFixed(2);
export const inMen = (men: number) => (men === 1 ? "1 man" : `${men.toLocaleString("en")} men`);
export const signed = (points: number) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

export function bearingOf(at: Point): string {
  const from = partyView.value?.army ?? at;
  return winds.at(Math.round((4 * Math.atan2(at.y - from.y, at.x - from.x)) / Math.PI)) ?? "";
}

export const marchTo = (at: Point, days: number) =>
  days < 0.25 ? "here" : `${counted(Math.max(Math.round(days), 1), "day")} ${bearingOf(at)}`;

export const rosterText = (roster: Record<string, number>) =>
  Object.entries(roster)
    .map(([type, count]) => `${count === 1 ? "one of the" : count.toLocaleString("en")} ${type}`)
    .join(", ");

export function titleOf({ kind, destination, target_army, nation }: Contract): string {
  const { armies, nations } = moment.value?.state ?? {};
  const place = placeOf(destination)?.name ?? "market";
  const who = armies?.find(({ id }) => id === target_army)?.commander_name ?? "the band";
  const titles: Record<ContractKind, string> = {
    deliver: `Goods to ${place}`,
    escort: `Escort to ${place}`,
    clear_lair: `The lair of ${who}`,
    hunt: `Hunt ${who}`,
    scout: `Scout ${who}`,
    supply: `Food to ${place}`,
    serve: `Fight for ${nations?.[nation]?.name ?? "the realm"}`,
    custom: "An errand",
  };
  return titles[kind];
}

export function kindOf({ details }: Known): string {
  const nation = moment.value?.state.nations[details?.nation ?? -1]?.name;
  const roles = { army: "Army", patrol: "Patrol", caravan: "Caravan", bandits: "Outlaws", warband: "Warband" };
  return roles[details?.role ?? "army"] + (nation ? ` of ${nation}` : "");
}

/** Nothing if it stands idle. */
export function doingOf({ id, mission, target_settlement, target_army }: Army): string | undefined {
  const [x, y] = moment.value?.routes.get(id)?.at(-1) ?? [];
  const goal = shownWorld.value?.data.settlements.find((one) => one.x === x && one.y === y);
  const place = (placeOf(target_settlement) ?? goal)?.name;
  const who = moment.value?.state.armies.find(({ id }) => id === target_army)?.commander_name ?? "";
  const doings: Partial<Record<Army["mission"], string>> = {
    march: place ? `Marching to ${place}` : "On the march",
    attack: `Chasing ${who}`,
    escort: `Riding with ${who}`,
    raid: `Raiding ${place ?? ""}`,
    besiege: `Besieging ${place ?? ""}`,
    defend: `Resting at ${place ?? ""}`,
    regroup: "Falling back",
  };
  return mission === "none" ? undefined : (doings[mission] ?? "In camp");
}
