import { useSignal } from "@preact/signals";
import type { Point } from "realmgen";
import { holdingsOf } from "../map/scene";
import { moment } from "../state/history";
import { attempt } from "../state/notices";
import { answerPicking, isThere, selectTract } from "../state/pointing";
import { politics } from "../state/scene";
import { shownWorld } from "../state/shown";
import { tidy } from "../state/typed";
import { boundsOf, frame, goTo, type Selection, selection } from "../state/view";
import { Icon } from "./Icon";

interface Finding {
  name: string;
  kind: string;
  at: Point;
  selects: Selection;
}

const mostFindings = 8;

/** Letters that Unicode does not take apart into a plain one and a mark. */
const plainLetters: Record<string, string> = {
  Ø: "O",
  Æ: "AE",
  Œ: "OE",
  Ð: "D",
  Đ: "D",
  Þ: "TH",
  Ł: "L",
  Ħ: "H",
  Ŋ: "N",
};

/** As it would be typed on any keyboard. Only capitals give ß and ss, or the two small sigmas, one form. */
function plain(text: string): string {
  const capitals = text
    .normalize("NFD")
    .replace(/[\p{M}'’ʻʼ]/gu, "")
    .toLowerCase()
    .toUpperCase();
  return capitals.replace(/[\s-]+/g, " ").replace(/[ØÆŒÐĐÞŁĦŊ]/g, (letter) => plainLetters[letter] ?? letter);
}

function* everythingNamed(): Generator<Finding> {
  const data = shownWorld.value?.data;
  if (!data) return;
  for (const [id, { name, capital }] of politics.value.nations.entries()) {
    const at = data.settlements[capital ?? -1];
    if (at) yield { name, kind: "nation", at, selects: { kind: "nation", id } };
  }
  for (const [kind, places] of [
    ["settlement", data.settlements],
    ["site", data.sites],
  ] as const) {
    for (const place of places)
      yield { name: place.name, kind: place.kind, at: place, selects: { kind, id: place.id } };
  }
  for (const army of moment.value?.state.armies ?? [])
    yield { name: army.commander_name, kind: "army", at: army, selects: { kind: "army", id: army.id } };
  for (const [id, feature] of data.features.entries()) {
    if (isThere({ of: "feature", id }, data))
      yield { name: feature.name, kind: feature.kind, at: feature, selects: { kind: "tract", of: "feature", id } };
  }
  for (const [id, { name, path }] of data.rivers.entries()) {
    const [x = 0, y = 0] = path[path.length >> 1] ?? [];
    if (isThere({ of: "river", id }, data))
      yield { name, kind: "river", at: { x, y }, selects: { kind: "tract", of: "river", id } };
  }
  for (const { id, name, seat } of data.regions) {
    const at = data.settlements[seat];
    if (at && isThere({ of: "region", id }, data))
      yield { name, kind: "region", at, selects: { kind: "tract", of: "region", id } };
  }
}

function show({ at, selects }: Finding): void {
  if (selects.kind === "tract") return attempt(selectTract(selects));
  selection.value = selects;
  if (selects.kind !== "nation") return goTo(at);
  const own = holdingsOf(selects.id, shownWorld.value?.data.settlements ?? [], politics.value);
  frame(boundsOf(own.map(({ x, y }) => [x, y])));
}

/** Names that start with the query come before those that only hold it. */
function find(query: string): Finding[] {
  const wanted = plain(tidy(query));
  if (wanted === "") return [];
  const [, x, y] = /^(\d+)\s*,\s*(\d+)$/.exec(wanted) ?? [];
  const at = { x: Number(x), y: Number(y) };
  if (at.x < (shownWorld.value?.data.width ?? 0) && at.y < (shownWorld.value?.data.height ?? 0)) {
    return [{ name: wanted, kind: "tile", at, selects: { kind: "tile", at } }];
  }
  const found = [...everythingNamed()].filter(({ name }) => plain(name).includes(wanted));
  const rank = ({ name }: Finding) => (plain(name) === wanted ? 0 : plain(name).startsWith(wanted) ? 1 : 2);
  return found.sort((a, b) => rank(a) - rank(b)).slice(0, mostFindings);
}

export function Search() {
  const query = useSignal("");
  const active = useSignal(0);
  const findings = find(query.value);
  const choose = (finding?: Finding) => {
    if (!finding) return;
    query.value = "";
    if (answerPicking({ ...finding.at, name: finding.name })) return;
    show(finding);
    document.getElementById("map")?.focus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const move = { ArrowDown: 1, ArrowUp: findings.length - 1 }[event.key];
    if (move !== undefined) active.value = (active.value + move) % findings.length || 0;
    else if (event.key === "Enter") choose(findings[active.value]);
    else if (event.key === "Escape") query.value = "";
    else return;
    event.preventDefault();
  };
  const open = query.value.trim() !== "";
  return (
    <div class="search">
      <Icon name="search" />
      <input
        id="search"
        type="text"
        role="combobox"
        placeholder="Find a name"
        aria-label="Find a name"
        aria-expanded={open}
        aria-controls="findings"
        aria-activedescendant={findings.length > 0 ? `finding-${active.value}` : undefined}
        autocomplete="off"
        spellcheck={false}
        value={query.value}
        onInput={(event) => ([query.value, active.value] = [event.currentTarget.value, 0])}
        onBlur={() => (query.value = "")}
        onKeyDown={onKeyDown}
      />
      <ul
        id="findings"
        class="card menu-card"
        role="listbox"
        aria-label="Findings"
        hidden={!open}
        onMouseDown={(event) => event.preventDefault()}
      >
        {findings.map((finding, index) => (
          <li
            key={index}
            id={`finding-${index}`}
            role="option"
            aria-selected={index === active.value}
            onClick={() => choose(finding)}
          >
            <span class="grow">{finding.name}</span>
            <span class="muted">{finding.kind}</span>
          </li>
        ))}
        {findings.length === 0 && <li class="muted">Nothing has that name.</li>}
      </ul>
    </div>
  );
}
