import { useEffect } from "preact/hooks";
import { takeTheLead } from "../../state/party/beginning";
import { forgetTidings, tidings } from "../../state/party/tidings";
import { type DatedEvent, type Moment, partyInBattle } from "../../worker/protocol";
import { Message } from "../Message";

const shownMilliseconds = 7000;
const gains = new Set(["contract_completed", "fief_granted", "rents_paid", "prisoners_ransomed", "nation_founded"]);
const losses = new Set(["contract_failed", "desertion", "food_gone", "fief_lost", "feud_started"]);

export const toneOf = ({ type }: { type: string }) => (gains.has(type) ? "glad" : losses.has(type) ? "grave" : "news");

function Tiding({ event }: { event: DatedEvent }) {
  useEffect(() => {
    const timer = setTimeout(() => forgetTidings(event), shownMilliseconds);
    return () => clearTimeout(timer);
  }, [event]);
  return <Message tone={toneOf(event)} text={event.text} close={() => forgetTidings(event)} />;
}

/** The latest first, since a phone shows only one. */
export const Tidings = () => [...tidings.value].reverse().map((event) => <Tiding key={event} event={event} />);

/** For one who watches History while the party is caught. */
export function WaitingBattle({ now }: { now: Moment }) {
  const army = partyInBattle(now.state);
  if (army === undefined || now.led) return null;
  return (
    <Message tone="asking" text="Your warband is in a battle, and the clock waits for it.">
      <button class="button" onClick={() => takeTheLead(army)}>
        Go to the battle
      </button>
    </Message>
  );
}
