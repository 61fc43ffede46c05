// One line of a chronicle, which can unfold what brought it about.
import { computed, useSignal } from "@preact/signals";
import { events, goToHour } from "../state/history";
import { lookAt } from "../state/news";
import { politics } from "../state/scene";
import { type DatedEvent, daysPerYear } from "../worker/protocol";
import { IconButton } from "./Icon";
import { Swatch } from "./parts";
import { dayOf } from "./play/News";

const mostCauses = 5;

const byId = computed(
  () => new Map(events.value.flatMap((event) => (event.id === undefined ? [] : [[event.id, event]]))),
);

const yearOf = (day: number) => Math.floor(day / daysPerYear) + 1;

/** The nearest first. */
function causesOf(event: DatedEvent): DatedEvent[] {
  const causes: DatedEvent[] = [];
  for (
    let cause = byId.value.get(event.cause ?? -1);
    cause && causes.length < mostCauses;
    cause = byId.value.get(cause.cause ?? -1)
  )
    causes.push(cause);
  return causes;
}

export function EventLine({ event }: { event: DatedEvent }) {
  const unfolded = useSignal(false);
  return (
    <>
      <button class="line" title="Look at the place" onClick={() => lookAt(event)}>
        <Swatch color={politics.value.nations[event.nations?.[0] ?? -1]?.color ?? "#e9e2cf"} />
        <span>{event.text}</span>
      </button>
      <div class="beside">
        <IconButton icon="clock" label={`Look back at ${dayOf(event.hour)}`} onClick={() => goToHour(event.hour)} />
        {event.cause !== undefined && (
          <button class="link why" aria-expanded={unfolded.value} onClick={() => (unfolded.value = !unfolded.value)}>
            Why?
          </button>
        )}
      </div>
      {unfolded.value && (
        <ol class="causes">
          {causesOf(event).map((cause) => (
            <li key={cause.id}>
              <button onClick={() => lookAt(cause)}>
                <b>Year {yearOf(cause.day)}.</b> {cause.text}
              </button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
