import { useSignal } from "@preact/signals";
import type { Army } from "realmgen";
import { colorOf, strengthOf } from "../../map/forces";
import { isPlayed, moment, ruledNation } from "../../state/history";
import { missionText } from "../../state/missions";
import { command, rule } from "../../state/orders";
import { politics } from "../../state/scene";
import { shownWorld } from "../../state/shown";
import { goTo, selection } from "../../state/view";
import type { Moment } from "../../worker/protocol";
import { Swatch } from "../parts";
import { Means, Ruling } from "./Ruling";

export function ArmyList({ armies }: { armies: Army[] }) {
  const choose = (army: Army) => {
    selection.value = { kind: "army", id: army.id };
    goTo(army, 0);
  };
  const [now, data] = [moment.value, shownWorld.value?.data];
  return (
    <ul class="rows">
      {armies.map((army) => (
        <li key={army.id}>
          <button onClick={() => choose(army)}>
            <Swatch color={colorOf(army, politics.value.nations)} />
            <span class="grow">
              {army.commander_name}
              <small>{now && data && missionText(army, now, data)}</small>
            </span>
            <span class="figure">{strengthOf(army).toLocaleString("en")}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The order waits for the button, since arrow keys change a list's value while only browsing it. */
export function NationChoice({ verb, take }: { verb: string; take: (nation: number) => void }) {
  const living = moment.value?.state.nations.filter(({ alive }) => alive) ?? [];
  const picked = useSignal<number>();
  const chosen = living.find(({ id }) => id === picked.value) ?? living[0];
  return (
    <div class="inline">
      <select
        aria-label={`Nation to ${verb.toLowerCase()}`}
        value={chosen?.id}
        onChange={(event) => (picked.value = Number(event.currentTarget.value))}
      >
        {living.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <button class="button" onClick={() => chosen && take(chosen.id)}>
        {verb}
      </button>
    </div>
  );
}

export function TakePart({ now }: { now: Moment }) {
  const ruled = ruledNation.value;
  const armies = now.state.armies.filter(isPlayed);
  const plays = ruled !== undefined || armies.length > 0;
  return (
    <details class="take-part" {...(plays && { open: true })}>
      <summary>{ruled ? `You rule ${ruled.name}` : plays ? "Your armies" : "Take part as a ruler"}</summary>
      {ruled && <Means ruled={ruled} />}
      {ruled && <h3>Armies</h3>}
      <ArmyList armies={armies} />
      {ruled ? (
        <>
          <Ruling now={now} ruled={ruled} />
          <button class="link muted" onClick={() => command({ order: "release_control", nation: ruled.id })}>
            Step down
          </button>
        </>
      ) : (
        <NationChoice verb="Rule" take={rule} />
      )}
    </details>
  );
}
