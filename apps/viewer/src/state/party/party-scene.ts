// What the map shows of a party and of all that it knows.
import type { Army, Contract } from "realmgen";
import { positionOf, strengthOf } from "../../map/forces";
import type { Band, Goal, PartyScene } from "../../map/scene";
import { hoursPerDay, type Known, type Moment, type PartyView } from "../../worker/protocol";
import { liveryOf, partyColor } from "./fight";
import { boardAt, fog, partyView, placeOf } from "./leading";
import { inMen, titleOf } from "./wording";

/** In tiles. A nation's scouts report foes from all over the map. */
const farthestWarning = 24;

/** One that has stopped, or goes north or south, looks the way that it last went. */
const facingWest = new Set<number>();

function bandOf(army: Army) {
  if (army.next[0] < army.x) facingWest.add(army.id);
  if (army.next[0] > army.x) facingWest.delete(army.id);
  const { id, troops, role } = army;
  const look = { color: liveryOf(army), isCaravan: role === "caravan", facesWest: facingWest.has(id), faded: false };
  return { id, ...positionOf(army), troops, men: strengthOf(army), ...look };
}

function knownBand(known: Known, hour: number): Band[] {
  const { army: id, x, y, troops: men, last_seen, inSight, details, encounter } = known;
  // Outlaws keep the peace only for as long as the party is in a town, or has paid.
  const is = encounter?.hostile || details?.bandits ? "foe" : "other";
  if (details && inSight)
    return [{ ...bandOf(details), is, tag: details.role === "caravan" ? "" : men.toLocaleString("en") }];
  // Old word of those who mean no harm would only crowd the map.
  if (is === "other" && hour - last_seen > 3 * hoursPerDay) return [];
  const look = { color: details ? liveryOf(details) : "#888888", isCaravan: details?.role === "caravan" };
  return [{ id, x, y, is, men, ...look, faded: true, facesWest: false, tag: `${men.toLocaleString("en")}?` }];
}

/** The lists of work use the same. */
export const signOf = (isTaken: boolean, index: number) =>
  isTaken ? String(index + 1) : String.fromCharCode(65 + index);

export const offersAt = (settlement: number | undefined, { state }: Moment) =>
  state.contracts.filter((offer) => offer.taken_by === null && offer.settlement === settlement);

function goalsOf(contracts: Contract[], bands: Band[]): Goal[] {
  return contracts.flatMap((contract, index) => {
    const { id, goal, taken_by, target_army, destination } = contract;
    const band = destination === null ? bands.find((one) => one.id === target_army && !one.faded) : undefined;
    const at = band ?? placeOf(destination) ?? (goal && { x: goal[0], y: goal[1] });
    const isTaken = taken_by !== null;
    const name = placeOf(destination)?.name ?? titleOf(contract);
    return at
      ? {
          x: at.x,
          y: at.y,
          contract: id,
          is: isTaken ? "taken" : "offered",
          sign: signOf(isTaken, index),
          name,
          band: band?.id,
        }
      : [];
  });
}

/** A party sees farther than a small screen shows. */
function warningsOf(bands: Band[], marked: Goal[]): Goal[] {
  return bands
    .filter(({ id, is, faded }) => is === "foe" && !faded && !marked.some(({ band }) => band === id))
    .filter(({ x, y }) => Math.hypot(x - (bands[0]?.x ?? 0), y - (bands[0]?.y ?? 0)) < farthestWarning)
    .map(({ id, x, y, men }) => ({ x, y, is: "foe", sign: "!", name: inMen(men), band: id }));
}

function affairsOf({ army, party, known }: PartyView, now: Moment): Omit<PartyScene, "fog"> {
  const own: Band = { ...bandOf(army), is: "own", color: partyColor, tag: "You" };
  const bands = [own, ...known.flatMap((one) => knownBand(one, now.hour))];
  const offers = offersAt(boardAt.value, now);
  const work = [...goalsOf(party.contracts, bands), ...goalsOf(offers, bands)];
  return {
    bands,
    route: now.routes.get(army.id) ?? [],
    goals: [...work, ...warningsOf(bands, work)],
    offering: new Set(now.state.contracts.flatMap(({ taken_by, settlement }) => (taken_by === null ? settlement : []))),
  };
}

export function partyScene(now: Moment): PartyScene | undefined {
  const view = partyView.value;
  const nothing = { bands: [], route: [], goals: [], offering: new Set<number>() };
  return fog.value && { fog: fog.value, ...(view ? affairsOf(view, now) : nothing) };
}
