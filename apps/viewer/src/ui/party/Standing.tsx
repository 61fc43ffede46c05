// How the powers see the party, and the next step up. What that step lacks is in the library's refusal.
import type { Rank } from "realmgen";
import { session } from "../../state/library";
import { placeOf } from "../../state/party/leading";
import { undertake } from "../../state/party/travel";
import { rankNames, signed } from "../../state/party/wording";
import { asSentence } from "../../state/words";
import { Swatch, useAnswer } from "../parts";
import { Deal, useQuote } from "./parts";
import type { PartyProps } from "./PartyScreen";

function GoTo({ settlement }: { settlement: number }) {
  return (
    <button class="button" onClick={() => undertake({ order: "march", settlement })}>
      Go to {placeOf(settlement)?.name}
    </button>
  );
}

function FiefStep({ capital, text }: { capital: number; text: string }) {
  const objection = useQuote({ order: "ask_for_fief", settlement: capital })?.objection;
  return (
    <>
      <p>{text}</p>
      {objection && <p class="hint">{asSentence(objection)}</p>}
      <div class="actions">
        <GoTo settlement={capital} />
      </div>
    </>
  );
}

/** The nation that it serves, or else the one that thinks best of it. */
export function patronOf({ view: { army, party }, now }: PartyProps) {
  const living = now.state.nations.filter(({ alive }) => alive);
  const [friend] = living.sort((a, b) => (party.nation_standings[b.id] ?? 0) - (party.nation_standings[a.id] ?? 0));
  return now.state.nations[army.nation ?? -1] ?? friend;
}

function NextStep(props: PartyProps) {
  const { party } = props.view;
  const patron = patronOf(props);
  const fief = placeOf(party.fief);
  if (party.rank === "ruler") return <p>You rule a realm of your own. Its affairs are on the Realm page.</p>;
  if (fief && fief.kind !== "village")
    return (
      <>
        <p>You hold {fief.name}. From there you can break away, which means war.</p>
        <div class="actions">
          <GoTo settlement={fief.id} />
          <Deal explains order={{ order: "found_nation" }}>
            Found your own realm
          </Deal>
        </div>
      </>
    );
  if (typeof patron?.capital !== "number") return null;
  const text = fief
    ? `You hold ${fief.name}, and have its rents. Next, ask ${patron.name} for a castle.`
    : `Work for ${patron.name} and grow strong. Then ask for a fief at its capital.`;
  return <FiefStep capital={patron.capital} text={text} />;
}

function Regard({ name, color, points }: { name?: string; color: string; points: number }) {
  const bar = { left: `${50 + Math.min(points, 0) / 2}%`, width: `${Math.abs(points) / 2}%` };
  return (
    <li>
      <Swatch color={color} />
      <span class="grow">{name}</span>
      <span class={`regard ${points < 0 ? "low" : ""}`}>
        <span style={bar} />
      </span>
      <span class="figure">{signed(points)}</span>
    </li>
  );
}

export function Standing({ view, now }: PartyProps) {
  const { rank, nation_standings, lord_standings: lords } = view.party;
  const { nations } = now.state;
  const people = useAnswer(() => Promise.all(lords.map(({ lord }) => session.person(lord))), [now]);
  return (
    <>
      <ol class="ladder">
        {(Object.keys(rankNames) as Rank[]).map((rung) => (
          <li key={rung} aria-current={rung === rank}>
            {rankNames[rung]}
          </li>
        ))}
      </ol>
      <NextStep view={view} now={now} />
      <h4>Nations</h4>
      <ul class="rows">
        {nations.map(
          ({ id, alive, name, color }) =>
            alive && <Regard key={id} {...{ name, color }} points={nation_standings[id] ?? 0} />,
        )}
      </ul>
      {lords.length > 0 && <h4>Lords</h4>}
      <ul class="rows">
        {lords.map(({ lord, points }, index) => {
          const { name, nation } = people?.[index]?.person ?? {};
          return <Regard key={lord} name={name} color={nations[nation ?? -1]?.color ?? ""} points={points} />;
        })}
      </ul>
    </>
  );
}
