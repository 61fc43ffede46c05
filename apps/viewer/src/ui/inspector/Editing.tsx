// The parts of the cards that make edits.
import { useSignal } from "@preact/signals";
import type { Edit, Settlement } from "realmgen";
import { isSeat, rankOf } from "../../map/scene";
import { isEditable, makeEdit } from "../../state/editing";
import { politics } from "../../state/scene";
import { tidy } from "../../state/typed";
import { tab } from "../../state/view";
import { IdChoice, Labelled, livingNations } from "../edit/fields";
import { IconButton } from "../Icon";
import { Facts, TextField } from "../parts";
import { Action } from "./Card";

/** Names one place, as an edit does. */
type Place = Pick<Edit, "settlement" | "nation" | "region" | "river" | "feature" | "site">;

export const renaming = (place: Place) =>
  isEditable.value && ((name: string) => makeEdit({ edit: "rename", ...place, name }));

/** The game's own properties, which the Edit view can change. */
export function Notes({ of, properties = {} }: { of: Place; properties?: Record<string, string> }) {
  const set = (key: string, value: string, onMade?: () => void) =>
    makeEdit({ edit: "set_properties", ...of, properties: { [key]: value } }, onMade);
  if (tab.value !== "edit") return <Facts rows={properties} />;
  const add = (form: HTMLFormElement) => {
    const { key = "", value = "" } = Object.fromEntries(new FormData(form)) as Record<string, string | undefined>;
    set(tidy(key) || "note", tidy(value), () => form.reset());
  };
  return (
    <section class="notes" aria-label="Notes">
      <h3>Notes</h3>
      {Object.entries(properties).map(([key, value]) => (
        <div key={key}>
          <span>{key}</span>
          <TextField aria-label={`Note ${key}`} value={value} commit={(text) => set(key, text)} />
          <IconButton icon="close" label={`Remove the note ${key}`} onClick={() => set(key, "")} />
        </div>
      ))}
      <form
        key={JSON.stringify(of)}
        onSubmit={(event) => {
          event.preventDefault();
          add(event.currentTarget);
        }}
      >
        <input type="text" name="key" aria-label="New note's key" placeholder="note" autocomplete="off" />
        <input type="text" name="value" aria-label="New note" placeholder="Your text" autocomplete="off" required />
        <IconButton type="submit" icon="plus" label="Add the note" />
      </form>
    </section>
  );
}

/** The edit waits for the button, since arrow keys change a list's value while only browsing it. */
function HandOver({ settlement }: { settlement: number }) {
  const picked = useSignal<number>();
  const among = livingNations().filter(({ id }) => id !== politics.value.owners[settlement]);
  const nation = among.find(({ id }) => id === picked.value)?.id;
  return (
    <div class="inline">
      <IdChoice
        label="New owner"
        otherwise="To another nation…"
        among={among}
        value={nation}
        choose={(id) => (picked.value = id)}
      />
      <button
        class="button"
        disabled={nation === undefined}
        onClick={() => makeEdit({ edit: "hand_over", settlement, nation })}
      >
        Hand over
      </button>
    </div>
  );
}

export function SettlementEdits({ place }: { place: Settlement }) {
  const settlement = place.id;
  if (tab.value !== "edit" || place.kind === "ruin" || rankOf(place, politics.value) === "capital") return null;
  return (
    <>
      <div class="actions">
        <Action run={() => makeEdit({ edit: "raze", settlement })}>Raze it</Action>
        {isSeat(place) && <Action run={() => makeEdit({ edit: "move_capital", settlement })}>Make capital</Action>}
        {isSeat(place) && <Action run={() => makeEdit({ edit: "found_nation", settlement })}>New nation</Action>}
      </div>
      <HandOver settlement={settlement} />
    </>
  );
}

export function NationColor({ nation, color }: { nation: number; color: string }) {
  if (tab.value !== "edit") return null;
  return (
    <Labelled label="Colour">
      <input
        type="color"
        value={color}
        onChange={(event) => makeEdit({ edit: "recolor", nation, color: event.currentTarget.value })}
      />
    </Labelled>
  );
}
