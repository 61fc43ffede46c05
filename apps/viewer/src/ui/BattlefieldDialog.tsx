import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Point, Side } from "realmgen";
import { fileStem, offerFile } from "../state/files";
import { session } from "../state/library";
import { source } from "../state/shown";
import { messageOf } from "../state/notices";
import { battlefieldAt } from "../state/view";
import { asSentence, sentenceCase } from "../state/words";
import { IconButton } from "./Icon";
import { Swatch } from "./parts";

const sides: Side[] = ["north", "east", "south", "west"];
/** As the library draws them. */
const zoneColors = { attackers: "#f06818", defenders: "#1874e8" };
const engagements = { open: "Open battle", ambush: "Ambush", siege: "Siege", boarding: "Boarding" };
const downloads = { ".png": "picture", ".json": "JSON", ".zip": "Tiled", ".uvtt": "VTT" };

export function BattlefieldDialog({ at, name }: { at: Point; name: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const from = useSignal<Side>();
  const ambush = useSignal(false);
  const field = useSignal<{ picture: string; from: Side; summary: string }>();
  const refusal = useSignal<string>();
  const ask = (file: string) =>
    session.battlefield(at, { from: from.value, ambush: ambush.value }, source.peek(), file);

  // A message over the map would be behind the dialog.
  const refuse = (error: unknown) => (refusal.value = asSentence(messageOf(error)));

  // The dialog's own `close` event comes a frame late, and keys that were pressed meanwhile would be lost.
  const close = () => {
    dialog.current?.close();
    battlefieldAt.value = undefined;
  };

  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    const show = ({ bytes, engagement, biome, side, from: approach }: Awaited<ReturnType<typeof ask>>) => {
      const picture = URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
      refusal.value = undefined;
      field.value = {
        picture,
        from: approach,
        summary: `${engagements[engagement]} · ${biome} · ${side} × ${side} cells`,
      };
    };
    ask("field.png").then(show, refuse);
  }, [from.value, ambush.value]);
  const picture = field.value?.picture;
  useEffect(() => () => URL.revokeObjectURL(picture ?? ""), [picture]);

  const save = (ending: string) => {
    const file = `${fileStem()}-${at.x}-${at.y}${ending}`;
    ask(file).then(({ bytes }) => offerFile(file, bytes), refuse);
  };
  return (
    <dialog ref={dialog} class="card battlefield" aria-label="Battlefield" onCancel={close}>
      <header>
        <p class="kind">{field.value?.summary ?? "Battlefield"}</p>
        <h2 class="title">The field at {name}</h2>
        <IconButton icon="close" label="Close the battlefield" onClick={close} />
      </header>
      {refusal.value ? (
        <p class="problem" role="alert">
          {refusal.value}
        </p>
      ) : (
        <>
          <div class="field-picture">{picture && <img src={picture} alt={`The battlefield at ${name}`} />}</div>
          <ul class="legend" aria-label="Legend">
            <li>
              <Swatch color={zoneColors.attackers} /> Attackers deploy here
            </li>
            <li>
              <Swatch color={zoneColors.defenders} /> Defenders deploy here
            </li>
          </ul>
          <div class="actions">
            <select
              aria-label="Attackers come from"
              value={from.value ?? field.value?.from}
              onChange={(event) => (from.value = event.currentTarget.value as Side)}
            >
              {sides.map((side) => (
                <option key={side} value={side}>
                  From the {side}
                </option>
              ))}
            </select>
            <label class="switch">
              <input type="checkbox" checked={ambush.value} onChange={() => (ambush.value = !ambush.value)} />
              Ambush
            </label>
            {Object.entries(downloads).map(([ending, label]) => (
              <button key={ending} class="button" aria-label={`Download ${label}`} onClick={() => save(ending)}>
                {sentenceCase(label)}
              </button>
            ))}
          </div>
        </>
      )}
    </dialog>
  );
}
