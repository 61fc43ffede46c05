// What a player is told, and asked.
import { useEffect } from "preact/hooks";
import { goToHour, ruledNation } from "../../state/history";
import { type Announcement, announcements, dismiss, lookAt } from "../../state/news";
import { branchQuestion, command } from "../../state/orders";
import { type DatedEvent, hoursPerDay, type Moment } from "../../worker/protocol";
import { Message } from "../Message";

const slightNewsMilliseconds = 9000;

export const dayOf = (hour: number) => `day ${Math.floor(hour / hoursPerDay).toLocaleString("en")}`;

export function BranchQuestion({ now }: { now: Moment }) {
  const question = branchQuestion.value;
  if (!question) return null;
  const text = now.remembered
    ? `The save remembers who held what on ${dayOf(now.hour)}, but not its armies, so that day cannot be played.`
    : `You are looking at ${dayOf(now.hour)}, and this game has reached ${dayOf(now.lastHour)}. An order or an edit here starts a branch. The present line is kept among your worlds and games.`;
  return (
    <Message tone="asking" text={text} closeLabel="Cancel" close={() => (branchQuestion.value = undefined)}>
      {!now.remembered && (
        <button class="button" onClick={() => question.branch()}>
          Branch from here
        </button>
      )}
      <button class="button" onClick={() => goToHour(now.lastHour)}>
        Return to {dayOf(now.lastHour)}
      </button>
    </Message>
  );
}

/** Each stays for as long as the offer stands. */
export function PeaceOffers({ now }: { now: Moment }) {
  const nation = ruledNation.value?.id;
  if (nation === undefined || now.hour < now.lastHour) return null;
  return now.state.relations.map(({ nations, peace_offered_by: foe, peace_offer_until }) => {
    if (foe === null || foe === nation || !nations.includes(nation)) return null;
    const text = `${now.state.nations[foe]?.name ?? ""} offers peace, until ${dayOf(peace_offer_until * hoursPerDay)}. Each side keeps what it holds, and a clear loser pays.`;
    return (
      <Message key={foe} tone="asking" text={text}>
        <button class="button" onClick={() => command({ order: "offer_peace", nation, target_nation: foe })}>
          Accept
        </button>
        <button class="button" onClick={() => command({ order: "refuse_peace", nation, target_nation: foe })}>
          Refuse
        </button>
      </Message>
    );
  });
}

/** The enemy that an ally calls for help against, while the ruler is not yet at war with it. */
function foeInCall({ type, day, nations: [ally, called] = [null, null] }: DatedEvent, { state }: Moment) {
  const ruled = ruledNation.value;
  if (type !== "call_to_arms" || called !== ruled?.id) return undefined;
  return state.relations
    .filter(({ stance, since, nations }) => stance === "war" && since === day && nations.includes(ally ?? -1))
    .flatMap(({ nations }) => nations)
    .find((other) => other !== ally && !ruled.at_war_with.includes(other));
}

function Tidings({ told, now }: { told: Announcement; now: Moment }) {
  const { event, grave } = told;
  useEffect(() => {
    const timer = grave ? undefined : setTimeout(() => dismiss(told), slightNewsMilliseconds);
    return () => clearTimeout(timer);
  }, [told]);
  const foe = foeInCall(event, now);
  const join = () => {
    dismiss(told);
    command({ order: "declare_war", nation: ruledNation.value?.id, target_nation: foe });
  };
  const closeLabel = foe === undefined ? "Dismiss" : "Stay out";
  return (
    <Message tone={grave ? "grave" : "news"} text={event.text} closeLabel={closeLabel} close={() => dismiss(told)}>
      <button class="button" onClick={foe === undefined ? () => lookAt(event) : join}>
        {foe === undefined ? "Show" : "Join the war"}
      </button>
    </Message>
  );
}

export function News({ now }: { now: Moment }) {
  return announcements.value.map((told) => <Tidings key={told} told={told} now={now} />);
}
