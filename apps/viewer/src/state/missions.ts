// An army's mission in words.
import type { Army, Mission, Settlement, WorldData } from "realmgen";
import type { Moment } from "../worker/protocol";

const verbs: Record<Mission | "none", string> = {
  none: "Awaits orders",
  march: "March to",
  attack: "Attack",
  raid: "Raid",
  besiege: "Besiege",
  relieve: "Relieve",
  defend: "Defend",
  patrol: "Patrol around",
  escort: "Escort",
  ambush: "Lie in ambush",
  regroup: "Regroup at",
  camp: "In camp",
  trade: "Trade at",
};

/** `goal` is a place or another army's commander. */
export function describeMission(army: Army, now: Moment, { settlements }: WorldData) {
  const place = settlements[army.target_settlement ?? -1];
  const quarry = now.state.armies.find(({ id }) => id === army.target_army);
  if (place || quarry || (army.mission !== "march" && army.mission !== "ambush"))
    return { verb: verbs[army.mission], place, goal: place?.name ?? quarry?.commander_name ?? "" };
  // The way of an army that the user does not play is not known.
  const route = now.routes.get(army.id);
  if (!route) return { verb: army.mission === "march" ? "On the march" : verbs.ambush, goal: "" };
  const [x, y] = route.at(-1) ?? [army.x, army.y];
  const distance = (one: Settlement) => Math.hypot(one.x - x, one.y - y);
  const nearest = settlements.reduce((best, one) => (distance(one) < distance(best) ? one : best));
  const verb =
    army.mission === "ambush" ? `${verbs.ambush} near` : distance(nearest) > 0 ? "March to camp near" : verbs.march;
  return { verb, place: nearest, goal: nearest.name };
}

export function missionText(army: Army, now: Moment, world: WorldData): string {
  const { verb, goal } = describeMission(army, now, world);
  return `${verb} ${goal}`.trim();
}
