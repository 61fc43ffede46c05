import type { Holding } from "realmgen";
import { goods } from "../../state/history";
import { sentenceCase } from "../../state/words";

export function remarkOn(price: number, usual: number): string {
  return price > 1.5 * usual ? "dear" : price < 0.7 * usual ? "cheap" : "";
}

/** What a settlement has in store, and what that costs. */
export function Market({ holding: { stocks, prices } }: { holding: Holding }) {
  if (prices.length === 0) return null;
  return (
    <details class="market">
      <summary>Market</summary>
      <table>
        <thead>
          <tr>
            <th>Good</th>
            <th>Loads</th>
            <th>Pence</th>
          </tr>
        </thead>
        <tbody>
          {goods.value.map(({ name, price }, id) => (
            <tr key={name} class={remarkOn(prices[id] ?? price, price)}>
              <td>
                {sentenceCase(name)} <small>{remarkOn(prices[id] ?? price, price)}</small>
              </td>
              <td>{stocks[id]?.toLocaleString("en")}</td>
              <td>{prices[id]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
