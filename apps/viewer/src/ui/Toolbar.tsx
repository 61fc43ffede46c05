import { useRef } from "preact/hooks";
import type { Layers } from "../map/scene";
import { download, downloadDay, openableEndings, openFiles } from "../state/files";
import { moment } from "../state/history";
import { attempt } from "../state/notices";
import { layers } from "../state/view";
import { world } from "../state/world";
import { IconButton } from "./Icon";
import { Menu } from "./parts";
import { Search } from "./Search";
import { Shelf } from "./Shelf";

const layerNames: Record<keyof Layers, string> = {
  borders: "Nations",
  regions: "Regions",
  roads: "Roads",
  rivers: "Rivers",
  settlements: "Settlements",
  labels: "Names",
  armies: "Armies",
  trade: "Trade",
  tiles: "Tile art close up",
};

function LayerSwitches() {
  return (Object.keys(layerNames) as (keyof Layers)[]).map((key) => (
    <label key={key} class="switch">
      <input
        type="checkbox"
        checked={layers.value[key]}
        onChange={() => (layers.value = { ...layers.value, [key]: !layers.value[key] })}
      />
      {layerNames[key]}
    </label>
  ));
}

function Downloads({ close }: { close: () => void }) {
  const atWar = moment.value !== undefined;
  const day = `day ${downloadDay()?.toLocaleString("en") ?? ""}`;
  const formats: [ending: string, name: string, use: string, ofGame: boolean][] = [
    [".realm", "Game", `The campaign on ${day}, with its history, to go on with`, true],
    [".realm", "World", "Without any campaign, for the library and the command line", false],
    [".png", "Picture", atWar ? `The political map of ${day}` : "The labelled map", atWar],
    [".toml", "Recipe", "Makes this world again, with its edits", false],
    [".json", "JSON", atWar ? `Every layer and table, as on ${day}` : "Every layer and table", atWar],
    [".zip", "Tiled bundle", "TMX and TMJ, with the tileset", atWar],
    [".height.png", "Heightmap", "16-bit grey", false],
    [".geojson", "GeoJSON", "Borders, roads and rivers as shapes", atWar],
  ];
  return (
    <>
      {formats.slice(downloadDay() === undefined ? 1 : 0).map(([ending, name, use, ofGame]) => (
        <button
          key={name}
          class="choice"
          onClick={() => {
            close();
            attempt(download(ending, ofGame));
          }}
        >
          <strong>{name}</strong>
          <span class="muted">{ending}</span>
          <small>{use}</small>
        </button>
      ))}
      <p class="hint">
        World hash <code>{world.value?.data.hash}</code>
        <br />
        MIT licence. Set in EB Garamond, under the SIL Open Font License.
      </p>
    </>
  );
}

export function Toolbar() {
  const chooser = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    attempt(openFiles([...(currentTarget.files ?? [])]));
    currentTarget.value = "";
  };
  return (
    <div class="card toolbar">
      <Search />
      <Menu icon="layers" label="Layers">
        {() => <LayerSwitches />}
      </Menu>
      <Menu icon="shelf" label="Your worlds and games">
        {(close) => <Shelf close={close} />}
      </Menu>
      <IconButton icon="open" label="Open a world, recipe or heightmap" onClick={() => chooser.current?.click()} />
      <input ref={chooser} id="chooser" type="file" multiple hidden accept={openableEndings} onChange={open} />
      <Menu icon="download" label="Download">
        {(close) => <Downloads close={close} />}
      </Menu>
    </div>
  );
}
