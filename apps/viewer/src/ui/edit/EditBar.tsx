// The bar under the map: undo, redo, the brush's size, and one line on what is going on. It keeps its height, since the
// map would move under the brush.
import { changesOnShow, undoable, undoOrRedo } from "../../state/editing";
import { finishLine, linePoints } from "../../state/lines";
import { stroking } from "../../state/strokes";
import { describeTool, isBrush, largestRadius, options, setOptions, tool } from "../../state/tools";
import { asSentence, counted, sentenceCase } from "../../state/words";
import { IconButton } from "../Icon";
import { Range } from "./fields";

function Status() {
  const refusal = stroking.value?.refusal;
  const changes = changesOnShow.value;
  const repairs = changes?.filter(({ repair }) => repair).length ?? 0;
  const done = changes && [changes[0]?.text ?? "Undone.", repairs > 0 && `${counted(repairs, "repair")} followed.`];
  return (
    <p class={refusal === undefined ? "status" : "status refused"} role="status">
      {refusal === undefined ? done?.filter(Boolean).join(" ") : asSentence(refusal)}
    </p>
  );
}

export function EditBar() {
  const { name, hint } = describeTool(tool.value);
  const { radius, terrain } = options.value;
  const { canUndo = false, canRedo = false } = undoable.value ?? {};
  return (
    <div class="card transport edit-bar" role="group" aria-label="Editing">
      <IconButton icon="undo" label="Undo" disabled={!canUndo} onClick={() => undoOrRedo("undo")} />
      <IconButton icon="redo" label="Redo" disabled={!canRedo} onClick={() => undoOrRedo("redo")} />
      <p class="caption" title={hint}>
        <strong>{tool.value === "paint" ? sentenceCase(terrain) : name}</strong> <span>{hint}</span>
      </p>
      {isBrush.value && (
        <Range
          label="Radius"
          min={0}
          max={largestRadius.value}
          value={radius}
          change={(size) => setOptions({ radius: size })}
        />
      )}
      {linePoints.value && (
        <button class="button" onClick={finishLine}>
          Finish
        </button>
      )}
      <Status />
    </div>
  );
}
