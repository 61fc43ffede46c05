// A battle of the party's: both sides on their field, the choice, and how it went.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../../map/camera";
import { strengthOf } from "../../map/forces";
import { Melee, type Script } from "../../map/melee";
import { session } from "../../state/library";
import { messageOf } from "../../state/notices";
import { type Choice, choose, type Fight, fight as current, type Force, type Outcome } from "../../state/party/fight";
import { partyView } from "../../state/party/leading";
import { inMen, rosterText } from "../../state/party/wording";
import { asSentence } from "../../state/words";
import { useAnswer } from "../parts";
import { Curtain, Deal } from "./parts";
import { toneOf } from "./Tidings";

const cellsOfField = 32;
const milliseconds: Record<Choice, number> = { resolve_battle: 4200, flee: 1500, pay_off: 1200 };

function headline({ battle, attacks }: Fight, outcome?: Outcome): string {
  if (outcome?.choice === "resolve_battle") return outcome.won ? "Victory" : "Defeat";
  if (outcome) return outcome.choice === "flee" ? "You got away" : "They take your gold, and go";
  if (battle.kind === "ambush") return attacks ? "You spring the trap" : "Ambush!";
  if (battle.kind === "assault") return attacks ? "You storm the walls" : "They storm the walls";
  return attacks ? "You attack" : "You are attacked";
}

function scriptOf({ own, foe }: Fight, { choice, won, left }: Outcome): Script {
  // Of a side that is no more, some have only run away.
  const lost = (force: Force, men: number) => (men === 0 ? 0.6 : Math.max(1 - men / strengthOf(force), 0));
  const isFought = choice === "resolve_battle";
  return {
    isFought,
    leaves: choice === "pay_off" || (isFought && won) ? "foe" : "own",
    // A garrison's losses are told only in words.
    losses: { own: lost(own, left.own), foe: left.foe === undefined ? (won ? 0.8 : 0.2) : lost(foe, left.foe) },
  };
}

function Ranks({ force, left }: { force: Force; left?: number }) {
  const men = strengthOf(force);
  return (
    <div class="force" style={{ borderColor: force.color }}>
      <strong>{force.name}</strong>
      <span class="men">
        {left === 0 ? "Destroyed" : left === undefined || left === men ? inMen(men) : `${left} of ${men} left`}
      </span>
      <small>{rosterText(force.roster)}</small>
    </div>
  );
}

function Choices({ fight, refuse }: { fight: Fight; refuse: (error: unknown) => void }) {
  const { battle, attacks, foe } = fight;
  const chance = attacks ? battle.chance : 100 - battle.chance;
  const rearguard = partyView.value?.known.find(({ army }) => army === foe.armies[0])?.encounter?.rearguard;
  const give = (choice: Choice) => () => void choose(choice).catch(refuse);
  return (
    <div class="actions">
      <button class={`button ${chance >= 50 ? "strong" : ""}`} onClick={give("resolve_battle")}>
        Fight <span class="price">{chance}% to win</span>
      </button>
      {!attacks && (
        <Deal explains order={{ order: "pay_off" }} give={give("pay_off")}>
          Pay them off
        </Deal>
      )}
      <Deal explains order={{ order: "flee" }} give={give("flee")}>
        {rearguard ? `Flee, and lose ${inMen(rearguard)}` : "Flee"}
      </Deal>
    </div>
  );
}

export function BattleScreen({ fight }: { fight: Fight }) {
  const { battle, attacks, own, foe } = fight;
  const outcome = fight.outcome === "awaited" ? undefined : fight.outcome;
  const canvas = useRef<HTMLCanvasElement>(null);
  const onward = useRef<HTMLButtonElement>(null);
  const isShown = useSignal(false);
  const refusal = useSignal<string>();
  const melee = useAnswer(async () => {
    const art = await session.fieldArt(cellsOfField);
    return canvas.current && new Melee(canvas.current, art, { own, foe, attacks });
  }, []);
  useEffect(() => {
    if (!outcome) return;
    onward.current?.focus();
    const script = scriptOf(fight, outcome);
    const start = performance.now();
    let frame = requestAnimationFrame(function show() {
      const isAtOnce = isShown.value || prefersStillness();
      const part = isAtOnce ? 1 : Math.min((performance.now() - start) / milliseconds[outcome.choice], 1);
      melee?.draw(script, part);
      if (part < 1) frame = requestAnimationFrame(show);
      else isShown.value = true;
    });
    return () => cancelAnimationFrame(frame);
  }, [outcome, melee]);
  const ended = isShown.value ? outcome : undefined;
  const chance = attacks ? battle.chance : 100 - battle.chance;
  return (
    <Curtain class="battle" label="Battle">
      {/* A key that was meant for the map must not make the choice. */}
      <h2 class="title" tabIndex={-1} autofocus>
        {headline(fight, ended)}
      </h2>
      <div class="forces">
        <Ranks force={own} left={ended?.left.own} />
        <Ranks force={foe} left={ended?.left.foe} />
      </div>
      <div
        class="balance"
        style={{ background: `linear-gradient(to right, ${own.color} ${chance}%, ${foe.color} 0)` }}
      />
      <canvas ref={canvas} role="img" aria-label="The battlefield" />
      {refusal.value && <p class="problem">{refusal.value}</p>}
      <ul class="story" aria-live="polite">
        {ended?.events.map(
          (event, index) =>
            !event.type.startsWith("mission_") && (
              <li key={index} class={toneOf(event)}>
                {event.text}
              </li>
            ),
        )}
      </ul>
      {outcome ? (
        <div class="actions">
          <button
            ref={onward}
            class={`button ${ended ? "strong" : ""}`}
            onClick={() => (ended ? (current.value = undefined) : (isShown.value = true))}
          >
            {ended ? "Continue" : "Skip"}
          </button>
        </div>
      ) : (
        <Choices fight={fight} refuse={(error) => (refusal.value = asSentence(messageOf(error)))} />
      )}
    </Curtain>
  );
}
