// The party's own record: its work, its men, its standing and its story.
import { useSignal } from "@preact/signals";
import { events, goods, ruledNation } from "../../state/history";
import { founding } from "../../state/party/beginning";
import { journalPage } from "../../state/party/leading";
import { isHeardOf } from "../../state/party/tidings";
import { inGold, rankNames } from "../../state/party/wording";
import { counted } from "../../state/words";
import { Facts } from "../parts";
import { Means, Ruling } from "../play/Ruling";
import { Deal, Pages, Sheet } from "./parts";
import type { PartyProps } from "./PartyScreen";
import { Standing } from "./Standing";
import { toneOf } from "./Tidings";
import { TroopLine } from "./TownPages";
import { WorkList } from "./Work";

const linesAPage = 40;

function Men({ view: { army, party }, now }: PartyProps) {
  const cargo = party.cargo.flatMap((loads, good) => (loads > 0 ? `${loads} ${goods.value[good]?.name ?? ""}` : []));
  return (
    <>
      <Facts
        rows={{
          Strength: `As ${party.strength} plain foot`,
          Wages: `${inGold(party.wages)}, due in ${counted(party.pay_day - now.state.day, "day")}`,
          Food: `${army.supplies} of ${counted(party.max_food_days, "day")}`,
          Cargo: cargo.join(", "),
          Prisoners: party.prisoners > 0 && `${party.prisoners}, whom a castle or a capital will buy`,
          Captives: party.captives.length > 0 && counted(party.captives.length, "commander"),
          Leader: [...army.traits, `skill ${army.skill}`].join(", "),
          "Work done": counted(party.contracts_completed, "contract"),
        }}
      />
      <ul class="troops">
        {Object.entries(army.roster).map(([name, count]) => (
          <li key={name} aria-label={name}>
            <TroopLine name={name} count={count} />
            <Deal order={{ order: "dismiss", roster: { [name]: 1 } }}>Dismiss one</Deal>
          </li>
        ))}
      </ul>
    </>
  );
}

function Story() {
  const shown = useSignal(linesAPage);
  const since = founding.value?.hour ?? 0;
  const told = events.value.filter((event) => event.hour >= since && isHeardOf(event)).reverse();
  return (
    <>
      <ol class="story">
        {told.slice(0, shown.value).map((event, index) => (
          <li key={told.length - index} class={toneOf(event)}>
            <small>Day {event.day}</small>
            {event.text}
          </li>
        ))}
      </ol>
      {shown.value < told.length && (
        <button class="button" onClick={() => (shown.value += linesAPage)}>
          Show more
        </button>
      )}
    </>
  );
}

export function Journal({ view, now }: PartyProps) {
  const ruled = ruledNation.value;
  return (
    <Sheet label="Journal" kind={rankNames[view.party.rank]} title={`The journal of ${view.army.commander_name}`}>
      <Pages
        open={journalPage}
        pages={{
          Work: <WorkList now={now} />,
          Party: <Men view={view} now={now} />,
          Standing: <Standing view={view} now={now} />,
          Story: <Story />,
          Realm: ruled && (
            <>
              <Means ruled={ruled} />
              <p class="hint">Meet one of your armies to have it follow you. For other missions, leave for History.</p>
              <Ruling now={now} ruled={ruled} />
            </>
          ),
        }}
      />
    </Sheet>
  );
}
