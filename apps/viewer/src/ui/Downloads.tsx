// The menu of files to download, on tiles or on hexes.
import { signal } from "@preact/signals";
import type { ExportOptions, HexTop } from "realmgen";
import { download, downloadDay } from "../state/files";
import { moment } from "../state/history";
import { attempt } from "../state/notices";
import { world } from "../state/world";

type Format = [ending: string, name: string, use: string, ofGame: boolean, options?: ExportOptions];

const hexTop = signal<HexTop | "">("");
const hexTiles = signal("4");

function squareFormats(atWar: boolean): Format[] {
  const day = `day ${downloadDay()?.toLocaleString("en") ?? ""}`;
  const formats: Format[] = [
    [".realm", "Game", `The campaign on ${day}, with its history, to go on with`, true],
    [".realm", "World", "Without any campaign, for the library and the command line", false],
    [".png", "Picture", atWar ? `The political map of ${day}` : "The labelled map", atWar],
    [".toml", "Recipe", "Makes this world again, with its edits", false],
    [".json", "JSON", atWar ? `Every layer and table, as on ${day}` : "Every layer and table", atWar],
    [".zip", "Tiled bundle", "TMX and TMJ, with the tileset", atWar],
    [".height.png", "Heightmap", "16-bit grey", false],
    [".geojson", "GeoJSON", "Borders, roads and rivers as shapes", atWar],
  ];
  return formats.slice(downloadDay() === undefined ? 1 : 0);
}

function hexFormats(atWar: boolean, hexes: ExportOptions): Format[] {
  return [
    ["-hexcrawl.png", "Hexcrawl sheet", "Numbered hexes, for the table", atWar, { ...hexes, look: "hexcrawl" }],
    ["-hexes.png", "Picture", "In hex tile art", atWar, { ...hexes, look: "tiles" }],
    ["-atlas.png", "Atlas", "The labelled map, under numbered hexes", atWar, hexes],
    ["-hexes.json", "JSON", "Every layer and place", atWar, hexes],
    ["-hexes.zip", "Tiled bundle", "Hexagonal TMX and TMJ, with the tileset", atWar, hexes],
  ];
}

function GridChoice() {
  return (
    <div class="grid-choice">
      <select
        aria-label="Grid"
        value={hexTop.value}
        onChange={({ currentTarget }) => (hexTop.value = currentTarget.value as HexTop | "")}
      >
        <option value="">Square tiles</option>
        <option value="pointy">Hexes, pointy tops</option>
        <option value="flat">Hexes, flat tops</option>
      </select>
      {hexTop.value && (
        <label>
          <input
            type="number"
            min={1}
            max={256}
            value={hexTiles.value}
            onInput={({ currentTarget }) => (hexTiles.value = currentTarget.value)}
          />
          tiles a hex
        </label>
      )}
    </div>
  );
}

export function Downloads({ close }: { close: () => void }) {
  const atWar = moment.value !== undefined;
  const formats = hexTop.value
    ? hexFormats(atWar, { hex: Number(hexTiles.value), hexTop: hexTop.value })
    : squareFormats(atWar);
  return (
    <>
      <GridChoice />
      {formats.map(([ending, name, use, ofGame, options]) => (
        <button
          key={name}
          class="choice"
          onClick={() => {
            close();
            attempt(download(ending, ofGame, options));
          }}
        >
          <strong>{name}</strong>
          <span class="muted">{ending.slice(ending.indexOf("."))}</span>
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
