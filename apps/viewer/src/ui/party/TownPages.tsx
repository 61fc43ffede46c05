// Volunteers, the market and the talk of a town.
import type { Rumor, Services } from "realmgen";
import { strengthOf } from "../../map/forces";
import { goods, troopTypes } from "../../state/history";
import { bearingOf, fromPence } from "../../state/party/wording";
import { goTo } from "../../state/view";
import { asSentence, counted, sentenceCase } from "../../state/words";
import type { PartyView } from "../../worker/protocol";
import { remarkOn } from "../inspector/Market";
import { Deal, Soldier, useQuote } from "./parts";

interface PageProps {
  settlement: number;
  services: Services;
  view: PartyView;
}

export function TroopLine({ name, count }: { name: string; count: number }) {
  const type = troopTypes.value.find((one) => one.name === name);
  return (
    <>
      <Soldier kind={type?.base ?? "foot"} />
      <span class="grow">
        <strong>
          {count.toLocaleString("en")} {name}
        </strong>
        <small>
          {type && `${fromPence(type.wage)} a month${type.strength === 100 ? "" : ` · ${type.strength}% ${type.base}`}`}
        </small>
      </span>
    </>
  );
}

export function Hiring({ settlement, services, view: { army, party } }: PageProps) {
  const offered = services.volunteers.filter(({ count }) => count > 0).sort((a, b) => a.min_standing - b.min_standing);
  const [first] = offered;
  const objection = useQuote({ order: "recruit", settlement, roster: { [first?.name ?? ""]: 1 } })?.objection;
  return (
    <>
      <p class="hint">
        You lead {strengthOf(army)}, and your renown draws {party.max_men} at most. Wages are {party.wages} gold a
        month.
      </p>
      {objection && <p class="caution">{first ? asSentence(objection) : "Nobody here wants to join now."}</p>}
      <ul class="troops">
        {offered.map(({ name, count, min_standing: standing }) =>
          standing > Math.max(services.standing, 0) ? (
            <li key={name} class="locked" aria-label={name}>
              <TroopLine name={name} count={count} />
              <small>At standing {standing}</small>
            </li>
          ) : (
            <li key={name} aria-label={name}>
              <TroopLine name={name} count={count} />
              {count > 1 && <Deal order={{ order: "recruit", settlement, roster: { [name]: 1 } }}>+1</Deal>}
              <Deal upTo order={{ order: "recruit", settlement, roster: { [name]: count } }}>
                {(men) => `Hire ${men}`}
              </Deal>
            </li>
          ),
        )}
      </ul>
    </>
  );
}

export function Stalls({ settlement, services, view: { party } }: PageProps) {
  const carried = party.cargo.reduce((sum, loads) => sum + loads, 0);
  return (
    <>
      <p class="hint">
        You carry {carried} of {counted(party.capacity, "load")}. Buy what is cheap, and sell it where it is dear.
      </p>
      <ul class="stalls">
        {goods.value.map(({ name, price: usual }, good) => {
          const [buying = 0, selling = 0] = [services.prices_to_buy[good], services.prices_to_sell[good]];
          const loads = party.cargo[good] ?? 0;
          const remark = remarkOn((buying + selling) / (buying > 0 ? 2 : 1), usual);
          return (
            <li key={name} aria-label={name}>
              <span class="grow">
                <strong>{sentenceCase(name)}</strong> <span class={remark}>{remark}</span>
                <small>
                  {buying > 0 ? `Buy ${fromPence(buying)}` : "None for sale"} · sell {fromPence(selling)}
                </small>
              </span>
              {loads > 0 && (
                <Deal upTo order={{ order: "sell_goods", settlement, good, loads }}>
                  {(sold) => `Sell ${sold}`}
                </Deal>
              )}
              {buying > 0 && (
                <Deal upTo order={{ order: "buy_goods", settlement, good, loads: Math.ceil(party.capacity / 3) }}>
                  {(bought) => `Buy ${bought}`}
                </Deal>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function Rumors({ rumors, day }: { rumors: Rumor[]; day: number }) {
  return (
    <ul class="rumors">
      {rumors.length === 0 && <li class="hint">Nobody has heard anything worth telling.</li>}
      {rumors.map(({ text, x, y, event, day: then }, index) => {
        const at = x !== undefined && y !== undefined && { x, y };
        return (
          <li key={index}>
            <q>{text}</q>
            <small>
              {event !== null && `${counted(day - then, "day")} ago `}
              {at && (
                <button class="link" onClick={() => goTo(at)}>
                  Look {bearingOf(at)}
                </button>
              )}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
