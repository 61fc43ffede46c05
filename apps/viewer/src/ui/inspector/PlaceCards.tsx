// Tiles, sites, settlements and routes.
import type { Path, Point, Settlement, Site, Troops, WorldData } from "realmgen";
import { strengthOf } from "../../map/forces";
import { rankOf } from "../../map/scene";
import { moment, ruledNation } from "../../state/history";
import { catalogue, session } from "../../state/library";
import { changeSettlement } from "../../state/pointing";
import { politics } from "../../state/scene";
import { goTo, placeName, selectPlace, startPicking, tab } from "../../state/view";
import { counted, sentenceCase } from "../../state/words";
import { Facts, NationLink, useAnswer } from "../parts";
import { beat } from "../play/OrderButton";
import { RaiseArmy } from "../play/RaiseArmy";
import { Action, Card, PlaceActions } from "./Card";

export function PlaceLink({ place }: { place: Settlement }) {
  const follow = () => {
    selectPlace("settlement", place);
    goTo(place, 0);
  };
  return (
    <button class="link" onClick={follow}>
      {place.name}
    </button>
  );
}

export function describeTroops(troops: Troops): string {
  return Object.entries(troops)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => `${String(count)} ${kind}`)
    .join(", ");
}

const useTile = (data: WorldData, { x, y }: Point) => useAnswer(() => session.tile({ x, y }), [data, x, y]);

export const useHolding = (place?: Settlement) =>
  useAnswer(async () => moment.value && place && session.holding(place.id), [beat(), place]);

export function TileCard({ data, at, site }: { data: WorldData; at: Point; site?: Site }) {
  const tile = useTile(data, at);
  if (!tile) return null;
  const region = data.regions[tile.region ?? -1];
  const owner = politics.value.owners[region?.seat ?? -1];
  const river = tile.river !== 0 && data.rivers.find(({ path }) => path.some(([x, y]) => x === at.x && y === at.y));
  const name = site?.name ?? placeName(at);
  return (
    <Card kind={site?.kind ?? `Tile ${placeName(at)}`} name={site?.name ?? sentenceCase(tile.terrain)}>
      <Facts
        rows={{
          Tile: site && `${placeName(at)}, ${tile.terrain}`,
          Nation: owner !== undefined && <NationLink id={owner} />,
          Region: region?.name,
          Road: tile.road_kind !== "none" && sentenceCase(tile.road_kind),
          River: river && (river.name || "A nameless stream"),
          Elevation: tile.elevation.toLocaleString("en"),
          Moisture: tile.moisture > 0 && `${Math.round(tile.moisture / 2.55)}%`,
          "Step cost": tile.walkable ? tile.cost : "Impassable",
        }}
      />
      <div class="actions">
        <PlaceActions {...{ at, name }} walkable={tile.walkable} />
      </div>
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
  const isSeat = place.kind !== "village";
  const editable = tab.value === "make";
  const move = () =>
    startPicking({ prompt: `Pick a new place for ${place.name}`, take: (at) => changeSettlement(place, { at }) });
  return (
    <Card
      kind={`${rankOf(place, politics.value)}${place.pinned ? " · pinned" : ""}`}
      name={place.name}
      rename={editable && ((name) => changeSettlement(place, { name }))}
    >
      <Facts
        rows={{
          Nation: <NationLink id={nation} />,
          Liege: liege && <PlaceLink place={liege} />,
          Region: data.regions[tile?.region ?? -1]?.name,
          Tile: tile && `${placeName(place)}, ${tile.terrain}`,
          Garrison: holding && strengthOf({ troops: holding.garrison }) > 0 && describeTroops(holding.garrison),
          Prosperity: holding && `${holding.prosperity}%`,
          Stores: holding && isSeat && counted(holding.stores, "day"),
          "Besieged by": besieger?.commander_name,
        }}
      />
      <div class="actions">
        {editable && <Action run={move}>Move</Action>}
        <PlaceActions at={place} name={place.name} />
      </div>
      {isSeat && ruled?.id === nation && (
        <>
          <h3>Raise an army</h3>
          <RaiseArmy realm={ruled} seats={[place]} />
        </>
      )}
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
