import { strengthOf } from "../../map/forces";
import { attempt } from "../../state/notices";
import { lead, sheet, toggleJournal } from "../../state/party/leading";
import { rankNames } from "../../state/party/wording";
import { counted } from "../../state/words";
import { Icon, IconButton } from "../Icon";
import type { PartyProps } from "./PartyScreen";

export const littleFood = 4; // Days.
const lowMorale = 35;

function Gauge({ name, value, low, help }: { name: string; value: string; low?: boolean; help: string }) {
  return (
    <div class={low ? "low" : ""} title={help}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function StatusBar({ view: { army, party }, now }: PartyProps) {
  const wages = `Wages of ${party.wages} gold are due in ${counted(party.pay_day - now.state.day, "day")}`;
  return (
    <header class="card status" aria-label="Your party">
      <IconButton icon="leave" label="Leave the game for History" onClick={() => attempt(lead())} />
      <p class="who">
        <strong>{army.commander_name}</strong>
        <small>
          {rankNames[party.rank]} · {now.season} · day {now.state.day.toLocaleString("en")}
        </small>
      </p>
      <dl>
        <Gauge name="Men" value={`${strengthOf(army)}/${party.max_men}`} help="More will follow as renown grows" />
        <Gauge name="Gold" value={party.gold.toLocaleString("en")} low={party.gold < party.wages} help={wages} />
        <Gauge
          name="Food"
          value={counted(army.supplies, "day")}
          low={army.supplies <= littleFood}
          help="Towns sell it"
        />
        <Gauge
          name="Morale"
          value={`${army.morale}%`}
          low={army.morale < lowMorale}
          help="Rest in a town restores it"
        />
        <Gauge name="Renown" value={party.renown.toLocaleString("en")} help="Work and victories earn it" />
      </dl>
      <button class="button" title="Journal (J)" aria-pressed={sheet.value?.kind === "journal"} onClick={toggleJournal}>
        <Icon name="journal" /> Journal
      </button>
    </header>
  );
}
