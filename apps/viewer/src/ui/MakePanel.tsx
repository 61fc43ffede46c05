import type { Setting } from "realmgen";
import { seaLevelKey, storyLines, waterShareKey } from "../state/recipe-changes";
import { catalogue } from "../state/library";
import { isFirstEdition } from "../state/typed";
import { counted, sentenceCase } from "../state/words";
import { problem, recipe, wishFor, world } from "../state/world";
import { editCount } from "../worker/recipes";
import { IconButton } from "./Icon";
import { TextField } from "./parts";
import { greyStep, Problem, SettingField } from "./SettingField";

/** Easier to say and to remember than a number. */
function randomSeed(): string {
  const pick = (choices: string) => choices.split(" ")[Math.floor(Math.random() * choices.split(" ").length)] ?? "";
  const syllable = () => pick("b br d f g h k l m n r s t th v w y z") + pick("a e i o u a e o");
  return sentenceCase(syllable() + pick("l m n r s") + syllable() + pick("l n r s th") + syllable());
}

function Seed() {
  const change = (seed: string) => wishFor({ recipe: { ...recipe.value, seed }, key: "seed" });
  return (
    <div class="seed">
      <label for="seed">Seed</label>
      <TextField
        id="seed"
        value={String(recipe.value.seed ?? "")}
        commit={change}
        aria-invalid={problem.value?.key === "seed"}
      />
      <IconButton icon="dice" label="Roll a new seed" onClick={() => change(randomSeed())} />
      <Problem of="seed" />
    </div>
  );
}

function EditsWarning() {
  const count = editCount(world.value?.data.recipe ?? {});
  return count === 0 ? null : (
    <p class="caution">
      This world has {counted(count, "edit")}. Any change here makes a new world without {count === 1 ? "it" : "them"}.
      The edited one stays among your worlds and games.
    </p>
  );
}

function OlderEdition() {
  const { edition } = recipe.value;
  if (!(Number(edition) < catalogue.latestEdition)) return null;
  const update = () => wishFor({ recipe: { ...recipe.value, edition: catalogue.latestEdition } });
  return (
    <p class="hint">
      This world is of edition {edition}.{" "}
      <button class="link" onClick={update}>
        Make it in edition {catalogue.latestEdition}
      </button>
    </p>
  );
}

/** An image with a seabed cannot be told from a lowland, so the level that was taken is always in sight. */
function Coast({ settings }: { settings: Setting[] }) {
  const coast = world.value?.coast;
  if (!coast) return null;
  const taken = { [seaLevelKey]: coast.level, [waterShareKey]: Math.round(coast.waterPercent) };
  // Unless a share is set, the image decides.
  const unset = (setting: Setting) => (isFirstEdition(recipe.value) ? setting : { ...setting, default: "auto" });
  return (
    <section>
      <h2>Coast</h2>
      {Object.entries(taken).map(([key, value]) => {
        const setting = settings.find((one) => one.key === key);
        return setting && <SettingField key={key} setting={unset(setting)} taken={value} />;
      })}
      <p class="hint" role="status">
        Sea level {Math.round(coast.level / greyStep)}/255: {coast.waterPercent.toFixed(1)}% of the map is water.
      </p>
    </section>
  );
}

function Story() {
  const lines = storyLines(recipe.value);
  if (lines.length === 0) return null;
  return (
    <section>
      <h2>Your own touches</h2>
      <ul class="rows">
        {lines.map(({ text, without }) => (
          <li key={text}>
            <span class="grow">{text}</span>
            <IconButton icon="close" label={`Remove ${text}`} onClick={() => wishFor({ recipe: without })} />
          </li>
        ))}
      </ul>
    </section>
  );
}

const headings: Record<string, string> = {
  map: "Size",
  terrain: "Land",
  climate: "Land",
  settlements: "Nations",
  roads: "Nations",
  regions: "Nations",
};

function Groups({ settings }: { settings: Setting[] }) {
  const headingOf = ({ key }: Setting) => headings[key.split(".")[0] ?? ""] ?? "Other";
  return [...new Set(settings.map(headingOf))].map((heading) => (
    <section key={heading}>
      <h2>{heading}</h2>
      {settings
        .filter((setting) => headingOf(setting) === heading)
        .map((setting) => (
          <SettingField key={setting.key} setting={setting} />
        ))}
    </section>
  ));
}

export function MakePanel() {
  const chosen = catalogue.presets.find(({ name }) => name === recipe.value.preset) ?? catalogue.presets[0];
  // A recipe that is still being made, or was refused, may have another preset than the world in sight.
  const all = (world.value?.data.recipe.preset === chosen?.name ? world.value?.settings : chosen?.settings) ?? [];
  const settings = all.filter(({ key }) => !world.value?.coast || (key !== seaLevelKey && key !== waterShareKey));
  const rare = settings.filter(({ advanced }) => advanced);
  return (
    <>
      <EditsWarning />
      <Seed />
      <div class="chips" role="group" aria-label="Preset">
        {catalogue.presets.map(({ name, help }) => (
          <button
            key={name}
            title={help}
            aria-pressed={name === chosen?.name}
            onClick={() => wishFor({ recipe: { ...recipe.value, preset: name }, key: "preset" })}
          >
            {sentenceCase(name)}
          </button>
        ))}
      </div>
      <Problem of="preset" />
      <OlderEdition />
      <Coast settings={all} />
      <Groups settings={settings.filter(({ advanced }) => !advanced)} />
      <Story />
      <details {...(rare.some(({ key }) => key === problem.value?.key) && { open: true })}>
        <summary>Rare settings</summary>
        {rare.map((setting) => (
          <SettingField key={setting.key} setting={setting} />
        ))}
      </details>
      {world.value?.data.concessions.map(({ reason }, index) => (
        <p class="hint" key={index}>
          {reason}
        </p>
      ))}
    </>
  );
}
