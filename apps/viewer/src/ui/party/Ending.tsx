// The party is no more.
import { events } from "../../state/history";
import { attempt } from "../../state/notices";
import { founding, hourBack, playAgainFrom, startAgain } from "../../state/party/beginning";
import { lead, ledArmy } from "../../state/party/leading";
import { counted } from "../../state/words";
import type { Moment } from "../../worker/protocol";
import { dayOf } from "../play/News";
import { Curtain } from "./parts";

const daysBack = 7;

export function Ending({ now }: { now: Moment }) {
  const own = events.value.filter(({ army }) => army === ledArmy.value);
  const done = own.filter(({ type }) => type === "contract_completed").length;
  const won = own.filter(({ type, outcome }) => type === "party_fought" && outcome === "won").length;
  const name = founding.value?.commander_name ?? "";
  const days = counted(now.state.day - (founding.value?.day ?? 0), "day");
  const back = hourBack(daysBack);
  return (
    <Curtain class="ending" label="The end">
      <p class="kind">{now.season}</p>
      <h2 class="title">The tale of {name || "your warband"} is over</h2>
      <p>{own.at(-1)?.text}</p>
      <p class="hint">
        It lasted {days}, with {counted(done, "contract")} done and {counted(won, "battle")} won.
      </p>
      <div class="actions">
        {back !== undefined && (
          <button class="button strong" onClick={() => attempt(playAgainFrom(back))}>
            Go back to {dayOf(back)}
          </button>
        )}
        <button class="button" onClick={() => attempt(startAgain(name))}>
          Start again
        </button>
        <button class="button" onClick={() => attempt(lead())}>
          Watch the world go on
        </button>
      </div>
    </Curtain>
  );
}
