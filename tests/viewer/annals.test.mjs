import assert from "node:assert/strict";
import { cli, inViewer, read, report, smallWorld } from "./viewer.mjs";

const days = 12 * 365;
const state = report("simulate", "small.realm", "--days", days, "-o", "reign.realm", "-o", "reign.json");
const events = String(cli("chronicle", "reign.realm", "--json"))
  .trim()
  .split("\n")
  .map(JSON.parse);
const { settlements } = JSON.parse(read("reign.json"));

async function openReign(viewer) {
  await viewer.drop("reign.realm");
  await viewer.isOnDay(days);
}

inViewer("cards lead from a capital and its market to its ruler and the arms", { isMainPath: true }, async (viewer) => {
  await openReign(viewer);
  const { capital, ruler } = state.nations.find(({ alive }) => alive);
  await viewer.find(settlements[capital].name);
  await viewer.inspector.getByText("Market").click();
  assert.match(await viewer.inspector.getByRole("row", { name: /^Grain/ }).innerText(), /\d\s+[1-9]\d*$/);
  await viewer.inspector.locator(".facts .link", { hasText: ruler.name }).first().click();
  await viewer.inspector.getByText(`House ${ruler.house}`, { exact: true }).waitFor();
  const [, blazon] = /bears: (.*)\./.exec(cli("chronicle", "reign.realm", "--about", `House ${ruler.house}`));
  await viewer.inspector.getByRole("img", { name: blazon }).first().waitFor();
});

inViewer("a card has its own history, which tells why", {}, async (viewer) => {
  await openReign(viewer);
  const last = new Map(events.map((event) => [event.settlement, event]));
  const event = [...last.values()].find(({ settlement, cause }) => settlement !== undefined && cause !== undefined);
  await viewer.find(settlements[event.settlement].name);
  const line = viewer.inspector.locator(".chronicle > li").first();
  await line.getByText(event.text).waitFor();
  await line.getByRole("button", { name: "Why?" }).click();
  await line.getByText(events.find(({ id }) => id === event.cause).text).waitFor();
});

inViewer("the map of a past day lacks what was founded since", {}, async (viewer, page) => {
  await openReign(viewer);
  const founding = events.find(
    ({ type, settlement }) => type === "settlement_founded" && settlement >= smallWorld.settlements.length,
  );
  const { name } = settlements[founding.settlement];
  await viewer.goToDay(founding.day + 1);
  await viewer.find(name);
  const heading = page.getByRole("heading", { name });
  await heading.waitFor();
  await viewer.goToDay(founding.day - 1);
  await heading.waitFor({ state: "detached" });
});
