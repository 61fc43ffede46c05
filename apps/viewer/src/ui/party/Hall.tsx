// What a party can ask of a settlement's masters, or do to them.
import type { Settlement } from "realmgen";
import { isSeat } from "../../map/scene";
import { session } from "../../state/library";
import { undertake } from "../../state/party/travel";
import { counted } from "../../state/words";
import { describeTroops, useHolding } from "../inspector/PlaceCards";
import { Facts, useAnswer } from "../parts";
import { Chance, Deal } from "./parts";
import type { PartyProps } from "./PartyScreen";

type HallProps = PartyProps & { place: Settlement };

function Service({ place: { id: settlement }, view: { army, party }, now }: HallProps) {
  const realm = now.state.nations[now.owners[settlement] ?? -1];
  if (!realm || party.rank === "ruler") return null;
  const isCapital = realm.capital === settlement;
  const serves = army.nation === realm.id;
  if (!isCapital && party.fief !== settlement) return null;
  return (
    <>
      <h4>Service</h4>
      <p class="hint">In a nation's service you share its wars and what its scouts see, and can earn land.</p>
      <div class="actions">
        {army.nation === null && (
          <Deal explains order={{ order: "join_nation", nation: realm.id }}>{`Serve ${realm.name}`}</Deal>
        )}
        {serves && <Deal explains order={{ order: "leave_nation" }}>{`Leave the service of ${realm.name}`}</Deal>}
      </div>
      <div class="actions">
        <Deal explains order={isCapital ? { order: "ask_for_fief", settlement } : { order: "found_nation" }}>
          {isCapital ? "Ask for a fief" : "Found your own realm"}
        </Deal>
      </div>
    </>
  );
}

function Force({ place, view: { army }, now }: HallProps) {
  const settlement = place.id;
  const chance = useAnswer(async () => (isSeat(place) ? session.stormingChance(settlement) : undefined), [now]);
  if (army.nation === now.owners[settlement]) return null;
  const isBesieging = army.mission === "besiege" && army.target_settlement === settlement;
  return (
    <>
      <h4>Force</h4>
      <p class="hint">
        {isBesieging
          ? "The walls weaken and the stores run down as the siege goes on."
          : "Its nation will not forget it."}
      </p>
      <div class="actions">
        {isBesieging ? (
          <Deal explains order={{ order: "assault" }}>
            Storm the walls
          </Deal>
        ) : (
          <Deal explains order={{ order: isSeat(place) ? "besiege" : "raid", settlement }} give={undertake}>
            {isSeat(place) ? "Lay siege" : "Raid the village"}
          </Deal>
        )}
        {isBesieging && chance !== undefined && <Chance percent={chance} />}
      </div>
    </>
  );
}

export function Hall(props: HallProps) {
  const holding = useHolding(props.place);
  const lord = useAnswer(() => session.person(holding?.lord), [holding?.lord]);
  return (
    <>
      <Facts
        rows={{
          "Held by": props.view.party.fief === props.place.id ? "You" : lord?.person.name,
          People: holding?.population.toLocaleString("en"),
          Garrison: holding && describeTroops(holding.garrison),
          Stores: holding && holding.besieger !== null && counted(holding.stores, "day"),
        }}
      />
      <Service {...props} />
      <Force {...props} />
    </>
  );
}
