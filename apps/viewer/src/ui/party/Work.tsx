// Contracts in lists: on offer here, in hand, and to be had nearby.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { moment } from "../../state/history";
import { session } from "../../state/library";
import { attempt } from "../../state/notices";
import { act, boardAt, placeOf } from "../../state/party/leading";
import { offersAt, signOf } from "../../state/party/party-scene";
import { orderFor, pursue, undertake } from "../../state/party/travel";
import { inGold, inMen, marchTo, titleOf } from "../../state/party/wording";
import { counted } from "../../state/words";
import type { Moment, Work } from "../../worker/protocol";
import { Swatch, useAnswer } from "../parts";
import { Chance, Deal, Sign } from "./parts";

function Posting({ work, sign, children }: { work: Work; sign: string; children: ComponentChildren }) {
  const { contract, at, days, chance } = work;
  const isTaken = contract.taken_by !== null;
  const allowed = isTaken ? contract.expires - (moment.value?.state.day ?? 0) : contract.days;
  return (
    <li class="posting" aria-label={titleOf(contract)}>
      <h3>
        <Sign isTaken={isTaken}>{sign}</Sign>
        <span class="grow">{titleOf(contract)}</span>
        <span class="pay">{inGold(contract.pay)}</span>
      </h3>
      <p>{contract.text}</p>
      <div class="actions">
        <p class="terms grow">
          {at && days !== undefined && <span>{marchTo(at, days)}</span>}
          <span>{`${counted(allowed, "day")} ${isTaken ? "left" : "allowed"}`}</span>
          {contract.foes > 0 && <span>{inMen(contract.foes)} to beat</span>}
          {chance !== undefined && <Chance percent={chance} />}
        </p>
        {children}
      </div>
    </li>
  );
}

/** It is asked twice, since it lies beside the button that is pressed most. */
function GiveUp({ contract }: { contract: number }) {
  const doubting = useSignal(false);
  const press = () =>
    doubting.value ? attempt(act({ order: "abandon_contract", contract })) : (doubting.value = true);
  return (
    <button class={doubting.value ? "button" : "link muted"} onClick={press}>
      {doubting.value ? "Give up, and lose standing" : "Give up"}
    </button>
  );
}

function InHand({ taken }: { taken: Work[] }) {
  return taken.map((work, index) => (
    <Posting key={work.contract.id} work={work} sign={signOf(true, index)}>
      <GiveUp contract={work.contract.id} />
      {orderFor(work.contract) && (
        <button class="button strong" onClick={() => pursue(work.contract)}>
          Go there
        </button>
      )}
    </Posting>
  ));
}

/** One line for each place. */
function Leads({ offers }: { offers: Work[] }) {
  const places = [...new Set(offers.map(({ contract }) => contract.settlement))];
  if (places.length === 0) return null;
  return (
    <>
      <h4>Work nearby</h4>
      <ul class="leads">
        {places.map((settlement) => {
          const there = offers.filter(({ contract }) => contract.settlement === settlement);
          const { at, days, contract: first } = there[0] ?? {};
          const nation = moment.value?.state.nations[first?.nation ?? -1];
          return (
            <li key={settlement}>
              <span class="grow">
                <Swatch color={nation?.color ?? ""} /> <strong title={nation?.name}>{placeOf(settlement)?.name}</strong>{" "}
                {at && days !== undefined && `· ${marchTo(at, days)}`}
                <small>
                  {there.map(({ contract }) => `${titleOf(contract)}, ${inGold(contract.pay)}`).join(" · ")}
                </small>
              </span>
              <button
                class="button"
                aria-label={`Go to ${placeOf(settlement)?.name ?? ""}`}
                onClick={() => undertake({ order: "march", settlement })}
              >
                Go
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** With a town, its own offers come first. */
export function WorkList({ now, town }: { now: Moment; town?: number }) {
  const all = useAnswer(() => session.work(town), [now, town]);
  useEffect(() => {
    boardAt.value = town;
    return () => (boardAt.value = undefined);
  }, [town]);
  if (!all) return null;
  const taken = all.filter(({ contract }) => contract.taken_by !== null);
  const here = offersAt(town, now).flatMap(({ id }) => all.find(({ contract }) => contract.id === id) ?? []);
  const none = town === undefined ? "You have no work in hand." : "There is no work here now.";
  return (
    <>
      {(town === undefined ? taken : here).length === 0 && <p class="hint">{none}</p>}
      <ul>
        {here.map((work, index) => (
          <Posting key={work.contract.id} work={work} sign={signOf(false, index)}>
            <Deal explains order={{ order: "accept_contract", contract: work.contract.id }}>
              Take it
            </Deal>
          </Posting>
        ))}
      </ul>
      {town !== undefined && taken.length > 0 && <h4>In hand</h4>}
      <ul>
        <InHand taken={taken} />
      </ul>
      <Leads offers={all.filter(({ contract }) => contract.taken_by === null && contract.settlement !== town)} />
    </>
  );
}
