// What floats over the map: questions, news and complaints.
import { useEffect } from "preact/hooks";
import { dismissLeftGame, leftGame, openEntry } from "../state/games";
import { moment } from "../state/history";
import { dismissLeftWorld, leftWorld } from "../state/kept-worlds";
import { attempt, notice } from "../state/notices";
import { type Entry, storageFailure } from "../state/shelf";
import { picking } from "../state/view";
import { awaitingLand } from "../state/world";
import { Message } from "./Message";
import { Tidings, WaitingBattle } from "./party/Tidings";
import { BranchQuestion, News, PeaceOffers } from "./play/News";

const newsMilliseconds = 7000;

function Notice() {
  const shown = notice.value;
  useEffect(() => {
    const timer = shown?.tone === "news" ? setTimeout(() => (notice.value = undefined), newsMilliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return shown ? <Message tone={shown.tone} text={shown.text} close={() => (notice.value = undefined)} /> : null;
}

function WayBack({ to: entry, close }: { to: Entry | undefined; close: () => void }) {
  if (!entry) return null;
  return (
    <Message
      tone="news"
      text={`Your ${entry.kind === "game" ? "game" : "edited world"} is kept: ${entry.title}, ${entry.detail}.`}
      close={close}
    >
      <button class="button" onClick={() => attempt(openEntry(entry))}>
        Go back to it
      </button>
    </Message>
  );
}

function MissingLand() {
  const file = awaitingLand.value?.heightmap?.file;
  if (file === undefined) return null;
  const text = `This world takes its land from the heightmap ${file}. Open that file too.`;
  return (
    <Message tone="asking" text={text} close={() => (awaitingLand.value = undefined)}>
      <button class="button" onClick={() => document.getElementById("chooser")?.click()}>
        Open it
      </button>
    </Message>
  );
}

function StorageFailure() {
  const cause = storageFailure.value;
  const text = `This browser does not store your work, so download what you want to keep. The cause: ${cause ?? ""}`;
  return cause === undefined ? null : (
    <Message tone="error" text={text} close={() => (storageFailure.value = undefined)} />
  );
}

export function Messages() {
  const now = moment.value;
  return (
    <div class="messages" aria-live="polite">
      {picking.value && (
        <Message
          tone="asking"
          text={picking.value.prompt}
          closeLabel="Cancel"
          close={() => (picking.value = undefined)}
        />
      )}
      {now && <BranchQuestion now={now} />}
      {now && <PeaceOffers now={now} />}
      {now && <WaitingBattle now={now} />}
      <MissingLand />
      <Notice />
      <StorageFailure />
      <WayBack to={leftGame.value} close={dismissLeftGame} />
      <WayBack to={leftWorld.value} close={dismissLeftWorld} />
      {now && <News now={now} />}
      <Tidings />
    </div>
  );
}
