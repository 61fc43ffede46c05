// The list of the worlds and games that this browser keeps.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { currentGameId, openEntry } from "../state/games";
import { attempt } from "../state/notices";
import { entries, type Entry, forget, refreshShelf } from "../state/shelf";
import { IconButton } from "./Icon";

const whenOf = ({ usedAt }: Entry) =>
  new Date(usedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

function Row({ entry, close }: { entry: Entry; close: () => void }) {
  const doubting = useSignal(false);
  const open = () => {
    close();
    attempt(openEntry(entry));
  };
  return (
    <li>
      <button class="choice" aria-current={entry.id === currentGameId.value} onClick={open}>
        <strong>{entry.title}</strong>
        <small>
          {entry.detail} · {whenOf(entry)}
        </small>
      </button>
      {doubting.value ? (
        <button class="button" autofocus onClick={() => attempt(forget([entry]))}>
          Delete for good
        </button>
      ) : (
        <IconButton icon="bin" label={`Delete ${entry.title}`} onClick={() => (doubting.value = true)} />
      )}
    </li>
  );
}

export function Shelf({ close }: { close: () => void }) {
  useEffect(() => attempt(refreshShelf()), []);
  return (
    <div class="shelf">
      {Object.entries({ game: "Games", world: "Worlds" }).map(([kind, heading]) => {
        const own = entries.value.filter((entry) => entry.kind === kind);
        return own.length === 0 ? null : (
          <section key={kind} aria-label={heading}>
            <p class="kind">{heading}</p>
            <ul>
              {own.map((entry) => (
                <Row key={entry.id} entry={entry} close={close} />
              ))}
            </ul>
          </section>
        );
      })}
      <p class="hint">
        This browser keeps what you change or play, and the last few that you only looked at. Clearing its site data
        deletes them, so download what matters.
      </p>
    </div>
  );
}
