// The worker, which runs the library.
import { type Remote, wrap } from "comlink";
import type { Session } from "../worker/session";
import type { Connect } from "../worker/worker";
import LibraryWorker from "../worker/worker?worker&inline";

// Both are set before anything is rendered.
export let session: Remote<Session>;
export let catalogue: ReturnType<Session["describe"]>;

export async function startLibrary(): Promise<void> {
  // Firefox starts its source of randomness on first use, which reading a clock is too. If a worker does that while the
  // page paints, each waits for the other for ever. So the page starts it first.
  crypto.getRandomValues(new Uint8Array(1));
  session = await wrap<Connect>(new LibraryWorker())();
  catalogue = await session.describe();
}
