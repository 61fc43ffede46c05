// The tools, and what the last edit did.
import { changesOnShow } from "../../state/editing";
import { gameMoment } from "../../state/history";
import { chosenTool, describeTool, type Tool, toolGroups } from "../../state/tools";
import { editsGame, picking, selection } from "../../state/view";
import { Icon } from "../Icon";
import { dayOf } from "../play/News";
import { Choices } from "./fields";
import { ToolOptions } from "./ToolOptions";

function Subject() {
  const now = gameMoment.value;
  if (!now) return null;
  const choose = (subject: string) => {
    selection.value = undefined;
    editsGame.value = subject === "game";
  };
  const names = { world: "The world", game: `The game, ${dayOf(now.hour)}` };
  return <Choices label="What to edit" names={names} value={editsGame.value ? "game" : "world"} choose={choose} />;
}

function choose(tool: Tool): void {
  chosenTool.value = tool;
  picking.value = undefined;
  if (tool !== "select") selection.value = undefined;
}

function Report() {
  const changes = changesOnShow.value ?? [];
  return Object.entries({ "Last edit": false, Repaired: true }).map(([heading, isRepair]) => {
    const own = changes.filter(({ repair }) => repair === isRepair);
    return own.length === 0 ? null : (
      <section key={heading} aria-label={heading}>
        <h2>{heading}</h2>
        <ul class="changes">
          {own.map(({ text }, index) => (
            <li key={index}>{text}</li>
          ))}
        </ul>
      </section>
    );
  });
}

export function EditPanel() {
  return (
    <>
      <Subject />
      {Object.entries(toolGroups).map(([heading, tools]) => (
        <div key={heading} class="tools" role="group" aria-label={heading}>
          {(Object.keys(tools) as Tool[]).map((tool) => (
            <button key={tool} aria-pressed={tool === chosenTool.value} onClick={() => choose(tool)}>
              <Icon name={tool} />
              {describeTool(tool).name}
            </button>
          ))}
        </div>
      ))}
      <ToolOptions />
      <Report />
    </>
  );
}
