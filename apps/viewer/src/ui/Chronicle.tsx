import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { events } from "../state/history";
import { EventLine } from "./EventLine";
import { dayOf } from "./play/News";

const linesAPage = 40;

/** The latest first. Lines that lie ahead of `hour` stay, dimmed, so that the list holds still when one is followed. */
export function Chronicle({ hour, firstHour }: { hour: number; firstHour: number }) {
  const shown = useSignal(linesAPage);
  const told = useMemo(() => events.value.filter(({ notable, mine }) => notable || mine).reverse(), [events.value]);
  const ahead = told.filter((event) => event.hour > hour).length;
  const first = Math.max(ahead - (ahead % linesAPage) - (shown.value - linesAPage), 0);
  const lines = told.slice(first, ahead - (ahead % linesAPage) + shown.value);
  return (
    <section>
      <h2>Chronicle</h2>
      {told.length === 0 && firstHour === 0 && <p class="hint">Nothing has happened yet.</p>}
      <ol class="chronicle">
        {lines.map((event, index) => (
          <li
            key={told.length - first - index}
            class={`${event.hour > hour ? "ahead" : ""} ${event.mine ? "mine" : ""}`}
          >
            {event.season !== lines[index - 1]?.season && <h3>{event.season}</h3>}
            <EventLine event={event} />
          </li>
        ))}
      </ol>
      {firstHour > 0 && <p class="hint">It begins on {dayOf(firstHour)}, since realmgen 1.0 saved no history.</p>}
      {lines.length < told.length && (
        <button class="button" onClick={() => (shown.value += linesAPage)}>
          Show more
        </button>
      )}
    </section>
  );
}
