// Replaying how the world was made.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Making } from "../worker/protocol";
import { provideLand } from "./kept-worlds";
import { latestOnly } from "./latest";
import { session } from "./library";
import { attempt } from "./notices";
import { withProgress } from "./progress";
import { mapSettled, tab } from "./view";
import { wishing, world } from "./world";

export interface Stage {
  name: string;
  first: number;
  count: number;
}

const recorded = signal<Making & { world: number }>();
export const steps = computed(() => (recorded.value?.world === world.value?.id ? recorded.value?.steps : undefined));
export const uneditedWorld = computed(() => steps.value && recorded.value?.unedited);
/** The last step that is shown. */
export const stepIndex = signal(0);
export const replaying = signal(false);
export const grownRegions = signal<{ count: number; regions: Uint16Array }>();

export const stages = computed(() => {
  const found: Stage[] = [];
  steps.value?.forEach(({ stage }, index) => {
    const last = found.at(-1);
    if (last?.name === stage) ++last.count;
    else found.push({ name: stage, first: index, count: 1 });
  });
  return found;
});

export const currentStage = computed(() => stages.value.filter(({ first }) => first <= stepIndex.value).at(-1));

export function showStep(index: number): void {
  stepIndex.value = Math.min(Math.max(index, 0), (steps.value?.length ?? 1) - 1);
}

export function toggleReplay(): void {
  if (!replaying.value && stepIndex.value + 1 === steps.value?.length) showStep(0);
  replaying.value = !replaying.value;
}

async function record(id: number): Promise<void> {
  await provideLand(world.peek()?.data.recipe ?? {});
  const making = await withProgress((report) => session.record(report));
  if (!making) return;
  batch(() => {
    recorded.value = { ...making, world: id };
    stepIndex.value = 0;
    replaying.value = true;
  });
}

effect(() => {
  if (tab.value !== "stages") replaying.value = false;
  // Recording would cancel a world that is still being made.
  else if (world.value && !steps.value && !wishing.value) attempt(record(world.value.id));
});

// Every stage takes a few seconds however many steps it has, and none moves on before the last is drawn.
effect(() => {
  const stage = currentStage.value;
  const index = stepIndex.value;
  if (!replaying.value || !mapSettled.value || !stage) return;
  const mostFrames = 40;
  const last = stage.first + stage.count - 1;
  const advance = () => {
    if (index + 1 === steps.value?.length) replaying.value = false;
    showStep(index === last ? index + 1 : Math.min(index + Math.ceil(stage.count / mostFrames), last));
  };
  const timer = setTimeout(advance, index === last ? 800 : Math.min(Math.max(2000 / stage.count, 50), 450));
  return () => clearTimeout(timer);
});

const fetchRegions = latestOnly(async (count: number) => {
  const of = world.value;
  const regions = await session.regionsAfter(count);
  if (of === world.value) grownRegions.value = { count, regions };
});

effect(() => {
  if (steps.value?.[stepIndex.value]?.kind === "growth") untracked(() => fetchRegions(stepIndex.value + 1));
  else grownRegions.value = undefined;
});
