// A game's people and their arms, as the page needs them.
import type { Army, Campaign, House, Picture } from "realmgen";
import type { Person } from "./protocol";

const shieldHeight = 96;

export class Heraldry {
  readonly #sent = new Set<string>();
  #fresh = new Map<string, Picture>();
  #known = { line: 0, houses: [] as House[] };

  /** Ids mean the same only within one `line` of play. */
  person(campaign: Campaign, line: number, id: number): Person {
    const person = campaign.commander(id);
    return { ...person, id, family: this.#house(campaign, line, person.house) };
  }

  blazons(campaign: Campaign, line: number, armies: Army[]): Map<number, string> {
    const blazons = new Map<number, string>();
    for (const army of armies.filter(({ role }) => role === "army" || role === "warband")) {
      const house = this.#house(campaign, line, campaign.commander(army.commander).house);
      if (house) blazons.set(army.id, house.arms.blazon);
    }
    return blazons;
  }

  /** The shields of the houses that have been asked for since the last call. */
  takeNewShields(): Map<string, Picture> {
    const fresh = this.#fresh;
    this.#fresh = new Map();
    return fresh;
  }

  #house(campaign: Campaign, line: number, id: number | null): House | undefined {
    if (id === null) return undefined;
    if (line !== this.#known.line || id >= this.#known.houses.length) this.#known = { line, houses: campaign.houses() };
    const house = this.#known.houses[id];
    if (!house || this.#sent.has(house.arms.blazon)) return house;
    this.#sent.add(house.arms.blazon);
    this.#fresh.set(house.arms.blazon, campaign.drawArms(id, shieldHeight));
    return house;
  }
}
