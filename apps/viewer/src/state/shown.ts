// Which form of the world the map and the cards show.
import { computed } from "@preact/signals";
import type { Source } from "../worker/protocol";
import { gameLand, moment } from "./history";
import { uneditedWorld } from "./making";
import { tab } from "./view";
import { world } from "./world";

export const source = computed<Source>(() => {
  if (moment.value) return "game";
  return tab.value === "stages" && uneditedWorld.value ? "making" : "world";
});

export const shownWorld = computed(
  () => ({ game: gameLand, making: uneditedWorld, world })[source.value].value ?? world.value,
);
