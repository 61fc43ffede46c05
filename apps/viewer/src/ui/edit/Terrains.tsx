// The terrain to paint, and the form for a new type.
import { useSignal } from "@preact/signals";
import type { Edit } from "realmgen";
import { makeEdit } from "../../state/editing";
import { shownWorld } from "../../state/shown";
import { options, setOptions } from "../../state/tools";
import { tidy } from "../../state/typed";
import { sentenceCase } from "../../state/words";
import { Swatch } from "../parts";
import { Labelled } from "./fields";

const swatches: Record<string, string> = {
  grassland: "#a9c078",
  forest: "#4f7d45",
  hills: "#a8a067",
  mountain: "#8b7f73",
  steppe: "#cfc583",
  desert: "#e6d09a",
  swamp: "#6f8a6a",
  snow: "#f2f4f4",
  lake: "#8fc0d4",
  sea: "#5e97b4",
};

function NewType({ close }: { close: () => void }) {
  const submit = (form: HTMLFormElement) => {
    const given = Object.fromEntries(new FormData(form)) as Record<string, string | undefined>;
    const name = tidy(given.name ?? "");
    const edit: Edit = {
      edit: "add_terrain_type",
      name,
      base: given.base,
      color: given.color,
      cost: given.cost ? Number(given.cost) : undefined,
      passable: given.passable ? given.passable === "yes" : undefined,
    };
    makeEdit(edit, () => {
      setOptions({ terrain: shownWorld.value?.data.terrain_types.at(-1)?.name ?? name });
      close();
    });
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <Labelled label="Type's name">
        <input type="text" name="name" placeholder="blight" autocomplete="off" required />
      </Labelled>
      <Labelled label="Based on">
        <select name="base" aria-label="Based on">
          {Object.keys(swatches).map((base) => (
            <option key={base}>{base}</option>
          ))}
        </select>
      </Labelled>
      <Labelled label="Step cost">
        <input type="number" name="cost" min={1} max={250} placeholder="As its base" />
      </Labelled>
      <Labelled label="Passable">
        <select name="passable" aria-label="Passable">
          <option value="">As its base</option>
          <option>yes</option>
          <option>no</option>
        </select>
      </Labelled>
      <Labelled label="Type's colour">
        <input type="color" name="color" defaultValue="#7d5a8c" />
      </Labelled>
      <div class="actions">
        <button class="button">Add the type</button>
        <button type="button" class="button" onClick={close}>
          Cancel
        </button>
      </div>
    </form>
  );
}

export function Terrains() {
  const adding = useSignal(false);
  const own = shownWorld.value?.data.terrain_types.filter(({ base }) => base !== undefined) ?? [];
  const types = [
    ...Object.entries(swatches).map(([name, color]) => ({ name, color })),
    ...own.map(({ name, color, base = "grassland" }) => ({ name, color: color ?? swatches[base] ?? "" })),
  ];
  return (
    <>
      <div class="chips terrains" role="group" aria-label="Terrain">
        {types.map(({ name, color }) => (
          <button
            key={name}
            aria-pressed={name === options.value.terrain}
            onClick={() => setOptions({ terrain: name })}
          >
            <Swatch color={color} />
            {sentenceCase(name)}
          </button>
        ))}
        <button aria-expanded={adding.value} onClick={() => (adding.value = !adding.value)}>
          New type…
        </button>
      </div>
      {adding.value && <NewType close={() => (adding.value = false)} />}
    </>
  );
}
