// What the player must hear of at once.
import { effect, signal, untracked } from "@preact/signals";
import type { DatedEvent, Moment } from "../worker/protocol";
import { latest, moment, ruledNation, running } from "./history";
import { politics } from "./scene";
import { shownWorld } from "./shown";
import { goTo, selection, selectPlace } from "./view";

const mostShown = 3;
const routine = new Set(["mission_started", "commander_improved", "siege_ended", "peace_offered", "battle_pending"]);
const blows = new Set([
  "war_declared",
  "settlement_captured",
  "settlement_sacked",
  "settlement_handed_over",
  "siege_started",
  "nation_split",
  "call_to_arms",
]);
const turns = new Set([
  "army_destroyed",
  "army_disbanded",
  "nation_fell",
  "peace_made",
  "nation_founded",
  "feud_started",
]);

export interface Announcement {
  event: DatedEvent;
  /** It stays until it is dismissed. */
  grave: boolean;
}

export const announcements = signal<readonly Announcement[]>([]);

export function dismiss(read: Announcement): void {
  announcements.value = announcements.value.filter((one) => one !== read);
}

/** An event with no place of its own leads to its nation's capital. The clock stays as it is. */
export function lookAt(event: DatedEvent): void {
  const places = shownWorld.value?.data.settlements ?? [];
  const { x, y } = event;
  const settlement = places[event.settlement ?? -1];
  const capital = places[politics.value.nations[event.nations?.[0] ?? -1]?.capital ?? -1];
  const at = x !== undefined && y !== undefined ? { x, y } : (settlement ?? capital);
  if (!at) return;
  const own =
    moment.value?.routes.has(event.army ?? -1) && moment.value.state.armies.find(({ id }) => id === event.army);
  const there = [settlement, capital].find((place) => place?.x === at.x && place.y === at.y);
  // An army whose mission has ended wants a new one.
  if (own && event.type.startsWith("mission_") && own.x === at.x && own.y === at.y)
    selection.value = { kind: "army", id: own.id };
  else if (there) selectPlace("settlement", there);
  else selection.value = { kind: "tile", at };
  goTo(at);
}

/** From 0, for what gives way first. */
const weightOf = ({ event, grave }: Announcement) => (grave ? 2 : event.type.startsWith("mission_") ? 0 : 1);

/** A siege or a war is news only while it lasts. */
function isStale(
  { event: { type, settlement, nations = [null, null] } }: Announcement,
  { besieged, state }: Moment,
): boolean {
  if (type === "siege_started") return !besieged.includes(settlement ?? -1);
  return type === "war_declared" && !state.nations[nations[0] ?? -1]?.at_war_with.includes(nations[1] ?? -1);
}

/** The chronicle has them all, so the slight give way to the grave, and the old to the new. */
function crowd(old: readonly Announcement[], fresh: Announcement[]): Announcement[] {
  const weightiest = (some: readonly Announcement[], room: number) => {
    const kept = [...some]
      .reverse()
      .sort((a, b) => weightOf(b) - weightOf(a))
      .slice(0, room);
    return some.filter((one) => kept.includes(one));
  };
  const isRetold = ({ event }: Announcement) =>
    event.settlement !== undefined &&
    fresh.some((one) => one.event.type === event.type && one.event.settlement === event.settlement);
  const all = weightiest([...old.filter((one) => !isRetold(one)), ...fresh], mostShown);
  // However much is unread, the latest is seen.
  return all.some((one) => fresh.includes(one)) ? all : [...all.slice(1), ...weightiest(fresh, 1)];
}

function announce(events: readonly DatedEvent[]): void {
  const isAgainstRuler = ({ nations }: DatedEvent) => nations?.[1] === ruledNation.value?.id;
  const fresh = events
    .filter(({ mine, type, reason }) => mine && !routine.has(type) && reason !== "new orders")
    // A party has tidings of its own, so only a question is left to put.
    .filter(({ type }) => !moment.value?.led || type === "call_to_arms")
    .map((event) => ({ event, grave: turns.has(event.type) || (blows.has(event.type) && isAgainstRuler(event)) }));
  if (fresh.length === 0) return;
  if (fresh.some(({ event, grave }) => grave && event.type === "war_declared")) running.value = false;
  announcements.value = crowd(announcements.value, fresh);
}

let line: number | undefined;

effect(() => {
  const { update, cause } = latest.value ?? {};
  untracked(() => {
    if (update?.line !== line) announcements.value = [];
    line = update?.line;
    if (update && cause === "clock") announce(update.events.added);
    if (update?.moment.hour === update?.moment.lastHour)
      for (const told of announcements.value) if (update && isStale(told, update.moment)) dismiss(told);
  });
});
