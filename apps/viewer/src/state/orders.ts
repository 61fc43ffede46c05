// Taking part. The library says which orders can be given; this only offers them.
import { signal } from "@preact/signals";
import type { Army, Order, Point } from "realmgen";
import type { Hit } from "../map/overlay";
import { saveGames } from "./games";
import { daysPerSecond, giveOrder, moment, ruledNation, running } from "./history";
import { session } from "./library";
import { attempt, dropComplaint, tell } from "./notices";
import { placeName, selection } from "./view";

export interface OrderMenu {
  screen: Point;
  title: string;
  /** Those that the library would refuse come last, with its reason. */
  choices: { label: string; order: Order; objection?: string }[];
  inspect(): void;
}

export const orderMenu = signal<OrderMenu>();
/** An order or an edit in the past waits here, until the user agrees to branch. */
export const branchQuestion = signal<{ branch(): void }>();

const daysPerSecondInPlay = 7;

export function askIfPast(give: () => Promise<void>): void {
  orderMenu.value = undefined;
  const now = moment.value;
  if (!now || now.hour === now.lastHour) return attempt(give());
  running.value = false;
  branchQuestion.value = {
    branch() {
      branchQuestion.value = undefined;
      attempt(saveGames().then(give));
    },
  };
}

/** Gives the order, and shows what came of it. */
export function command(order: Order): void {
  askIfPast(async () => {
    const caused = await giveOrder(order);
    const notable = caused.filter((event) => event.notable);
    dropComplaint();
    if (caused.length > 0)
      tell((notable.length > 0 ? notable.slice(0, 3) : caused.slice(-1)).map(({ text }) => text).join(" "));
    const raised = order.order === "raise_army" ? caused[0]?.army : undefined;
    if (raised !== undefined) selection.value = { kind: "army", id: raised };
  });
}

export function rule(nation: number): void {
  askIfPast(async () => {
    if (ruledNation.value) await giveOrder({ order: "release_control", nation: ruledNation.value.id });
    await giveOrder({ order: "take_control", nation });
    daysPerSecond.value = Math.min(daysPerSecond.value, daysPerSecondInPlay);
    const name = moment.value?.state.nations[nation]?.name ?? "";
    tell(`You rule ${name}. Select an army, click where it is to go, and press Play to let the days pass.`);
  });
}

function missionsFor(army: Army, at: Point, { army: other, settlement }: Hit): OrderMenu["choices"] {
  const choices = (labels: Partial<Record<Order["order"], string>>, target: Partial<Order>) =>
    Object.entries(labels).map(([order, label]) => ({
      label,
      order: { order: order as Order["order"], army: army.id, ...target },
    }));
  const atArmy =
    other &&
    other.id !== army.id &&
    choices(
      { attack: `Attack ${other.commander_name}`, escort: `Escort ${other.commander_name}` },
      { target_army: other.id },
    );
  const atPlace = settlement
    ? choices(
        {
          besiege: "Besiege",
          raid: "Raid",
          relieve: "Relieve",
          march: "March here",
          defend: "Defend",
          patrol: "Patrol",
          regroup: "Regroup",
        },
        { settlement: settlement.id },
      )
    : choices({ march: "March here", ambush: "Lie in ambush" }, { at: [at.x, at.y] });
  return [...(atArmy || []), ...atPlace];
}

export async function offerMissions(
  army: Army,
  at: Point,
  hit: Hit,
  place: Pick<OrderMenu, "screen" | "inspect">,
): Promise<void> {
  const all = missionsFor(army, at, hit);
  const objections = await session.objections(all.map(({ order }) => order));
  const judged = all.map((choice, index) => ({ ...choice, objection: objections[index] }));
  const choices = judged.sort((a, b) => Number(a.objection !== undefined) - Number(b.objection !== undefined));
  orderMenu.value = { ...place, title: hit.settlement?.name ?? `Tile ${placeName(at)}`, choices };
}
