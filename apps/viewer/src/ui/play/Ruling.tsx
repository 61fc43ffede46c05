// The desk of one who rules: means, armies and neighbours.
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

export const Means = ({ ruled }: { ruled: Realm }) => <Facts rows={meansOf(ruled)} />;

export function Ruling({ now, ruled }: { now: Moment; ruled: Realm }) {
  const seats = shownWorld.value?.data.settlements.filter(
    (place) => isSeat(place) && now.owners[place.id] === ruled.id,
  );
  return (
    <>
      <h3>Raise an army</h3>
      <RaiseArmy key={ruled.id} realm={ruled} seats={seats ?? []} />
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
    </>
  );
}
