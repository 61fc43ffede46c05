// Edits as a short text for a link: JSON with each path as steps, deflated, in URL-safe Base64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Edit, Pair } from "realmgen";

/** It keeps a small link from unpacking to gigabytes. */
const mostBytes = 1 << 24;

const asSteps = (path: Pair[]) =>
  path.flatMap(([x, y], index) => [x - (path[index - 1]?.[0] ?? 0), y - (path[index - 1]?.[1] ?? 0)]);

function asTiles(steps: number[]): Pair[] {
  const path: Pair[] = [];
  for (let at = 0; at < steps.length; at += 2) {
    const [x, y] = path.at(-1) ?? [0, 0];
    path.push([x + Number(steps[at]), y + Number(steps[at + 1])]);
  }
  return path;
}

export function packEdits(edits: Edit[]): string {
  const json = JSON.stringify(edits, (key, value: unknown) =>
    key === "path" && Array.isArray(value) ? asSteps(value as Pair[]) : value,
  );
  const base64 = btoa(strFromU8(deflateSync(strToU8(json), { level: 9 }), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The library judges the edits. */
export function unpackEdits(text: string): Edit[] {
  try {
    const packed = strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
    const json = strFromU8(inflateSync(packed, { out: new Uint8Array(mostBytes) }));
    return JSON.parse(json, (key, value: unknown) =>
      key === "path" && Array.isArray(value) ? asTiles(value as number[]) : value,
    ) as Edit[];
  } catch {
    throw new Error("The link's edits are damaged or cut short.");
  }
}
