import type { ComponentChildren } from "preact";
import type { Point } from "realmgen";
import { pickRouteFrom } from "../../state/pointing";
import { battlefieldAt, selection } from "../../state/view";
import { IconButton } from "../Icon";
import { TextField } from "../parts";

interface CardProps {
  kind: string;
  name: string;
  /** With it, the name can be edited in place. */
  rename?: false | ((name: string) => void);
  children: ComponentChildren;
}

export function Card({ kind, name, rename, children }: CardProps) {
  return (
    <aside class="card inspector" aria-label="Inspector">
      <header>
        <p class="kind">{kind}</p>
        {rename ? (
          <TextField
            class="title"
            aria-label="Name"
            title="Rename"
            placeholder="Give it a name"
            value={name}
            commit={(text) => text !== "" && rename(text)}
          />
        ) : (
          <h2 class="title">{name}</h2>
        )}
        <IconButton icon="close" label="Close the inspector" onClick={() => (selection.value = undefined)} />
      </header>
      {children}
    </aside>
  );
}

export function Action({ children, run }: { children: ComponentChildren; run: () => void }) {
  return (
    <button class="button" onClick={run}>
      {children}
    </button>
  );
}

/** What can be done at any place on land. */
export function PlaceActions({ at, name, walkable = true }: { at: Point; name: string; walkable?: boolean }) {
  return (
    <>
      {walkable && <Action run={() => pickRouteFrom(at, name)}>Route</Action>}
      <Action run={() => (battlefieldAt.value = { at: { x: at.x, y: at.y }, name })}>Battlefield</Action>
    </>
  );
}
