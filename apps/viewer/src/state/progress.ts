// The bar that shows slow work.
import { signal } from "@preact/signals";
import { proxy } from "comlink";

/** From 0 to 1, while slow work is under way. */
export const progress = signal<number>();

let latest: object | undefined;

/** The worker's reports come by a channel of their own, so the last of them can arrive after the work is done. */
export async function withProgress<Result>(work: (report: (share: number) => void) => Promise<Result>) {
  const own = (latest = {});
  try {
    return await work(proxy((share: number) => void (latest === own && (progress.value = share))));
  } finally {
    if (latest === own) latest = progress.value = undefined;
  }
}
