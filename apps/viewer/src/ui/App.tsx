import { computed, effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { undoOrRedo } from "../state/editing";
import { openFiles } from "../state/files";
import { moment } from "../state/history";
import { finishLine, linePoints } from "../state/lines";
import { attempt, dropComplaint } from "../state/notices";
import { branchQuestion, orderMenu } from "../state/orders";
import { listenToPartyKeys } from "../state/party/controls";
import { isLeading } from "../state/party/leading";
import { progress } from "../state/progress";
import { isBrush, resizeBrush } from "../state/tools";
import { battlefieldAt, editsGame, panelOpen, picking, selection, type Tab, tab } from "../state/view";
import { world } from "../state/world";
import { BattlefieldDialog } from "./BattlefieldDialog";
import { EditBar } from "./edit/EditBar";
import { EditPanel } from "./edit/EditPanel";
import { HistoryPanel, HistoryTransport } from "./HistoryPanel";
import { IconButton } from "./Icon";
import { Inspector } from "./inspector/Inspector";
import { MakePanel } from "./MakePanel";
import { MapCanvas } from "./MapCanvas";
import { Messages } from "./Messages";
import { PartyScreen } from "./party/PartyScreen";
import { Missions } from "./play/Missions";
import { StagesPanel, StagesTransport } from "./StagesPanel";
import { Toolbar } from "./Toolbar";

const tabs = {
  make: { name: "Make", Panel: MakePanel, Transport: () => null },
  edit: { name: "Edit", Panel: EditPanel, Transport: EditBar },
  stages: { name: "Stages", Panel: StagesPanel, Transport: StagesTransport },
  history: { name: "History", Panel: HistoryPanel, Transport: HistoryTransport },
};

/** A field that takes text has an undo of its own. */
function obeyEditingKey(event: KeyboardEvent): void {
  const { target, shiftKey, ctrlKey, metaKey } = event;
  if (battlefieldAt.value || (target instanceof HTMLInputElement && ["text", "number"].includes(target.type))) return;
  const key = event.key.toLowerCase();
  if ((key === "[" || key === "]") && isBrush.value && !metaKey) resizeBrush(key === "]" ? 1 : -1);
  else if ((key === "z" || key === "y") && (ctrlKey || metaKey)) undoOrRedo(key === "y" || shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
}

function onKeyDown(event: KeyboardEvent): void {
  obeyEditingKey(event);
  if (event.key === "Escape" && !battlefieldAt.value) {
    const topmost = [orderMenu, branchQuestion, picking, linePoints, selection].find(
      ({ value }) => value !== undefined,
    );
    if (topmost === linePoints) finishLine();
    else if (topmost) topmost.value = undefined;
  } else if (event.key === "/" && !(event.target instanceof HTMLInputElement)) {
    event.preventDefault();
    document.getElementById("search")?.focus();
  }
}

function listenToWindow(): void {
  addEventListener("keydown", onKeyDown);
  listenToPartyKeys();
  const showDropping = (dropping: boolean) => document.body.classList.toggle("dropping", dropping);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showDropping(true);
  });
  addEventListener("dragleave", () => showDropping(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    showDropping(false);
    attempt(openFiles([...(event.dataTransfer?.files ?? [])]));
  });
  // A battlefield or a question that is waiting, belongs to one world.
  effect(() => {
    if (!world.value) return;
    picking.value = orderMenu.value = battlefieldAt.value = undefined;
  });
  // A complaint is about what the user last tried, and a question about the hour on show.
  for (const change of [tab, selection, picking]) change.subscribe(dropComplaint);
  computed(() => moment.value?.hour).subscribe(() => {
    dropComplaint();
    branchQuestion.value = undefined;
  });
}

function chooseTab(chosen: Tab): void {
  panelOpen.value = chosen === tab.value ? !panelOpen.value : chosen === "make" || chosen === "edit";
  // Edit goes on with what was on show.
  if (chosen === "edit") editsGame.value = moment.value !== undefined;
  if (chosen !== tab.value) selection.value = picking.value = orderMenu.value = undefined;
  tab.value = chosen;
}

function SidePanel() {
  const { name, Panel } = tabs[tab.value];
  const open = panelOpen.value;
  return (
    <div class={`card panel ${open ? "open" : ""}`}>
      <header>
        <h1>realmgen</h1>
        <nav aria-label="Views">
          {(Object.keys(tabs) as Tab[]).map((key) => (
            <button key={key} aria-current={key === tab.value} onClick={() => chooseTab(key)}>
              {tabs[key].name}
            </button>
          ))}
        </nav>
        <IconButton
          class="icon-button fold"
          icon={open ? "down" : "up"}
          label={open ? "Fold the panel" : "Unfold the panel"}
          onClick={() => (panelOpen.value = !open)}
        />
      </header>
      <section key={name} class="panel-body" aria-label={name}>
        <Panel />
      </section>
    </div>
  );
}

function Progress() {
  return progress.value === undefined ? null : <progress aria-label="Working" value={progress.value} />;
}

export function App({ gl }: { gl: WebGL2RenderingContext }) {
  useLayoutEffect(listenToWindow, []);
  const { Transport } = tabs[tab.value];
  const leads = isLeading.value;
  return (
    <main class={leads ? "leading" : ""}>
      {!leads && <SidePanel />}
      {!leads && <Toolbar />}
      <MapCanvas gl={gl} />
      {!leads && <Inspector />}
      {leads ? <PartyScreen /> : <Transport />}
      <Messages />
      {orderMenu.value && <Missions menu={orderMenu.value} />}
      {battlefieldAt.value && <BattlefieldDialog {...battlefieldAt.value} />}
      <Progress />
    </main>
  );
}
