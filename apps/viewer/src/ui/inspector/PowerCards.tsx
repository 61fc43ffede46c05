// Nations and armies.
import type { Army, Realm, WorldData } from "realmgen";
import { holdingsOf } from "../../map/scene";
import { goods, isPlayed, moment, ruledNation } from "../../state/history";
import { session } from "../../state/library";
import { describeMission } from "../../state/missions";
import { command, rule } from "../../state/orders";
import { politics } from "../../state/scene";
import { counted, sentenceCase } from "../../state/words";
import { hoursPerDay, type Moment } from "../../worker/protocol";
import { Facts, NationLink, useAnswer } from "../parts";
import { dayOf } from "../play/News";
import { beat, OrderButton } from "../play/OrderButton";
import { DiplomacyButton, meansOf } from "../play/Ruling";
import { ArmyList, NationChoice } from "../play/TakePart";
import { Action, Card, PlaceActions } from "./Card";
import { NationColor, Notes, renaming } from "./Editing";
import { PersonLink } from "./People";
import { describeTroops, useHolding } from "./PlaceCards";
import { PlaceLink } from "./PlaceLink";
import { Story } from "./Story";

const linksTo = (ids: number[] = []) => ids.length > 0 && ids.map((id) => <NationLink key={id} id={id} />);

function Diplomacy({ realm, now }: { realm: Realm; now: Moment }) {
  const ruled = ruledNation.value;
  if (ruled?.id === realm.id)
    return <Action run={() => command({ order: "release_control", nation: realm.id })}>Step down</Action>;
  return (
    <>
      {ruled && <DiplomacyButton now={now} ruled={ruled} other={realm} />}
      <Action run={() => rule(realm.id)}>Rule this nation</Action>
    </>
  );
}

export function NationCard({ data, id }: { data: WorldData; id: number }) {
  const nation = politics.value.nations[id];
  if (!nation) return null;
  const now = moment.value;
  const state = now?.state;
  const realm = state?.nations[id];
  const own = holdingsOf(id, data.settlements, politics.value);
  const villages = own.filter(({ kind }) => kind === "village").length;
  const capital = data.settlements[nation.capital ?? -1];
  if (realm && !realm.alive)
    return (
      <Card kind="Fallen nation" name={nation.name}>
        <Story key={id} of="nation" id={id} />
      </Card>
    );
  return (
    <Card kind={nation.nomadic ? "Nomadic nation" : "Nation"} name={nation.name} rename={renaming({ nation: id })}>
      <Facts
        rows={{
          Ruler: realm?.ruler ? <PersonLink id={realm.ruler.commander} title={realm.ruler.title} /> : undefined,
          Heir: typeof realm?.ruler?.heir === "number" && <PersonLink id={realm.ruler.heir} />,
          Capital: capital && <PlaceLink place={capital} />,
          Holds: `${counted(own.length - villages, "seat")}, ${counted(villages, "village")}`,
          Culture: sentenceCase(data.nations[id]?.culture ?? ""),
          ...(realm && meansOf(realm)),
          ...(now?.remembered && { Income: undefined }),
          Tolls: realm && !now?.remembered && realm.tolls > 0 && `${realm.tolls.toLocaleString("en")} gold last month`,
          [realm?.vassal ? "Vassal of" : "Tribute to"]: typeof realm?.overlord === "number" && (
            <NationLink id={realm.overlord} />
          ),
          "At war with": linksTo(realm?.at_war_with),
          Allies: linksTo(realm?.allied_with),
        }}
      />
      <NationColor nation={id} color={nation.color} />
      <Notes of={{ nation: id }} properties={(realm ?? data.nations[id])?.properties} />
      {state && <ArmyList armies={state.armies.filter((army) => army.nation === id)} />}
      <div class="actions">{realm && now && <Diplomacy realm={realm} now={now} />}</div>
      <Story key={id} of="nation" id={id} />
    </Card>
  );
}

function describeOdds(odds: number): string {
  const ratio = odds < 100 ? `1 to ${(100 / Math.max(odds, 1)).toFixed(1)}` : `${(odds / 100).toFixed(1)} to 1`;
  return `${ratio} ${odds < 100 ? "against you" : "for you"}. The walls weaken as the siege goes on`;
}

function ArmyOrders({ army }: { army: Army }) {
  const order = (kind: "assault" | "regroup" | "leave_nation") => ({ order: kind, army: army.id });
  return (
    <>
      {army.mission === "besiege" && <OrderButton order={order("assault")}>Storm the walls</OrderButton>}
      <OrderButton order={order("regroup")}>Regroup</OrderButton>
      {army.controlled && army.nation !== null && (
        <OrderButton order={order("leave_nation")}>Leave its service</OrderButton>
      )}
      {army.nation === null && (
        <NationChoice verb="Serve" take={(nation) => command({ order: "join_nation", army: army.id, nation })} />
      )}
    </>
  );
}

export function ArmyCard({ data, id }: { data: WorldData; id: number }) {
  const now = moment.value;
  const army = now?.state.armies.find((candidate) => candidate.id === id);
  const walls = useHolding(army?.mission === "besiege" ? data.settlements[army.target_settlement ?? -1] : undefined);
  const odds = useAnswer(
    async () =>
      army?.mission === "besiege" && isPlayed(army) ? session.odds({ order: "assault", army: id }) : undefined,
    [beat(), id],
  );
  if (!army || !now)
    return now ? (
      <Card kind="Army" name="No longer in the field">
        {null}
      </Card>
    ) : null;
  const { verb, place, goal } = describeMission(army, now, data);
  const stepsLeft = now.routes.get(id)?.length ?? 0;
  const feuds = army.feuds.map(({ nation, until }) => (
    <p key={nation}>
      <NationLink id={nation} />, until {dayOf(until * hoursPerDay)}
    </p>
  ));
  const played = isPlayed(army);
  const home = data.settlements[army.home ?? -1];
  const cargo = goods.value[army.good ?? -1];
  return (
    <Card kind={army.role === "warband" ? "Free warband" : sentenceCase(army.role)} name={army.commander_name}>
      <Facts
        rows={{
          Nation: army.nation !== null && <NationLink id={army.nation} />,
          Home: home && <PlaceLink place={home} />,
          Cargo: army.role === "caravan" && (cargo ? `${counted(army.loads, "load")} of ${cargo.name}` : "None"),
          Troops: describeTroops(army.troops),
          Mission: (
            <>
              {verb} {place ? <PlaceLink place={place} /> : goal}
            </>
          ),
          "Still to go": stepsLeft > 0 && counted(stepsLeft, "tile"),
          Inside:
            walls &&
            `${describeTroops(walls.garrison) || "No garrison"}, with food for ${counted(walls.stores, "day")}`,
          "Odds of storming": odds !== undefined && describeOdds(odds),
          "At feud with": !army.bandits && feuds.length > 0 && feuds,
          Leader: (
            <>
              <PersonLink id={army.commander} /> {[...army.traits, `skill ${army.skill}`].join(", ")}
            </>
          ),
          Morale: `${army.morale}%`,
          Food: counted(army.supplies, "day"),
          Purse: army.nation === null && `${army.purse.toLocaleString("en")} gold`,
        }}
      />
      {played && <p class="hint">Click a place or another army to give a mission.</p>}
      <div class="actions">
        {played ? <ArmyOrders army={army} /> : <PlaceActions at={army} name={army.commander_name} />}
      </div>
    </Card>
  );
}
