// All that lies over the map while the user leads a party.
import { moment } from "../../state/history";
import { fight } from "../../state/party/fight";
import { partyView, placeOf, sheet } from "../../state/party/leading";
import type { Moment, PartyView } from "../../worker/protocol";
import { BattleScreen } from "./BattleScreen";
import { CommandBar } from "./CommandBar";
import { Ending } from "./Ending";
import { Journal } from "./Journal";
import { Meeting } from "./Meeting";
import { StatusBar } from "./StatusBar";
import { Town } from "./Town";

export interface PartyProps {
  view: PartyView;
  now: Moment;
}

function OpenSheet(props: PartyProps) {
  const open = sheet.value;
  if (open?.kind === "journal") return <Journal {...props} />;
  if (open?.kind === "meeting") return <Meeting key={open.army} army={open.army} {...props} />;
  const place = placeOf(open?.id);
  return place ? <Town key={place.id} place={place} {...props} /> : null;
}

export function PartyScreen() {
  const [view, now] = [partyView.value, moment.value];
  if (!now) return null;
  return (
    <>
      {view && <StatusBar view={view} now={now} />}
      {view && <OpenSheet view={view} now={now} />}
      {view && <CommandBar view={view} now={now} />}
      {fight.value ? <BattleScreen key={fight.value.battle} fight={fight.value} /> : !view && <Ending now={now} />}
    </>
  );
}
