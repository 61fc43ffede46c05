// A day that only a save's history knows of: who held what, and who was at war.
import type { CampaignState, History, Relation, WorldData } from "realmgen";

const newCapitals = new Set(["capital_moved", "nation_split", "nation_founded", "succession_war", "horde_risen"]);

function warsOn(day: number, { events }: History): Relation[] {
  let wars: Relation[] = [];
  for (const { type, day: since, nations: [actor, target] = [], reason = "" } of events) {
    if (since > day) break;
    if (typeof actor !== "number" || typeof target !== "number") continue;
    if (type === "war_declared") {
      const offers = { peace_offered_by: null, peace_offer_until: 0, alliance_offered_by: null };
      const unknown = { ...offers, peace_gold: 0, peace_settlement: null, war_name: "", marriage: null };
      wars.push({
        nations: [actor, target],
        stance: "war",
        since,
        truce_until: 0,
        reason,
        attacker: actor,
        ...unknown,
      });
    }
    const isOver = ({ nations }: Relation) =>
      nations.includes(actor) && (type === "nation_fell" || (type === "peace_made" && nations.includes(target)));
    wars = wars.filter((war) => !isOver(war));
  }
  return wars;
}

/** `later` is any state after that day. Troops and gold are those of the last sample before it. */
export function rememberedState(
  day: number,
  holders: number[],
  history: History,
  later: CampaignState,
  world: WorldData,
): CampaignState {
  const relations = warsOn(day, history);
  const samples = new Map(history.power.filter((one) => one.day <= day).map((one) => [one.nation, one]));
  const moves = history.events.filter((event) => event.day <= day && newCapitals.has(event.type));
  const capitals = new Map(moves.map(({ nations, settlement }) => [nations?.[0], settlement]));
  const nations = later.nations.map((realm) => {
    const own = world.settlements.filter(({ id, kind }) => kind !== "ruin" && holders[id] === realm.id);
    const seats = own.filter(({ kind }) => kind !== "village");
    const capital = capitals.get(realm.id) ?? world.nations[realm.id]?.capital;
    const wars = relations.filter((war) => war.nations.includes(realm.id));
    return {
      ...realm,
      alive: own.length > 0,
      controlled: false,
      ruler: null,
      overlord: null,
      vassal: false,
      settlements: own.length,
      seats: seats.length,
      capital: (seats.find(({ id }) => id === capital) ?? seats[0])?.id ?? null,
      troops: samples.get(realm.id)?.troops ?? 0,
      treasury: samples.get(realm.id)?.treasury ?? 0,
      at_war_with: wars.flatMap((war) => war.nations.filter((other) => other !== realm.id)),
      allied_with: [],
    };
  });
  const forgotten = { hash: "", armies: [], pending_battle: null, parties: [], contracts: [] };
  return { day, hour: 0, minute: 0, nations, relations, ...forgotten };
}
