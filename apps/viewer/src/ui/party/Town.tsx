// A settlement as it serves a party.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Services, Settlement } from "realmgen";
import { paintField } from "../../map/field";
import { rankOf } from "../../map/scene";
import { session } from "../../state/library";
import { attempt } from "../../state/notices";
import { undertake } from "../../state/party/travel";
import { signed } from "../../state/party/wording";
import { politics } from "../../state/scene";
import { asSentence, counted, sentenceCase } from "../../state/words";
import type { PartyView } from "../../worker/protocol";
import { Swatch, useAnswer } from "../parts";
import { Hall } from "./Hall";
import { Deal, Pages, Sheet } from "./parts";
import type { PartyProps } from "./PartyScreen";
import { littleFood } from "./StatusBar";
import { Hiring, Rumors, Stalls } from "./TownPages";
import { WorkList } from "./Work";

const daysOfRest = 2;
const cellsOfView = 40;

/** The middle of the place's battlefield. */
function TownView({ place: { x, y } }: { place: Settlement }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    attempt(session.fieldArt(cellsOfView, { x, y }).then((art) => canvas.current && paintField(canvas.current, art)));
  }, [x, y]);
  return <canvas ref={canvas} class="town-view" />;
}

function Needs({ settlement, services, view }: { settlement: number; services: Services; view: PartyView }) {
  const days = services.food_days;
  const isHungry = view.army.supplies <= littleFood;
  return (
    <div class="actions needs">
      <Deal strong={isHungry} explains={isHungry} order={{ order: "buy_food", settlement }}>
        {days > 0 ? `Food for ${counted(days, "day")}` : "Buy food"}
      </Deal>
      <Deal order={{ order: "rest", settlement, days: daysOfRest }} give={undertake}>
        {`Rest ${daysOfRest} days`}
      </Deal>
      {services.ransom > 0 && <Deal order={{ order: "ransom_prisoners", settlement }}>Ransom prisoners</Deal>}
    </div>
  );
}

export function Town({ place, view, now }: PartyProps & { place: Settlement }) {
  const open = useSignal("Work");
  const settlement = place.id;
  const services = useAnswer(() => session.services(settlement), [now]);
  const nation = politics.value.nations[now.owners[settlement] ?? -1];
  const kind = (
    <>
      <Swatch color={nation?.color ?? ""} /> {sentenceCase(rankOf(place, politics.value))} of {nation?.name}
    </>
  );
  const isOpen = services?.refusal === "";
  const isNew = view.party.renown + view.party.contracts.length === 0;
  return (
    <Sheet
      label="Town"
      kind={kind}
      title={place.name}
      remark={services && `Your standing: ${signed(services.standing)}`}
      picture={<TownView place={place} />}
    >
      {services?.refusal && <p class="problem">{asSentence(services.refusal)}</p>}
      {isOpen && isNew && <p class="caution">Take some work, and hire more men. Gold and renown will follow.</p>}
      {isOpen && <Needs {...{ settlement, services, view }} />}
      {services && (
        <Pages
          open={open}
          pages={{
            Work: isOpen && <WorkList now={now} town={settlement} />,
            Hire: isOpen && <Hiring {...{ settlement, services, view }} />,
            Market: isOpen && services.prices_to_buy.length > 0 && <Stalls {...{ settlement, services, view }} />,
            Rumors: isOpen && <Rumors rumors={services.rumors} day={now.state.day} />,
            [place.kind === "village" ? "Square" : "Hall"]: <Hall {...{ place, view, now }} />,
          }}
        />
      )}
    </Sheet>
  );
}
