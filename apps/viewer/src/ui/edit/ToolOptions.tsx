// What can be set for the chosen tool.
import type { FunctionComponent } from "preact";
import { isThere } from "../../state/pointing";
import { shownWorld } from "../../state/shown";
import { chosenTool, options, setOptions, type Tool } from "../../state/tools";
import { TextField } from "../parts";
import { Choices, IdChoice, Labelled, livingNations, Range } from "./fields";
import { Terrains } from "./Terrains";

function NewName() {
  return (
    <Labelled label="New name">
      <TextField placeholder="Made up for you" value={options.value.name} commit={(name) => setOptions({ name })} />
    </Labelled>
  );
}

function Founding() {
  const { founds, siteKind, nation } = options.value;
  const names = { village: "Village", castle: "Castle", site: "Site" };
  return (
    <>
      <Choices label="What to found" names={names} value={founds} choose={(kind) => setOptions({ founds: kind })} />
      <NewName />
      {founds === "site" ? (
        <Labelled label="Kind of site">
          <TextField value={siteKind} commit={(kind) => setOptions({ siteKind: kind })} />
        </Labelled>
      ) : (
        <Labelled label="Owner">
          <IdChoice
            label="Owner"
            otherwise="Whoever holds the land"
            among={livingNations()}
            value={nation}
            choose={(id) => setOptions({ nation: id })}
          />
        </Labelled>
      )}
    </>
  );
}

function Claimant() {
  const data = shownWorld.value?.data;
  const among = data?.regions.filter(({ id }) => isThere({ of: "region", id }, data)) ?? [];
  return (
    <Labelled label="Region">
      <IdChoice
        label="Region"
        otherwise="Where the stroke begins"
        among={among}
        value={options.value.region}
        choose={(region) => setOptions({ region })}
      />
    </Labelled>
  );
}

function Strength() {
  const change = (strength: number) => setOptions({ strength });
  return <Range label="Strength" min={500} max={30000} step={500} value={options.value.strength} change={change} />;
}

function RoadKind() {
  const names = { highway: "Highway", trail: "Trail" };
  return (
    <Choices label="Kind of road" names={names} value={options.value.road} choose={(road) => setOptions({ road })} />
  );
}

const byTool: Partial<Record<Tool, FunctionComponent>> = {
  paint: Terrains,
  raise: Strength,
  lower: Strength,
  claim: Claimant,
  found: Founding,
  nation: NewName,
  river: NewName,
  road: RoadKind,
};

export function ToolOptions() {
  const Options = byTool[chosenTool.value];
  return Options ? (
    <div class="tool-options">
      <Options />
    </div>
  ) : null;
}
