import { useEffect, useRef } from "preact/hooks";
import { shownWorld } from "../../state/shown";
import { selection } from "../../state/view";
import { PersonCard } from "./People";
import { RouteCard, SettlementCard, TileCard } from "./PlaceCards";
import { ArmyCard, NationCard } from "./PowerCards";
import { TractCard } from "./TractCard";

export function Inspector() {
  const chosen = selection.value;
  const data = shownWorld.value?.data;
  const before = useRef(chosen);
  // A card that goes takes the keyboard's focus with it.
  useEffect(() => {
    if (before.current && document.activeElement === document.body) document.getElementById("map")?.focus();
    before.current = chosen;
  }, [chosen]);
  if (!chosen || !data) return null;
  switch (chosen.kind) {
    case "tile":
      return <TileCard data={data} at={chosen.at} />;
    case "site": {
      const site = data.sites[chosen.id];
      return site ? <TileCard data={data} at={site} site={site} /> : null;
    }
    case "settlement": {
      const place = data.settlements[chosen.id];
      return place ? <SettlementCard data={data} place={place} /> : null;
    }
    case "nation":
      return <NationCard data={data} id={chosen.id} />;
    case "army":
      return <ArmyCard data={data} id={chosen.id} />;
    case "person":
      return <PersonCard data={data} id={chosen.id} />;
    case "tract":
      return <TractCard data={data} {...chosen} />;
    case "route":
      return <RouteCard {...chosen} />;
  }
}
