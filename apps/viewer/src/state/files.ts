// Files in and out.
import { batch } from "@preact/signals";
import type { Recipe } from "realmgen";
import { withLand, withSetting } from "./edits";
import { moment } from "./history";
import { session } from "./library";
import { tell } from "./notices";
import { layers, selection, tab } from "./view";
import { awaitingLand, forgetWishes, progress, recipe, showWorld, wishFor, world } from "./world";

const rawEndings = [".r16", ".raw"];
const heightmapEndings = [".png", ".jpg", ".jpeg", ...rawEndings];
export const openableEndings = [".realm", ".json", ".toml", ...heightmapEndings].join(",");
const largestFile = 1 << 30;
const longestUsualSide = 1024;

const endingOf = ({ name }: File) => /\.[^.]*$/.exec(name.toLowerCase())?.[0] ?? "";
const isHeightmap = (file: File) => heightmapEndings.includes(endingOf(file));

async function bytesOf(file: File): Promise<Uint8Array> {
  if (!openableEndings.split(",").includes(endingOf(file))) {
    throw new Error(
      `${file.name}: open a .realm, a world's .json, a .toml recipe, or a .png, .jpg, .r16 or .raw heightmap.`,
    );
  }
  if (file.size > largestFile) throw new Error(`${file.name} is over 1 GB; the command line can read it.`);
  return new Uint8Array(await file.arrayBuffer());
}

/** Empty for a file that the library will refuse, and say why. */
async function sidesOfImage(file: File, bytes: Uint8Array): Promise<number[]> {
  const header = new DataView(bytes.buffer);
  // The largest PNG that the library takes is too large for a browser to decode.
  if (bytes.length >= 24 && header.getUint32(0) === 0x89504e47) return [header.getUint32(16), header.getUint32(20)];
  const image = await createImageBitmap(file).catch(() => undefined);
  const sides = image ? [image.width, image.height] : [];
  image?.close();
  return sides;
}

/** The map takes the image's size, unless that is too large to try settings on. */
async function onHeightmap(base: Recipe, file: File, bytes: Uint8Array): Promise<Recipe> {
  const landed = withLand(base, { file: file.name });
  const isRaw = rawEndings.includes(endingOf(file));
  const side = Math.sqrt(bytes.length / 2);
  const { "map.width": formWidth, "map.height": formHeight } = base.settings ?? {};
  // A raw file that is not square can only be read at the size in the form.
  if (isRaw && (!Number.isInteger(side) || 2 * Number(formWidth) * Number(formHeight) === bytes.length)) return landed;
  const sides = isRaw ? [side, side] : await sidesOfImage(file, bytes);
  const shrink = longestUsualSide / Math.max(...sides);
  const [width, height] = sides.map((length) => (shrink < 1 ? Math.max(Math.round(length * shrink), 16) : undefined));
  return withSetting(withSetting(landed, "map.width", width), "map.height", height);
}

const heightmapNames = new Set<string>();

function makeFrom(wanted: Recipe): void {
  const file = wanted.heightmap?.file.split("/").pop();
  awaitingLand.value = file !== undefined && !heightmapNames.has(file) ? wanted : undefined;
  if (awaitingLand.value) return tell(`This recipe takes its land from ${file ?? ""}. Open that file too.`);
  wishFor({ recipe: wanted });
}

async function openSave(file: File): Promise<void> {
  const { view, hasCampaign } = await session.open(await bytesOf(file), file.name);
  batch(() => {
    forgetWishes();
    selection.value = undefined;
    showWorld(view);
    tab.value = hasCampaign ? "history" : "make";
  });
  tell(`Opened ${file.name}.`);
}

/** A recipe may come together with its heightmap, or before it. */
export async function openFiles(files: File[]): Promise<void> {
  const land = files.find(isHeightmap);
  const other = files.find((file) => !isHeightmap(file));
  const landBytes = land && (await bytesOf(land));
  if (land && landBytes) {
    await session.addHeightmap(land.name, landBytes);
    heightmapNames.add(land.name);
  }
  if (other && endingOf(other) === ".toml") makeFrom(await session.readRecipe(await bytesOf(other), other.name));
  else if (other) await openSave(other);
  else if (land && landBytes) {
    const awaited = awaitingLand.value?.heightmap?.file.endsWith(land.name) ? awaitingLand.value : undefined;
    makeFrom(awaited ?? (await onHeightmap(recipe.value, land, landBytes)));
  }
}

/** The seed, as far as every file system takes it. */
export function fileStem(): string {
  const letters = (world.value?.data.recipe.seed ?? "").replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return Array.from(letters).slice(0, 40).join("") || "world";
}

export function offerFile(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** In the History tab, of the campaign as it stands. */
export async function download(ending: string): Promise<void> {
  const { borders, labels, roads, rivers } = layers.value;
  const name = fileStem() + ending;
  progress.value = 0.5;
  try {
    offerFile(
      name,
      await session.download(name, moment.value !== undefined, { show: { borders, labels, roads, rivers } }),
    );
  } finally {
    progress.value = undefined;
  }
}
