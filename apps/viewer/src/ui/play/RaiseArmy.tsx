import { useSignal } from "@preact/signals";
import type { Realm, Settlement, Troops } from "realmgen";
import { session } from "../../state/library";
import { sentenceCase } from "../../state/words";
import { useAnswer } from "../parts";
import { OrderButton } from "./OrderButton";

const kinds = ["foot", "archers", "horse"] as const;
const mostOfAKind = 1_000_000;

/** With several seats, the user picks one. */
export function RaiseArmy({ realm, seats }: { realm: Realm; seats: Settlement[] }) {
  const chosen = useSignal<Troops>(
    realm.nomadic ? { foot: 0, archers: 0, horse: 150 } : { foot: 150, archers: 50, horse: 0 },
  );
  const picked = useSignal(realm.capital);
  const seat = seats.find(({ id }) => id === picked.value) ?? seats[0];
  const troops = chosen.value;
  const cost = useAnswer(() => session.costToRaise(realm.id, troops), [troops, realm.id, realm.nomadic]);
  const change = (kind: keyof Troops, count: number) =>
    (chosen.value = { ...troops, [kind]: Math.min(Math.max(Math.round(count) || 0, 0), mostOfAKind) });
  const men = troops.foot + troops.archers + troops.horse;
  return (
    <div class="raise" role="group" aria-label="Raise an army">
      {kinds.map((kind) => (
        <label key={kind}>
          {sentenceCase(kind)}
          <input
            type="number"
            min={0}
            step={50}
            defaultValue={troops[kind]}
            onInput={(event) => change(kind, event.currentTarget.valueAsNumber)}
          />
        </label>
      ))}
      <p class="hint">
        {men.toLocaleString("en")} men for <strong>{cost?.toLocaleString("en")} gold</strong>. Your levy has{" "}
        {realm.levy.toLocaleString("en")}.
        {realm.levy < men && " It grows each month, but garrisons and resting armies fill up first."}
      </p>
      <div class="actions">
        {seats.length > 1 && (
          <select
            aria-label="Seat to raise it at"
            value={seat?.id}
            onChange={(event) => (picked.value = Number(event.currentTarget.value))}
          >
            {seats.map(({ id, name }) => (
              <option key={id} value={id}>
                At {name}
              </option>
            ))}
          </select>
        )}
        <OrderButton order={{ order: "raise_army", nation: realm.id, settlement: seat?.id, troops }}>Raise</OrderButton>
      </div>
    </div>
  );
}
