// One setting, built from the library's description of it.
import { useEffect, useRef } from "preact/hooks";
import type { Setting } from "realmgen";
import { withSetting } from "../state/recipe-changes";
import { inFormWords, labelOf } from "../state/words";
import { problem, recipe, wishFor } from "../state/world";
import { longestSide } from "../worker/protocol";
import { IconButton } from "./Icon";
import { TextField } from "./parts";

const sliderSteps = 1000;
const widestLinearRange = 200;
/** Of elevation, from one of an image's 256 greys to the next. */
export const greyStep = 257;

/** A wide range is crossed by ratios, and stops at round numbers. */
function scaleOf({ key, unit, minimum = 0, maximum = 0 }: Setting) {
  if (unit === "elevation") {
    const toSlider = (level: number) => Math.round(level / greyStep);
    return { min: 0, max: toSlider(maximum), toSlider, toValue: (grey: number) => grey * greyStep };
  }
  const isSide = key === "map.width" || key === "map.height";
  const most = isSide ? longestSide : maximum;
  if (most - minimum <= widestLinearRange) return { min: minimum, max: most, toSlider: Number, toValue: Number };
  const [low, high] = [Math.log(minimum + 1), Math.log(most + 1)];
  const toValue = (position: number) => {
    const exact = Math.exp(low + ((high - low) * position) / sliderSteps) - 1;
    const grain = isSide
      ? Math.max(2 ** Math.floor(Math.log2(exact) - 2), 1)
      : 10 ** Math.max(Math.floor(Math.log10(exact)) - 1, 0);
    return Math.min(Math.max(Math.round(exact / grain) * grain, minimum), most);
  };
  const toSlider = (value: number) => Math.round(((Math.log(value + 1) - low) / (high - low)) * sliderSteps);
  return { min: 0, max: sliderSteps, toSlider, toValue };
}

export function Problem({ of }: { of: string }) {
  const shown = useRef<HTMLParagraphElement>(null);
  const message = problem.value?.key === of ? problem.value.message : undefined;
  // The field at fault need not be the one that was edited.
  useEffect(() => {
    shown.current?.scrollIntoView({ block: "nearest" });
  }, [message]);
  return message === undefined ? null : (
    <p ref={shown} class="problem" role="alert" id={`${of}-problem`}>
      {message}
    </p>
  );
}

interface SliderProps {
  setting: Setting;
  name: string;
  value: string | number;
  taken?: number;
  change: (value: number, moving: boolean) => void;
}

function Slider({ setting, name, value, taken, change }: SliderProps) {
  const { min, max, toSlider, toValue } = scaleOf(setting);
  const automatic = Number.isNaN(Number(value));
  const shown = automatic ? taken : Number(value);
  const position = shown === undefined ? min : Math.min(toSlider(shown), max);
  // One step of the slider may round back to the same value, which would pin the arrow keys.
  const onKeyDown = (event: KeyboardEvent) => {
    const direction = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (direction === undefined) return;
    event.preventDefault();
    let next = position;
    do next += direction;
    while (next > min && next < max && toValue(next) === Number(value));
    if (next >= min && next <= max) change(toValue(next), false);
  };
  return (
    <input
      type="range"
      class={automatic ? "automatic" : ""}
      disabled={setting.unused !== undefined}
      aria-label={`${name} slider`}
      aria-valuetext={String(value)}
      style={{ "--filled": `${((position - min) / (max - min)) * 100}%` }}
      {...{ min, max, onKeyDown }}
      value={position}
      onInput={(event) => change(toValue(event.currentTarget.valueAsNumber), true)}
      onChange={(event) => change(toValue(event.currentTarget.valueAsNumber), false)}
    />
  );
}

/** `taken` is the value that "auto" came to, where that is known. */
export function SettingField({ setting, taken }: { setting: Setting; taken?: number }) {
  const { key, type, unit, choices, unused } = setting;
  const help = inFormWords(unused === undefined ? setting.help : `${setting.help} It has no effect while ${unused}.`);
  const own = recipe.value.settings?.[key];
  const value = own ?? setting.default;
  const name = labelOf(setting);
  const change = (next?: string | number, moving = false) =>
    wishFor({
      recipe: withSetting(
        recipe.value,
        key,
        next === "" || (next === "auto" && setting.default === next) ? undefined : next,
      ),
      key,
      address: moving ? "leave" : "push",
    });
  const invalid = problem.value?.key === key;
  const common = {
    id: key,
    disabled: unused !== undefined && !invalid,
    "aria-invalid": invalid,
    "aria-describedby": `${key}-${invalid ? "problem" : "help"}`,
  };
  return (
    <div class={common.disabled ? "field unused" : "field"} title={common.disabled ? help : undefined}>
      <label for={key} title={`${help}\n${key}`}>
        {name}
        {unit.startsWith("%") && <span class="unit"> %</span>}
      </label>
      {choices ? (
        <select {...common} value={value} onChange={(event) => change(event.currentTarget.value)}>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <>
          {type !== "seed" && <Slider {...{ setting, name, value, taken, change }} />}
          <TextField {...common} class={type === "seed" ? "wide" : "number"} value={String(value)} commit={change} />
        </>
      )}
      {own !== undefined && own !== setting.default && (
        <IconButton icon="undo" label={`Reset ${name.toLowerCase()}`} onClick={() => change()} />
      )}
      <span hidden id={`${key}-help`}>
        {help}
      </span>
      <Problem of={key} />
    </div>
  );
}
