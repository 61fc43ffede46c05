// The desk of one who rules: means, armies and neighbours.
import { useSignal } from "@preact/signals";
import type { Realm, Relation } from "realmgen";
import { isSeat } from "../../map/scene";
import { shownWorld } from "../../state/shown";
import { hoursPerDay, type Moment } from "../../worker/protocol";
import { Facts, NationLink } from "../parts";
import { dayOf } from "./News";
import { OrderButton } from "./OrderButton";
import { RaiseArmy } from "./RaiseArmy";

const gold = (amount: number) => `${amount.toLocaleString("en")} gold`;

export const meansOf = (realm: Realm) => ({
  Treasury: gold(realm.treasury),
  Income: `${gold(realm.income)} a month, before wages`,
  Troops: realm.troops.toLocaleString("en"),
});

const relationOf = ({ state }: Moment, one: number, other: number) =>
  state.relations.find(({ nations }) => nations.includes(one) && nations.includes(other));

const seatsOf = (nation: number, { owners }: Moment) =>
  shownWorld.value?.data.settlements.filter((place) => isSeat(place) && owners[place.id] === nation) ?? [];

function stanceText(relation: Relation | undefined): string {
  if (!relation) return "at peace";
  if (relation.stance === "peace") return `truce until ${dayOf(relation.truce_until * hoursPerDay)}`;
  return relation.stance === "war" ? "at war" : "allied";
}

export function DiplomacyButton({ now, ruled, other }: { now: Moment; ruled: Realm; other: Realm }) {
  const relation = relationOf(now, ruled.id, other.id);
  const parties = { nation: ruled.id, target_nation: other.id };
  if (relation?.stance !== "war")
    return <OrderButton order={{ order: "declare_war", ...parties }}>Declare war</OrderButton>;
  return (
    <OrderButton order={{ order: "offer_peace", ...parties }}>
      {relation.peace_offered_by === other.id ? "Accept peace" : "Offer peace"}
    </OrderButton>
  );
}

/** Peace on terms with an enemy, or an alliance with anyone else. */
function Treaty({ now, ruled }: { now: Moment; ruled: Realm }) {
  const others = now.state.nations.filter(
    ({ id, alive }) => alive && id !== ruled.id && !ruled.allied_with.includes(id),
  );
  const [picked, amount, seat] = [useSignal<number>(), useSignal(0), useSignal<number>()];
  const other = others.find(({ id }) => id === picked.value) ?? others[0];
  if (!other) return null;
  const isFoe = ruled.at_war_with.includes(other.id);
  const seats = [other, ruled].flatMap(({ id }) => seatsOf(id, now));
  const settlement = isFoe ? seats.find(({ id }) => id === seat.value)?.id : undefined;
  const offer = { nation: ruled.id, target_nation: other.id, gold: amount.value, settlement };
  return (
    <div class="treaty" role="group" aria-label="Treaty">
      <label>
        With
        <select value={other.id} onChange={(event) => (picked.value = Number(event.currentTarget.value))}>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <label title={isFoe ? "Below 0, you pay" : undefined}>
        {isFoe ? "Gold that they pay" : "Gift of gold"}
        <input
          type="number"
          step={100}
          defaultValue={0}
          onInput={(event) => (amount.value = Math.round(event.currentTarget.valueAsNumber) || 0)}
        />
      </label>
      {isFoe && (
        <select
          aria-label="Seat that changes hands"
          onChange={(event) => (seat.value = Number(event.currentTarget.value))}
        >
          <option value={-1}>No seat changes hands</option>
          {seats.map(({ id, name }) => (
            <option key={id} value={id} selected={id === settlement}>
              {now.owners[id] === ruled.id ? "You give" : "They give"} {name}
            </option>
          ))}
        </select>
      )}
      <div class="actions">
        <OrderButton order={{ order: isFoe ? "offer_terms" : "offer_alliance", ...offer }}>
          {isFoe ? "Offer these terms" : "Offer an alliance"}
        </OrderButton>
      </div>
    </div>
  );
}

export const Means = ({ ruled }: { ruled: Realm }) => <Facts rows={meansOf(ruled)} />;

export function Ruling({ now, ruled }: { now: Moment; ruled: Realm }) {
  return (
    <>
      <h3>Raise an army</h3>
      <RaiseArmy key={ruled.id} realm={ruled} seats={seatsOf(ruled.id, now)} />
      <h3>Diplomacy</h3>
      <ul class="diplomacy">
        {now.state.nations
          .filter(({ id, alive }) => alive && id !== ruled.id)
          .map((other) => (
            <li key={other.id} aria-label={other.name}>
              <span class="grow">
                <NationLink id={other.id} />
                <small>{stanceText(relationOf(now, ruled.id, other.id))}</small>
              </span>
              <DiplomacyButton {...{ now, ruled, other }} />
            </li>
          ))}
      </ul>
      <h3>Treaties</h3>
      <Treaty now={now} ruled={ruled} />
    </>
  );
}
