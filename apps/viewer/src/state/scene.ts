// Gathers the state into what the map draws.
import { computed } from "@preact/signals";
import type { Army, Point } from "realmgen";
import type { PartyScene, Politics, Scene, War } from "../map/scene";
import { hoursPerDay, type Moment, type WorldView } from "../worker/protocol";
import { previewedRegions } from "./editing";
import { daysPerSecond, events, isPlayed, moment, running } from "./history";
import { grownRegions, stepIndex, steps } from "./making";
import { missionText } from "./missions";
import { partyScene } from "./party/party-scene";
import { shownWorld, source } from "./shown";
import { tool } from "./tools";
import { layers, lifted, selection, tab } from "./view";

const firstPolitics = computed<Politics>(() => ({
  nations: shownWorld.value?.data.nations ?? [],
  owners: shownWorld.value?.data.settlements.map(({ nation }) => nation) ?? [],
  nationLabels: shownWorld.value?.labels.filter(({ kind }) => kind === "nation") ?? [],
}));

let lastPolitics: Politics = { nations: [], owners: [], nationLabels: [] };
let lastLand: WorldView | undefined;

function politicsAt({ state, owners, nationLabels }: Moment): Politics {
  const nations = state.nations.map(({ name, color, nomadic, capital }) => ({ name, color, nomadic, capital }));
  const same =
    lastLand === shownWorld.value &&
    owners.length === lastPolitics.owners.length &&
    owners.every((owner, id) => owner === lastPolitics.owners[id]) &&
    JSON.stringify(nations) === JSON.stringify(lastPolitics.nations);
  if (!same) [lastPolitics, lastLand] = [{ nations, owners, nationLabels }, shownWorld.value];
  return lastPolitics;
}

/** It stays the same object until something changes hands, which spares the map much work. */
export const politics = computed(() => (moment.value ? politicsAt(moment.value) : firstPolitics.value));

let lastLiveries = { text: "", count: 0 };

/** Counts the changes to what the tile art shows of politics. An edit of the land alone is none. */
const liveries = computed(() => {
  const { nations, owners } = politics.value;
  const text = [nations.map(({ color, nomadic, capital }) => [color, nomadic, capital]), Array.from(owners)].join();
  if (text !== lastLiveries.text) lastLiveries = { text, count: lastLiveries.count + 1 };
  return lastLiveries.count;
});

function warAt(now: Moment, { data }: WorldView): War {
  const { state, hour, besieged } = now;
  const fadeHours = hoursPerDay * (running.value ? Math.min(Math.max(daysPerSecond.value * 0.9, 2), 60) : 4);
  const clashes: War["clashes"] = [];
  for (let index = events.value.length - 1; index >= 0; --index) {
    const event = events.value[index];
    if (!event || event.hour <= hour - fadeHours) break;
    if (event.hour <= hour && ["battle", "ambush", "village_raided"].includes(event.type)) {
      clashes.push({ event, age: (hour - event.hour) / fadeHours });
    }
  }
  const plan = (army: Army) => ({ route: now.routes.get(army.id) ?? [], goal: missionText(army, now, data) });
  const played = new Map(state.armies.filter(isPlayed).map((army) => [army.id, plan(army)]));
  return { hour, armies: state.armies, blazons: now.blazons, trade: now.trade, besieged, clashes, played };
}

function pointers({ data }: WorldView): Partial<Scene> {
  const chosen = selection.value;
  const mark = (at?: Point) => ({ mark: at && { x: at.x, y: at.y } });
  switch (chosen?.kind) {
    case "tile":
      return mark(chosen.at);
    case "settlement":
      return mark(data.settlements[chosen.id]);
    case "site":
      return mark(data.sites[chosen.id]);
    case "nation":
      return { chosenNation: chosen.id };
    case "army":
      return { chosenArmy: chosen.id };
    case "tract":
      return chosen.outline ? { outline: chosen.outline.strokes } : { trail: data.rivers[chosen.id]?.path };
    case "route":
      return { trail: chosen.path.tiles };
    default:
      return {};
  }
}

/** The world as far as it has been made. */
function partlyMade(whole: Scene): Scene {
  const done = steps.value?.slice(0, stepIndex.value + 1) ?? [];
  const step = done.at(-1);
  if (!step || done.length === steps.value?.length) return { ...whole, wash: 0.3 };
  const { settlements, routes, rivers } = whole.world.data;
  const placed = settlements.slice(0, done.filter(({ kind }) => kind === "settlement").length);
  const redrawing = done.map(({ kind }) => kind !== "settlement" && kind !== "growth").lastIndexOf(true);
  return {
    ...whole,
    subject: { ...whole.subject, steps: redrawing + 1 },
    layers: withoutTileArt.value,
    regions: step.kind === "growth" ? grownRegions.value?.regions : undefined,
    lagging: step.kind === "growth" && grownRegions.value?.count !== done.length,
    wash: 0.42,
    settlements: placed,
    sites: [],
    named: false,
    mark: whole.mark ?? (step.kind === "settlement" ? placed.at(-1) : undefined),
    trail: whole.trail ?? (step.kind === "route" ? routes : step.kind === "river" ? rivers : [])[step.id]?.path,
  };
}

function asPartyKnowsIt(whole: Scene, party: PartyScene): Scene {
  const { settlements, war } = whole;
  const isExplored = (id: number) => settlements[id] && party.fog.isExplored(settlements[id]);
  const rumored = war && { ...war, armies: [], trade: [], clashes: [], besieged: war.besieged.filter(isExplored) };
  return { ...whole, layers: partyLayers, party, war: rumored && { ...rumored, played: new Map() } };
}

/** Tile art would show towns that are not there yet, or under their later flags. */
const withoutTileArt = computed(() => ({ ...layers.value, tiles: false }));

/** The game has no switches, so it shows all but the regions' lines. */
const partyLayers = { ...layers.peek(), regions: false };

export const scene = computed<Scene | undefined>(() => {
  const view = shownWorld.value;
  if (!view) return undefined;
  const now = moment.value;
  const { roads, rivers, settlements } = now?.led ? partyLayers : layers.value;
  const { origin, lineage } = view;
  const previewed = previewedRegions.value;
  const whole: Scene = {
    world: view,
    politics: politics.value,
    subject: { origin, lineage, source: source.value, roads, rivers, settlements, liveries: liveries.value },
    layers: (now?.remembered ? withoutTileArt : layers).value,
    regions: (previewed?.of === view ? previewed : view).regions,
    wash: now || tool.value === "claim" ? 0.16 : 0.05,
    settlements: view.data.settlements,
    sites: view.data.sites,
    named: true,
    war: now && warAt(now, view),
    lifted: lifted.value,
    ...pointers(view),
  };
  const party = now && partyScene(now);
  if (party) return asPartyKnowsIt(whole, party);
  return tab.value === "stages" ? partlyMade(whole) : whole;
});
