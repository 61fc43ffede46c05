// Rivers, regions, and features such as lakes and ranges.
import type { Pair, Point, WorldData } from "realmgen";
import { makeEdit } from "../../state/editing";
import { politics } from "../../state/scene";
import { tab } from "../../state/view";
import { counted } from "../../state/words";
import type { Outline, Tract } from "../../worker/protocol";
import { Facts, NationLink } from "../parts";
import { Action, Card } from "./Card";
import { Notes, renaming } from "./Editing";
import { PlaceLink } from "./PlaceLink";

function nearTo({ settlements }: WorldData, { x, y }: Point) {
  const distance = (place: Point) => Math.hypot(place.x - x, place.y - y);
  return <PlaceLink place={settlements.reduce((best, one) => (distance(one) < distance(best) ? one : best))} />;
}

function RiverCard({ data, id }: { data: WorldData; id: number }) {
  const river = data.rivers[id];
  if (!river) return null;
  const near = ([x, y]: Pair = [0, 0]) => nearTo(data, { x, y });
  const [x, y] = river.path.at(-1) ?? [];
  const joined = data.rivers.find(({ path }) => path.slice(1, -1).some((at) => at[0] === x && at[1] === y));
  const rows = {
    Length: counted(river.path.length - 1, "tile"),
    "Rises near": near(river.path[0]),
    "Ends near": near(river.path.at(-1)),
    Joins: joined?.name,
  };
  return (
    <Card kind="River" name={river.name} rename={renaming({ river: id })}>
      <Facts rows={rows} />
      <div class="actions">
        {tab.value === "edit" && <Action run={() => makeEdit({ edit: "remove_river", river: id })}>Dry it up</Action>}
      </div>
      <Notes of={{ river: id }} properties={river.properties} />
    </Card>
  );
}

function RegionCard({ data, id, tiles }: { data: WorldData; id: number; tiles: number }) {
  const region = data.regions[id];
  const seat = data.settlements[region?.seat ?? -1];
  if (!region || !seat) return null;
  const rows = {
    Nation: <NationLink id={politics.value.owners[seat.id] ?? seat.nation} />,
    Seat: <PlaceLink place={seat} />,
    Villages: data.settlements.filter(({ kind, liege }) => kind === "village" && liege === seat.id).length,
    Land: counted(tiles, "tile"),
  };
  return (
    <Card kind="Region" name={region.name} rename={renaming({ region: id })}>
      <Facts rows={rows} />
      <Notes of={{ region: id }} properties={region.properties} />
    </Card>
  );
}

export function TractCard({ data, of, id, outline }: Tract & { data: WorldData; outline?: Outline }) {
  if (of === "river") return <RiverCard data={data} id={id} />;
  if (of === "region") return <RegionCard data={data} id={id} tiles={outline?.tiles ?? 0} />;
  const feature = data.features[id];
  return feature ? (
    <Card kind={feature.kind} name={feature.name} rename={renaming({ feature: id })}>
      <Facts rows={{ Area: counted(feature.area, "tile"), Near: nearTo(data, feature) }} />
      <Notes of={{ feature: id }} properties={feature.properties} />
    </Card>
  ) : null;
}
