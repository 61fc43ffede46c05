// Tiles, sites, settlements and routes.
import type { Path, Point, Settlement, Site, Tile, Troops, WorldData } from "realmgen";
import { strengthOf } from "../../map/forces";
import { isSeat, rankOf } from "../../map/scene";
import { isEditable } from "../../state/editing";
import { moment, ruledNation } from "../../state/history";
import { catalogue, session } from "../../state/library";
import { selectTract } from "../../state/pointing";
import { attempt } from "../../state/notices";
import { politics } from "../../state/scene";
import { source } from "../../state/shown";
import { pickNewPlace } from "../../state/tools";
import { placeName } from "../../state/view";
import { counted, sentenceCase } from "../../state/words";
import type { Tract } from "../../worker/protocol";
import { Facts, NationLink, useAnswer } from "../parts";
import { beat } from "../play/OrderButton";
import { RaiseArmy } from "../play/RaiseArmy";
import { Action, Card, PlaceActions } from "./Card";
import { Notes, renaming, SettlementEdits } from "./Editing";
import { Market } from "./Market";
import { PersonLink } from "./People";
import { PlaceLink } from "./PlaceLink";
import { Story } from "./Story";

function TractLink({ name, ...tract }: Tract & { name: string }) {
  return (
    <button class="link" onClick={() => attempt(selectTract(tract, true))}>
      {name}
    </button>
  );
}

function regionLink({ regions }: WorldData, tile: Tile | undefined) {
  const region = regions[tile?.region ?? -1];
  return region && <TractLink of="region" id={region.id} name={region.name} />;
}

/** A world keeps only a feature's middle and its area, so this is the nearest that could reach the tile. */
function featureLink({ features, terrain_types }: WorldData, { terrain }: Tile, { x, y }: Point) {
  const base = terrain_types.find(({ name }) => name === terrain)?.base ?? terrain;
  const terrainOf: Partial<Record<string, string>> = { bay: "sea", range: "mountain" };
  const [nearest] = features
    .map((feature, id) => ({
      ...feature,
      id,
      remoteness: ((feature.x - x) ** 2 + (feature.y - y) ** 2) / feature.area,
    }))
    .filter(({ kind, remoteness }) => remoteness < 2 && (terrainOf[kind] ?? kind) === base)
    .sort((a, b) => a.remoteness - b.remoteness);
  return nearest && <TractLink of="feature" id={nearest.id} name={nearest.name} />;
}

export function describeTroops(troops: Troops): string {
  return Object.entries(troops)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${String(count)} ${kind}`)
    .join(", ");
}

const useTile = (data: WorldData, { x, y }: Point) =>
  useAnswer(() => session.tile(source.value, { x, y }), [data, x, y]);

export const useHolding = (place?: Settlement) =>
  useAnswer(async () => moment.value && place && session.holding(place.id), [beat(), place]);

export function TileCard({ data, at, site }: { data: WorldData; at: Point; site?: Site }) {
  const tile = useTile(data, at);
  if (!tile) return null;
  const region = data.regions[tile.region ?? -1];
  const owner = politics.value.owners[region?.seat ?? -1];
  const river =
    tile.river === 0 ? -1 : data.rivers.findIndex(({ path }) => path.some(([x, y]) => x === at.x && y === at.y));
  const name = site?.name ?? placeName(at);
  return (
    <Card
      kind={site?.kind ?? `Tile ${placeName(at)}`}
      name={site?.name ?? sentenceCase(tile.terrain)}
      rename={site && renaming({ site: site.id })}
    >
      <Facts
        rows={{
          Tile: site && `${placeName(at)}, ${tile.terrain}`,
          Nation: owner !== undefined && <NationLink id={owner} />,
          Region: regionLink(data, tile),
          Near: featureLink(data, tile, at),
          Road: tile.road_kind !== "none" && sentenceCase(tile.road_kind),
          River: river >= 0 && (
            <TractLink of="river" id={river} name={data.rivers[river]?.name || "A nameless stream"} />
          ),
          Elevation: tile.elevation.toLocaleString("en"),
          Moisture: tile.moisture > 0 && `${Math.round(tile.moisture / 2.55)}%`,
          "Step cost": tile.walkable ? tile.cost : "Impassable",
        }}
      />
      <div class="actions">
        {site && isEditable.value && <Action run={() => pickNewPlace(site)}>Move it</Action>}
        <PlaceActions {...{ at, name }} walkable={tile.walkable} />
      </div>
      {site && <Notes of={{ site: site.id }} properties={site.properties} />}
    </Card>
  );
}

export function SettlementCard({ data, place }: { data: WorldData; place: Settlement }) {
  const now = moment.value;
  const tile = useTile(data, place);
  const holding = useHolding(place);
  const ruled = ruledNation.value;
  const nation = politics.value.owners[place.id] ?? place.nation;
  const liege = data.settlements[(holding ?? place).liege ?? -1];
  const besieger = now?.state.armies.find(({ id }) => id === holding?.besieger);
  const stands = place.kind !== "ruin";
  return (
    <Card
      kind={`${rankOf(place, politics.value)}${place.pinned && stands ? " · pinned" : ""}`}
      name={place.name}
      rename={renaming({ settlement: place.id })}
    >
      <Facts
        rows={{
          Nation: stands && <NationLink id={nation} />,
          Liege: liege && <PlaceLink place={liege} />,
          Lord: holding && holding.lord !== null && <PersonLink id={holding.lord} />,
          Region: regionLink(data, tile),
          Tile: tile && `${placeName(place)}, ${tile.terrain}`,
          Garrison: holding && strengthOf({ troops: holding.garrison }) > 0 && describeTroops(holding.garrison),
          People:
            holding &&
            stands &&
            holding.population > 0 &&
            `${holding.population.toLocaleString("en")}${holding.hunger > 0 ? `, ${holding.hunger}% hungry` : ""}`,
          Prosperity: holding && stands && `${holding.prosperity}%`,
          Stores: holding && isSeat(place) && counted(holding.stores, "day"),
          "Besieged by": besieger?.commander_name,
        }}
      />
      <div class="actions">
        {isEditable.value && stands && <Action run={() => pickNewPlace(place)}>Move it</Action>}
        <PlaceActions at={place} name={place.name} />
      </div>
      <SettlementEdits place={place} />
      <Notes of={{ settlement: place.id }} properties={place.properties} />
      {isSeat(place) && ruled?.id === nation && (
        <>
          <h3>Raise an army</h3>
          <RaiseArmy realm={ruled} seats={[place]} />
        </>
      )}
      {holding && stands && <Market holding={holding} />}
      <Story key={place.id} of="settlement" id={place.id} />
    </Card>
  );
}

export function RouteCard({ from, to, path }: { from: string; to: string; path: Path }) {
  const daysAt = (pace: string) => {
    const costPerDay = Number(catalogue.campaignSettings.find(({ key }) => key === pace)?.default);
    return counted(Math.ceil(path.cost / costPerDay), "day");
  };
  return (
    <Card kind="Route" name={`${from} to ${to}`}>
      <Facts
        rows={{
          "On foot": daysAt("army.foot_pace"),
          "On horseback": daysAt("army.horse_pace"),
          Length: counted(path.tiles.length - 1, "tile"),
          Cost: path.cost,
        }}
      />
    </Card>
  );
}
