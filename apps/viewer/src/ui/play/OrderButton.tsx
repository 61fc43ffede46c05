import type { ComponentChildren } from "preact";
import type { Order } from "realmgen";
import { daysPerSecond, moment, running } from "../../state/history";
import { session } from "../../state/library";
import { command } from "../../state/orders";
import { asSentence } from "../../state/words";
import { hoursPerDay } from "../../worker/protocol";
import { useAnswer } from "../parts";

/** Changes with every moment, but only about twice a second while the clock runs. */
export function beat(): unknown {
  const now = moment.value;
  return running.value && now ? Math.floor((2 * now.hour) / (daysPerSecond.value * hoursPerDay)) : now;
}

/** Disabled, with the library's reason, for as long as the order would be refused. */
export function OrderButton({ order, children }: { order: Order; children: ComponentChildren }) {
  const [objection] = useAnswer(() => session.objections([order]), [JSON.stringify(order), beat()]) ?? [];
  return (
    <>
      <button class="button" disabled={objection !== undefined} onClick={() => command(order)}>
        {children}
      </button>
      {objection !== undefined && <small class="objection">{asSentence(objection)}</small>}
    </>
  );
}
