import {
  currentStage,
  replaying,
  showStep,
  type Stage,
  stages,
  stepIndex,
  steps,
  toggleReplay,
  uneditedWorld,
} from "../state/making";
import { shownWorld } from "../state/shown";
import { counted, sentenceCase } from "../state/words";
import { Transport } from "./Transport";

const explanations: Record<string, string> = {
  elevation: "The land is raised, before there is any water.",
  water: "Sea and lakes take their share of the map.",
  pins: "Ground is made ready for the places that you pinned.",
  rivers: "Rain runs downhill, and gathers into rivers.",
  mountains: "The highest ground becomes impassable.",
  biomes: "Woods and other cover spread over the land.",
  ground: "Stray specks are tidied away.",
  capitals: "Each nation gets a seat, well apart from the others.",
  outflows: "Lakes that rivers feed spill over, and run on to the sea.",
  castles: "Castles are placed, each to hold a region.",
  villages: "Villages fill the country between them.",
  roads: "Roads are laid, one route at a time.",
  access: "Whatever is cut off gets a way out.",
  sites: "Your own sites are placed.",
  regions: "Regions grow from their seats until they meet.",
};

function pauseAt(index: number): void {
  replaying.value = false;
  showStep(index);
}

function captionOf(stage: Stage): string {
  const step = steps.value?.[stepIndex.value];
  const { settlements = [], routes = [], rivers = [] } = shownWorld.value?.data ?? {};
  const route = routes[step?.id ?? -1];
  const subject = {
    settlement: settlements[step?.id ?? -1]?.name,
    river: rivers[step?.id ?? -1]?.name,
    route: route && `${settlements[route.from]?.name ?? ""} to ${settlements[route.to]?.name ?? ""}`,
  }[step?.kind as string];
  const place =
    stage.count > 1 &&
    `${step?.kind === "growth" ? "turn " : ""}${stepIndex.value - stage.first + 1} of ${stage.count}`;
  return [place, subject].filter(Boolean).join(" · ");
}

export function StagesTransport() {
  const stage = currentStage.value;
  if (!stage || !steps.value) return null;
  return (
    <Transport
      title={sentenceCase(stage.name)}
      caption={captionOf(stage)}
      unit="step"
      playing={replaying.value}
      toggle={toggleReplay}
      min={0}
      max={steps.value.length - 1}
      value={stepIndex.value}
      go={pauseAt}
    />
  );
}

export function StagesPanel() {
  return (
    <>
      <p class="hint">How this world was made, step by step{uneditedWorld.value && ", before it was edited"}.</p>
      <ol class="stages">
        {stages.value.map((stage) => (
          <li key={stage.name} class={stage.first <= stepIndex.value ? "reached" : ""}>
            <button
              aria-current={stage === currentStage.value && "step"}
              onClick={() => pauseAt(stage.first + stage.count - 1)}
            >
              <strong>{sentenceCase(stage.name)}</strong>
              <span class="muted">{stage.count > 1 && counted(stage.count, "step")}</span>
              <small>{explanations[stage.name]}</small>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
