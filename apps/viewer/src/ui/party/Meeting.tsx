// Another army, and what the party can do about it.
import { useSignal } from "@preact/signals";
import { isPlayed } from "../../state/history";
import { attempt } from "../../state/notices";
import { act, type PartyOrder } from "../../state/party/leading";
import { toggleClock, undertake } from "../../state/party/travel";
import { bearingOf, inMen, kindOf, rosterText } from "../../state/party/wording";
import { counted } from "../../state/words";
import { hoursPerDay } from "../../worker/protocol";
import { Facts } from "../parts";
import { OrderButton } from "../play/OrderButton";
import { Chance, Deal, Sheet } from "./parts";
import type { PartyProps } from "./PartyScreen";

export function Meeting({ army: target_army, view, now }: PartyProps & { army: number }) {
  const said = useSignal<string>();
  const known = view.known.find(({ army }) => army === target_army);
  if (!known) return null;
  const { details, encounter, inSight } = known;
  const tiles = Math.round(Math.hypot(known.x - view.army.x, known.y - view.army.y));
  const days = Math.floor((now.hour - known.last_seen) / hoursPerDay);
  const talk = (order: PartyOrder) =>
    attempt(act(order).then((events) => (said.value = events.map(({ text }) => text).join(" "))));
  const isHostile = encounter?.hostile === true;
  const isComrade = view.army.nation !== null && details?.nation === view.army.nation;
  const kind = isHostile ? <span class="low">{kindOf(known)} · hostile</span> : kindOf(known);
  return (
    <Sheet label="Meeting" kind={kind} title={details?.commander_name ?? "An army"}>
      <div class="page">
        <Facts
          rows={{
            Troops: inSight && details ? rosterText(details.roster) : inMen(known.troops),
            Where: tiles <= 1 ? "Beside you" : `${counted(tiles, "tile")} ${bearingOf(known)}`,
            "Last word": !inSight && (days === 0 ? "Today" : `${counted(days, "day")} ago`),
            "If you attack": encounter && !isComrade && <Chance percent={encounter.chance} />,
          }}
        />
        {said.value && <p class="said">{said.value}</p>}
        <div class="actions">
          {view.army.mission !== "none" && (
            <button class="button strong" onClick={toggleClock}>
              Carry on
            </button>
          )}
          {details && isPlayed(details) ? (
            <OrderButton order={{ order: "escort", army: target_army, target_army: view.army.id }}>
              Follow me
            </OrderButton>
          ) : (
            <Deal explains={isHostile} order={{ order: "attack", target_army }} give={undertake}>
              {details?.role === "caravan" ? "Rob it" : "Attack"}
            </Deal>
          )}
          {encounter?.in_reach && (
            <Deal order={{ order: "parley", target_army }} give={talk}>
              Talk
            </Deal>
          )}
          {isHostile ? (
            encounter.in_reach && <Deal order={{ order: "pay_off", target_army }}>Pay them off</Deal>
          ) : (
            <Deal order={{ order: "escort", target_army }} give={undertake}>
              Ride with them
            </Deal>
          )}
        </div>
        {!encounter?.in_reach && <p class="hint">Come closer to talk{isHostile && ", or to pay them off"}.</p>}
        {!isHostile && !isComrade && (
          <p class="hint">
            {details?.bandits
              ? "They leave you alone for now."
              : "They are at peace with you, and an attack makes enemies."}
          </p>
        )}
      </div>
    </Sheet>
  );
}
