// The part of the chronicle that concerns one nation, place or person.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { events, moment } from "../../state/history";
import type { DatedEvent } from "../../worker/protocol";
import { EventLine } from "../EventLine";

const linesAPage = 6;

type Subject = "nation" | "settlement" | "person";

function idsIn(event: DatedEvent, subject: Subject): (number | null | undefined)[] {
  if (subject === "nation") return event.nations ?? [];
  return subject === "person" ? [event.commander, event.other_commander] : [event.settlement];
}

/** The latest first, up to the hour on show. */
export function Story({ of, id }: { of: Subject; id: number }) {
  const pages = useSignal(1);
  const all = useMemo(
    () => events.value.filter((event) => event.notable && idsIn(event, of).includes(id)).reverse(),
    [events.value, of, id],
  );
  const hour = moment.value?.hour;
  const told = hour === undefined ? [] : all.filter((event) => event.hour <= hour);
  if (told.length === 0) return null;
  const lines = told.slice(0, pages.value ** 2 * linesAPage);
  return (
    <>
      <h3>History</h3>
      <ol class="chronicle">
        {lines.map((event, index) => (
          <li key={told.length - index}>
            {event.season !== lines[index - 1]?.season && <h3>{event.season}</h3>}
            <EventLine event={event} />
          </li>
        ))}
      </ol>
      {lines.length < told.length && (
        <button class="link" onClick={() => ++pages.value}>
          Earlier
        </button>
      )}
    </>
  );
}
