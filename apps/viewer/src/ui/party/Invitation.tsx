// The way into a party's game, at the top of History.
import { useSignal } from "@preact/signals";
import { firstGold, firstMen, pickStart, setOut, takeTheLead } from "../../state/party/beginning";
import type { Moment } from "../../worker/protocol";

function NewParty() {
  const leader = useSignal("");
  const submit = (event: Event) => {
    event.preventDefault();
    setOut(leader.value);
  };
  return (
    <form class="invitation" onSubmit={submit}>
      <div class="inline">
        <input
          type="text"
          aria-label="Your warband's leader"
          placeholder="Your name"
          value={leader.value}
          onInput={(event) => (leader.value = event.currentTarget.value)}
        />
        <button class="button strong">Lead a warband</button>
      </div>
      <p class="hint">
        Rise from {firstMen} men and {firstGold} gold. Start at a capital, or{" "}
        <button type="button" class="link" onClick={() => pickStart(leader.value)}>
          pick a place
        </button>
        .
      </p>
    </form>
  );
}

export function Invitation({ now }: { now: Moment }) {
  const parties = now.state.armies.filter(({ party }) => party);
  if (parties.length === 0) return <NewParty />;
  return (
    <div class="invitation actions">
      {parties.map(({ id, commander_name }) => (
        <button key={id} class="button strong" onClick={() => takeTheLead(id)}>
          Play as {commander_name}
        </button>
      ))}
    </div>
  );
}
