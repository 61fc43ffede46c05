// The labelled controls of the Edit view.
import type { ComponentChildren } from "preact";
import { politics } from "../../state/scene";

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface ChoicesProps<Key extends string> {
  label: string;
  names: Record<Key, string>;
  value: Key;
  choose: (key: Key) => void;
}

export function Choices<Key extends string>({ label, names, value, choose }: ChoicesProps<Key>) {
  return (
    <div class="chips" role="group" aria-label={label}>
      {(Object.keys(names) as Key[]).map((key) => (
        <button key={key} aria-pressed={key === value} onClick={() => choose(key)}>
          {names[key]}
        </button>
      ))}
    </div>
  );
}

interface RangeProps {
  label: string;
  min: number;
  max: number;
  step?: number;
  value: number;
  change: (value: number) => void;
}

export function Range({ label, min, max, step, value, change }: RangeProps) {
  return (
    <div class="labelled">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        style={{ "--filled": `${((value - min) / (max - min)) * 100}%` }}
        {...{ min, max, step, value }}
        onInput={(event) => change(event.currentTarget.valueAsNumber)}
      />
      <span class="figure">{value.toLocaleString("en")}</span>
    </div>
  );
}

export interface Named {
  id: number;
  name: string;
}

interface IdChoiceProps {
  label: string;
  /** What it means to choose none. */
  otherwise: string;
  among: Named[];
  value: number | undefined;
  choose: (id: number | undefined) => void;
}

export function IdChoice({ label, otherwise, among, value, choose }: IdChoiceProps) {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={({ currentTarget }) => choose(currentTarget.value === "" ? undefined : Number(currentTarget.value))}
    >
      <option value="">{otherwise}</option>
      {[...among]
        .sort((a, b) => a.name.localeCompare(b.name))
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </select>
  );
}

export const livingNations = (): Named[] =>
  politics.value.nations.flatMap(({ name, capital }, id) => (capital === null ? [] : [{ id, name }]));
