// Small pieces that several panels use.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { attempt } from "../state/notices";
import { politics } from "../state/scene";
import { isFirstEdition, tidy } from "../state/typed";
import { selection } from "../state/view";
import { recipe } from "../state/world";
import { IconButton } from "./Icon";

/** The worker's latest answer. It is asked again whenever one of `inputs` changes. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: unknown[]): Answer | undefined {
  const answer = useSignal<Answer>();
  useEffect(() => attempt(ask().then((value) => (answer.value = value))), inputs);
  return answer.value;
}

export function Swatch({ color }: { color: string }) {
  return <span class="swatch" style={{ backgroundColor: color }} />;
}

export function NationLink({ id }: { id: number }) {
  const nation = politics.value.nations[id];
  if (!nation) return null;
  return (
    <button class="link" onClick={() => (selection.value = { kind: "nation", id })}>
      <Swatch color={nation.color} />
      {nation.name}
    </button>
  );
}

/** Rows with nothing to say are left out. */
export function Facts({ rows }: { rows: Record<string, ComponentChildren> }) {
  const told = Object.entries(rows).filter(([, value]) => value !== undefined && value !== false && value !== "");
  return (
    <dl class="facts">
      {told.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

type TextFieldProps = Omit<ComponentProps<"input">, "value"> & { value: string; commit: (text: string) => void };

/** Commits on Enter or on leaving it. What is being typed is safe from whatever else changes meanwhile. */
export function TextField({ value, commit, ...rest }: TextFieldProps) {
  const draft = useSignal<string>();
  const finish = () => {
    const text = draft.value && (isFirstEdition(recipe.value) ? draft.value.trim() : tidy(draft.value));
    draft.value = undefined;
    if (text !== undefined && text !== value) commit(text);
  };
  return (
    <input
      type="text"
      autocomplete="off"
      spellcheck={false}
      {...rest}
      value={draft.value ?? value}
      onInput={(event) => (draft.value = event.currentTarget.value)}
      onBlur={finish}
      onKeyDown={(event) => {
        if (event.key === "Enter") finish();
        if (event.key !== "Escape" || draft.value === undefined) return;
        draft.value = undefined;
        event.stopPropagation();
      }}
    />
  );
}

/** A button that unfolds a card, which folds again on Escape or a press outside it. */
export function Menu({
  icon,
  label,
  children,
}: {
  icon: "layers" | "download" | "shelf";
  label: string;
  children: (close: () => void) => ComponentChildren;
}) {
  const open = useSignal(false);
  const holder = useRef<HTMLDivElement>(null);
  const close = () => void (open.value = false);
  useEffect(() => {
    const closeUnlessInside = ({ target }: Event) => holder.current?.contains(target as Node) || close();
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeUnlessInside);
    return () => ["pointerdown", "focusin"].forEach((type) => removeEventListener(type, closeUnlessInside));
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !open.value) return;
    event.stopPropagation();
    holder.current?.querySelector("button")?.focus();
    close();
  };
  return (
    <div class="menu" ref={holder} onKeyDown={onKeyDown}>
      <IconButton icon={icon} label={label} aria-expanded={open.value} onClick={() => (open.value = !open.value)} />
      {open.value && (
        <div class="card menu-card" role="group" aria-label={label}>
          {children(close)}
        </div>
      )}
    </div>
  );
}
