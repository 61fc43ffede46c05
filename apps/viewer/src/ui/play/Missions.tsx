// The missions that an army could take at the place that was clicked.
import { useLayoutEffect, useRef } from "preact/hooks";
import { command, type OrderMenu, orderMenu } from "../../state/orders";
import { asSentence } from "../../state/words";

const margin = 8;

/** Beside the click, and all on the screen. */
function placeBeside(card: HTMLElement, { screen: { x, y } }: OrderMenu): void {
  const { offsetWidth: width, offsetHeight: height } = card;
  const within = (wanted: number, room: number) => `${Math.max(Math.min(wanted, room - margin), margin)}px`;
  card.style.left = within(x > innerWidth / 2 ? x - width - margin : x + margin, innerWidth - width);
  card.style.top = within(y + margin, innerHeight - height);
}

export function Missions({ menu }: { menu: OrderMenu }) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (card.current) placeBeside(card.current, menu);
    card.current?.querySelector<HTMLElement>("button:enabled")?.focus();
    return () => document.getElementById("map")?.focus();
  }, [menu]);
  const inspect = () => {
    orderMenu.value = undefined;
    menu.inspect();
  };
  return (
    <div ref={card} class="card missions" role="group" aria-label="Missions">
      <p class="kind">{menu.title}</p>
      {menu.choices.map(({ label, order, objection }, index) => (
        <div key={label}>
          <button class="choice" disabled={objection !== undefined} title={objection} onClick={() => command(order)}>
            {label}
          </button>
          {objection !== undefined && objection !== menu.choices[index + 1]?.objection && (
            <small>{asSentence(objection)}</small>
          )}
        </div>
      ))}
      <button class="choice" onClick={inspect}>
        Inspect
      </button>
    </div>
  );
}
