// The library's messages and settings, in the words of the form.
import type { Setting } from "realmgen";
import { catalogue } from "./library";

export const sentenceCase = (words: string) => words.charAt(0).toUpperCase() + words.slice(1).replaceAll("_", " ");
export const counted = (count: number, thing: string) =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
/** A name in it may have an underscore. */
export const asSentence = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

export function labelOf({ key, advanced }: Setting): string {
  const [group = "", rest = ""] = key.split(".");
  const short = rest.replace(/_percent$/, "");
  const needsGroup =
    ["method", "connect"].includes(short) || (advanced && group !== "terrain" && group !== "settlements");
  return sentenceCase(needsGroup ? `${group} ${short}` : short);
}

const phrases: [RegExp, string][] = [
  [/\[\[(\w+)\]\] number (\d+)/g, "your own $1 $2"],
  [/\[\[(\w+)\]\] entries/g, "$1s under Your own touches"],
  [/\[\[(\w+)\]\]/g, "$1"],
  [
    /add --size (\d+)x(\d+), or give its width and height under \[heightmap\]/,
    "set Width to $1 and Height to $2, and open it again",
  ],
  [
    /give its size as width and height under \[heightmap\], or with --size WxH/,
    "set Width and Height to its size, and open it again",
  ],
  [/add --size N or WxH to resample it/, "set Width and Height to resample it"],
  [/\.? To make one, run: realmgen .*$/, ""],
  [/, or leave out --config/, ""],
];

/** Flags and tables that only the command line has. */
export const withoutFlags = (message: string) => phrases.reduce((text, phrase) => text.replace(...phrase), message);

/** A key in quotes is one that the user wrote, or should write, in a link or a file. */
export function inFormWords(message: string): string {
  const settings = catalogue.presets[0]?.settings ?? [];
  return withoutFlags(message).replace(/(?<![\w'./])[a-z]+\.[a-z_]+\b/g, (key) => {
    const setting = settings.find((one) => one.key === key);
    return setting ? `“${labelOf(setting)}”` : key;
  });
}
