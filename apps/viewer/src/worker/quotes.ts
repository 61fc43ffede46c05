// What a party's order would cost, found by trying it on a copy.
import type { Campaign, Order } from "realmgen";
import { amountOf, type Quote } from "./protocol";
import type { Timeline } from "./timeline";

function withAmount(order: Order, amount: number): Order {
  const [type] = Object.keys(order.roster ?? {});
  if (type !== undefined) return { ...order, roster: { [type]: amount } };
  return order.loads === undefined ? { ...order, days: amount } : { ...order, loads: amount };
}

function tryOut(timeline: Timeline, order: Order): Quote {
  const goldIn = (campaign: Campaign) => campaign.party(Number(order.army))?.gold ?? 0;
  const outcome = timeline.onTrial((trial) => {
    const before = goldIn(trial);
    trial.order(order);
    return goldIn(trial) - before;
  });
  return outcome instanceof Error ? { order, gold: 0, objection: outcome.message } : { order, gold: outcome };
}

export function quote(timeline: Timeline, order: Order, asManyAsCanBe: boolean): Quote {
  const whole = tryOut(timeline, order);
  if (!asManyAsCanBe || whole.objection === undefined) return whole;
  let best = tryOut(timeline, withAmount(order, 1));
  for (let refused = amountOf(order); best.objection === undefined && refused - amountOf(best.order) > 1;) {
    const between = tryOut(timeline, withAmount(order, (refused + amountOf(best.order)) >> 1));
    if (between.objection === undefined) best = between;
    else refused = amountOf(between.order);
  }
  return best;
}
