// The tools of the Edit view, their options, and the edit that each makes of a click or a stroke.
import { computed, effect, signal } from "@preact/signals";
import type { Edit, Pair, Point, Settlement, Site } from "realmgen";
import type { Hit } from "../map/overlay";
import { isSettlement } from "../map/scene";
import { noRegion } from "../worker/protocol";
import { makeEdit } from "./editing";
import { moment } from "./history";
import { extendLine, finishLine } from "./lines";
import { complain } from "./notices";
import { shownWorld } from "./shown";
import { startPicking, tab } from "./view";

/** By group, each with its name and what to do with it. */
export const toolGroups = {
  Land: {
    paint: ["Paint", "Drag to paint."],
    raise: ["Raise", "Drag to raise land."],
    lower: ["Lower", "Drag to lower land."],
    smooth: ["Smooth", "Drag to level land."],
    claim: ["Border", "Drag out of a region."],
  },
  Places: {
    select: ["Select", "Click anything to change it."],
    found: ["Found", "Click where it is to stand."],
    nation: ["Nation", "Click a castle, or a capital's spot."],
    move: ["Move", "Drag a settlement or a site."],
    raze: ["Raze", "Click a castle or a village."],
  },
  "Rivers and roads": {
    river: ["River", "Click its source, then any bends."],
    dry: ["Dry up", "Click a river to remove it."],
    road: ["Road", "Click its start, then each point."],
    cut: ["Cut road", "Click a road, a bridge or a ferry."],
  },
} as const;

const allTools = { ...toolGroups.Land, ...toolGroups.Places, ...toolGroups["Rivers and roads"] };
export type Tool = keyof typeof allTools;
export const describeTool = (tool: Tool) => ({ name: allTools[tool][0], hint: allTools[tool][1] });

export const chosenTool = signal<Tool>("select");
export const tool = computed(() => (tab.value === "edit" ? chosenTool.value : "select"));
export const isBrush = computed(() => tool.value in toolGroups.Land);

export interface ToolOptions {
  radius: number;
  terrain: string;
  /** Of raising and lowering, in the units of the elevation layer. */
  strength: number;
  /** With none, the one in which the stroke begins. */
  region?: number;
  founds: "village" | "castle" | "site";
  siteKind: string;
  /** With none, the one that holds the land. */
  nation?: number;
  /** Of the next thing that is made. */
  name: string;
  road: "highway" | "trail";
}

export const options = signal<ToolOptions>({
  radius: 5,
  terrain: "forest",
  strength: 5000,
  founds: "village",
  siteKind: "dungeon",
  name: "",
  road: "highway",
});
export const setOptions = (some: Partial<ToolOptions>) => void (options.value = { ...options.peek(), ...some });

export const largestRadius = computed(() => {
  const { width = 0, height = 0 } = shownWorld.value?.data ?? {};
  return Math.min(Math.ceil(Math.max(width, height) / 6), 256);
});

export function resizeBrush(direction: 1 | -1): void {
  const { radius } = options.value;
  setOptions({ radius: Math.min(Math.max(radius + direction * Math.ceil((radius + 1) / 8), 0), largestRadius.value) });
}

export const pairOf = ({ x, y }: Point): Pair => [x, y];
export const namingOf = (place: Settlement | Site) =>
  isSettlement(place) ? { settlement: place.id } : { site: place.id };

/** All of the chosen brush's edit but its place. */
export function brushFrom({ x, y }: Point): Edit | undefined {
  const { radius, terrain, strength, region } = options.value;
  const view = shownWorld.value;
  switch (tool.value) {
    case "paint":
      return { edit: "paint", terrain, radius };
    case "raise":
    case "lower":
      return { edit: "raise", by: tool.value === "raise" ? strength : -strength, radius };
    case "smooth":
      return { edit: "smooth", radius };
    case "claim": {
      const claimant = region ?? view?.regions[y * view.data.width + x];
      return claimant === noRegion ? undefined : { edit: "claim", region: claimant, radius };
    }
    default:
      return undefined;
  }
}

/** A name serves once, since no two things may share it. */
const forgetName = () => setOptions({ name: "" });

const makeNamed = (edit: Edit) => makeEdit({ ...edit, name: options.value.name || undefined }, forgetName);

function roadThrough([from, ...rest]: Pair[], kind: string): Edit {
  return { edit: "road", from, via: rest.slice(0, -1), to: rest.at(-1), kind };
}

function extendRiver(at: Pair): void {
  const name = options.value.name || undefined;
  extendLine(at, 1, ([from, ...via]) => ({ edit: "river", from, via, name }), forgetName);
}

export const moveTo = (place: Settlement | Site, at: Point) =>
  makeEdit({ edit: "move", ...namingOf(place), at: pairOf(at) });

export function pickNewPlace(place: Settlement | Site): void {
  startPicking({ prompt: `Pick a new place for ${place.name}`, take: (at) => moveTo(place, at) });
}

/** A click, a tap or Enter with any tool but Select. */
export function applyTool(tile: Point, { settlement, site }: Hit): void {
  const { founds, siteKind, nation, road } = options.value;
  const at = pairOf(tile);
  const place = settlement ?? site;
  switch (tool.value) {
    case "found":
      return makeNamed(
        founds === "site" ? { edit: "found", kind: siteKind, at } : { edit: "found", kind: founds, at, nation },
      );
    case "nation":
      return makeNamed({ edit: "found_nation", ...(settlement ? { settlement: settlement.id } : { at }) });
    case "move":
      return place ? pickNewPlace(place) : complain("there is no settlement or site there to move");
    case "raze":
      return settlement
        ? makeEdit({ edit: "raze", settlement: settlement.id })
        : complain("there is no settlement there to raze");
    case "river":
      return extendRiver(at);
    case "road":
      return extendLine(pairOf(place ?? tile), 2, (points) => roadThrough(points, road));
    case "dry":
      return makeEdit({ edit: "remove_river", at });
    case "cut":
      return makeEdit({ edit: "cut_road", at });
    default: {
      const brush = brushFrom(tile);
      return brush ? makeEdit({ ...brush, at }) : complain("begin on the land of the region that is to grow");
    }
  }
}

tool.subscribe(finishLine);

// Ids and terrain types belong to one world, and undo can take the latest away.
effect(() => {
  const data = shownWorld.value?.data;
  const { terrain, region, nation, radius } = options.peek();
  if (!data) return;
  setOptions({
    terrain: data.terrain_types.some(({ name }) => name === terrain) ? terrain : "forest",
    region: data.regions[region ?? -1]?.id,
    nation: nation !== undefined && nation < (moment.peek()?.state ?? data).nations.length ? nation : undefined,
    radius: Math.min(radius, largestRadius.value),
  });
});
