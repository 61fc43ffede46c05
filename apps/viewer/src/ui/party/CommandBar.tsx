// What the party is doing, the work in hand, and the clock.
import type { Contract } from "realmgen";
import { travelling } from "../../state/history";
import { enterTown, lookForWork, placeOf, sheet } from "../../state/party/leading";
import { signOf } from "../../state/party/party-scene";
import { hurrying, orderFor, pursue, toggleClock, waitsUntil } from "../../state/party/travel";
import { doingOf, titleOf } from "../../state/party/wording";
import { asSentence, counted } from "../../state/words";
import type { PartyView } from "../../worker/protocol";
import { Icon, IconButton } from "../Icon";
import { Sign, useQuote } from "./parts";
import type { PartyProps } from "./PartyScreen";
import { patronOf } from "./Standing";
import { littleFood } from "./StatusBar";

function adviceFor({ army, party }: PartyView): string | undefined {
  const move = matchMedia("(hover: hover)").matches ? "Click the map, or use WASD or the arrows," : "Tap the map";
  if (army.supplies <= littleFood) return "Food is running out. Any town sells it.";
  if (party.gold < party.wages) return "You cannot pay the next wages, and unpaid men desert.";
  if (party.contracts_completed === 0)
    return party.contracts.length === 0 ? `${move} to move.` : `${move} to move, or choose Go.`;
  if (party.captives.length > 0 || (party.prisoners > 0 && party.contracts_completed < 5))
    return "A castle or a capital will pay for your prisoners.";
  return party.contracts_completed === 1 ? "Towns with a scroll have work." : undefined;
}

/** With nothing more pressing, it tells what the next fief takes. */
function Advice(props: PartyProps) {
  const { capital, name = "" } = patronOf(props) ?? {};
  const quote = useQuote({ order: "ask_for_fief", settlement: capital ?? undefined });
  const aim = quote && (quote.objection ? asSentence(quote.objection) : `${name} has a fief for you. Ask in the hall.`);
  return <>{adviceFor(props.view) ?? (props.view.party.rank !== "ruler" && aim)}</>;
}

function Errand({ contract, index, day }: { contract: Contract; index: number; day: number }) {
  const left = contract.expires - day;
  return (
    <button class="errand" title={contract.text} disabled={!orderFor(contract)} onClick={() => pursue(contract)}>
      <Sign isTaken>{signOf(true, index)}</Sign>
      <span class="grow">
        {titleOf(contract)}
        <small class={left <= 3 ? "low" : ""}>
          {contract.pay} gold · {counted(left, "day")} left
        </small>
      </span>
      <strong>Go</strong>
    </button>
  );
}

export function CommandBar({ view, now }: PartyProps) {
  const town = placeOf(view.town);
  const isOn = travelling.value;
  const doing = isOn && waitsUntil.value !== undefined ? "Waiting" : doingOf(view.army);
  const clock = isOn ? "Stop" : doing ? "Go on" : "Wait a day";
  return (
    <div class="card commands" role="group" aria-label="Commands">
      <div class="errands">
        {view.party.contracts.map((contract, index) => (
          <Errand key={contract.id} {...{ contract, index }} day={now.state.day} />
        ))}
      </div>
      <div class="clock">
        <button class={`button ${doing && !isOn ? "strong" : ""}`} title={`${clock} (Space)`} onClick={toggleClock}>
          <Icon name={isOn ? "pause" : doing ? "play" : "clock"} /> {clock}
        </button>
        <IconButton
          icon="haste"
          label="Faster"
          aria-pressed={hurrying.value}
          onClick={() => (hurrying.value = !hurrying.value)}
        />
        <p class={`grow ${doing ? "" : "muted"}`}>
          {doing ?? (isOn ? "On the march" : <Advice view={view} now={now} />)}
        </p>
        {!town && !isOn && view.party.contracts.length === 0 && (
          <button class="button" onClick={lookForWork}>
            Find work
          </button>
        )}
        {town && sheet.value?.kind !== "town" && (
          <button class="button" title="Enter (E)" onClick={enterTown}>
            <Icon name="gate" /> Enter {town.name}
          </button>
        )}
      </div>
    </div>
  );
}
