// Pieces that a party's screens share.
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { TroopKind } from "realmgen";
import { drawFigure } from "../../map/figures";
import { moment } from "../../state/history";
import { session } from "../../state/library";
import { attempt } from "../../state/notices";
import { partyColor } from "../../state/party/fight";
import { act, ownOrder, type PartyOrder, sheet } from "../../state/party/leading";
import { inGold } from "../../state/party/wording";
import { asSentence } from "../../state/words";
import { amountOf, type Quote } from "../../worker/protocol";
import { IconButton } from "../Icon";
import { useAnswer } from "../parts";

interface SheetProps {
  /** For those who cannot see it. */
  label: string;
  kind: ComponentChildren;
  title: string;
  remark?: string;
  picture?: ComponentChildren;
  children: ComponentChildren;
}

export function Sheet({ label, kind, title, remark, picture, children }: SheetProps) {
  // A card that goes takes the keyboard's focus with it.
  useEffect(() => () => document.getElementById("map")?.focus(), []);
  return (
    <section class="card sheet" aria-label={label}>
      {picture}
      <header>
        <p class="kind">{kind}</p>
        <h2 class="title">
          {title} {remark && <small>{remark}</small>}
        </h2>
        <IconButton icon="close" label="Close" onClick={() => (sheet.value = undefined)} />
      </header>
      {children}
    </section>
  );
}

/** A page that is false is left out. */
export function Pages({ pages, open }: { pages: Record<string, ComponentChildren>; open: Signal<string> }) {
  const names = Object.keys(pages).filter((name) => pages[name]);
  const shown = names.includes(open.value) ? open.value : (names[0] ?? "");
  return (
    <>
      <nav aria-label="Pages">
        {names.map((name) => (
          <button key={name} aria-current={name === shown} onClick={() => (open.value = name)}>
            {name}
          </button>
        ))}
      </nav>
      <div key={shown} class="page">
        {pages[shown]}
      </div>
    </>
  );
}

export function Sign({ isTaken, children }: { isTaken?: boolean; children: ComponentChildren }) {
  return <span class={`sign ${isTaken ? "taken" : ""}`}>{children}</span>;
}

export function Chance({ percent }: { percent: number }) {
  return <span class={`chance ${percent >= 75 ? "good" : percent >= 45 ? "even" : "poor"}`}>{percent}% to win</span>;
}

export function Soldier({ kind, livery = partyColor }: { kind: TroopKind; livery?: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, 14, 14);
    if (context) drawFigure(context, { kind, livery }, { x: 7, y: 14 }, 1);
  }, [kind, livery]);
  return <canvas ref={canvas} class="soldier" width={14} height={14} />;
}

/** Nothing until the worker has answered. */
export const useQuote = (order: PartyOrder, asManyAsCanBe = false): Quote | undefined =>
  useAnswer(() => session.quote(ownOrder(order), asManyAsCanBe), [JSON.stringify(order), moment.value]);

interface DealProps {
  order: PartyOrder;
  /** For as many of the order's men, loads or days as can be had. */
  upTo?: boolean;
  /** The reason for a refusal is shown beside it, and not only on hovering. */
  explains?: boolean;
  strong?: boolean;
  give?: (order: PartyOrder) => void;
  children: string | ((amount: number) => string);
}

/** A button for an order, with what the library would charge or pay for it. */
export function Deal({ order, upTo, explains, strong, give = (given) => attempt(act(given)), children }: DealProps) {
  const quote = useQuote(order, upTo);
  const objection = quote?.objection && asSentence(quote.objection);
  const { gold = 0, order: quoted = order } = quote ?? {};
  return (
    <>
      <button
        class={`button ${strong ? "strong" : ""}`}
        disabled={!quote || objection !== undefined}
        title={objection}
        onClick={() => give(quoted)}
      >
        {typeof children === "string" ? children : children(amountOf(objection ? order : quoted))}
        {gold !== 0 && <span class="price">{(gold > 0 ? "+" : "") + inGold(Math.abs(gold))}</span>}
      </button>
      {explains && objection && <small class="objection">{objection}</small>}
    </>
  );
}

/** One that is opened when it appears, and that Escape does not close. */
export function Curtain({
  label,
  class: name,
  children,
}: {
  label: string;
  class: string;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = () => dialog.current?.isConnected && dialog.current.showModal();
  useLayoutEffect(() => {
    open();
    return () => document.getElementById("map")?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`card curtain ${name}`}
      aria-label={label}
      onCancel={(event) => event.preventDefault()}
      onClose={open}
    >
      {children}
    </dialog>
  );
}
