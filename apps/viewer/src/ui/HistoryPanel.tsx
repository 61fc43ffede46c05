import { startNewGame } from "../state/games";
import { daysPerSecond, goToHour, moment, running, speeds } from "../state/history";
import { attempt } from "../state/notices";
import { selection } from "../state/view";
import { counted, sentenceCase } from "../state/words";
import { hoursPerDay, type Moment } from "../worker/protocol";
import { Chronicle } from "./Chronicle";
import { NationLink, Swatch } from "./parts";
import { Invitation } from "./party/Invitation";
import { lastHourShown, PowerChart } from "./PowerChart";
import { dayOf } from "./play/News";
import { TakePart } from "./play/TakePart";
import { Transport } from "./Transport";

export function HistoryTransport() {
  const now = moment.value;
  if (!now) return null;
  return (
    <Transport
      title={now.season}
      caption={`day ${now.state.day.toLocaleString("en")}`}
      unit="day"
      playing={running.value}
      toggle={() => (running.value = !running.value)}
      min={Math.floor(now.firstHour / hoursPerDay)}
      max={Math.floor(lastHourShown(now) / hoursPerDay)}
      value={now.state.day}
      go={(day) => goToHour(day * hoursPerDay)}
    >
      <select
        aria-label="Speed"
        value={daysPerSecond.value}
        onChange={(event) => (daysPerSecond.value = Number(event.currentTarget.value))}
      >
        {speeds.map(({ name, days }) => (
          <option key={days} value={days}>
            {name}
          </option>
        ))}
      </select>
    </Transport>
  );
}

function Powers({ now }: { now: Moment }) {
  const standing = now.state.nations.reduce((sum, { settlements }) => sum + settlements, 0);
  return (
    <section>
      <h2>Balance of power</h2>
      <PowerChart now={now} />
      <ul class="rows">
        {now.state.nations
          .filter(({ alive }) => alive)
          .map(({ id, name, color, settlements, troops }) => (
            <li key={id}>
              <button onClick={() => (selection.value = { kind: "nation", id })}>
                <Swatch color={color} />
                <span class="grow">{name}</span>
                <span class="muted">{troops.toLocaleString("en")} men</span>
                <span class="figure" title={counted(settlements, "settlement")}>
                  {Math.round((100 * settlements) / standing)}%
                </span>
              </button>
            </li>
          ))}
      </ul>
    </section>
  );
}

const causes: Record<string, string> = {
  ambition: "out of ambition",
  claims: "over lost land",
  opportunity: "on a show of weakness",
  threat: "out of fear",
  revenge: "for revenge",
  plunder: "for plunder",
  alliance: "at an ally's call",
  inheritance: "over a claim to the crown",
  insult: "over an insult",
  robbery: "over a robbed caravan",
  succession: "over the succession",
  rebellion: "over a rising",
};

function Wars({ now }: { now: Moment }) {
  const wars = now.state.relations.filter(({ stance }) => stance === "war");
  const feuds = now.state.armies.flatMap((army) => (army.bandits ? [] : army.feuds.map((feud) => ({ army, ...feud }))));
  return (
    <section>
      <h2>Wars</h2>
      {wars.length + feuds.length === 0 && <p class="hint">All are at peace.</p>}
      <ul class="wars">
        {wars.map(({ nations, attacker, reason, since, war_name }) => {
          const [one, other] = attacker === nations[1] ? [nations[1], nations[0]] : nations;
          return (
            <li key={`${one} ${other}`}>
              <NationLink id={one} /> {attacker === null ? "and" : "attacked"} <NationLink id={other} />
              <small>
                {war_name ? `${sentenceCase(war_name)}, begun` : "Begun"} {causes[reason] ?? `over ${reason}`},{" "}
                {counted(now.state.day - since, "day")} ago
              </small>
            </li>
          );
        })}
        {feuds.map(({ army, nation, until }) => (
          <li key={`feud ${army.id} ${nation}`}>
            {army.commander_name} is at feud with <NationLink id={nation} />
            <small>Its armies hunt the warband until {dayOf(until * hoursPerDay)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

function LookingBack({ now }: { now: Moment }) {
  return (
    <p class="hint looking-back">
      {now.remembered ? "This is how the save remembers it, without armies." : "You are looking at the past."}{" "}
      <button class="link" onClick={() => goToHour(now.lastHour)}>
        Return to the present
      </button>
    </p>
  );
}

export function HistoryPanel() {
  const now = moment.value;
  if (!now) return null;
  return (
    <>
      {now.hour < now.lastHour && <LookingBack now={now} />}
      {!now.remembered && <Invitation now={now} />}
      {!now.remembered && <TakePart now={now} />}
      <Powers now={now} />
      <Wars now={now} />
      <Chronicle hour={now.hour} firstHour={now.firstHour} />
      <div class="actions">
        <button class="button" title="This one is kept" onClick={() => attempt(startNewGame())}>
          Start a new game
        </button>
      </div>
    </>
  );
}
