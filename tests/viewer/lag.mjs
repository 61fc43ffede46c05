// Makes a quick machine behave like a slow one, to bring out races that would otherwise show only now and then.

/** REALMGEN_LAG names what is held up, and REALMGEN_LAG_SEED chooses the pauses. */
export const lagging = process.env.REALMGEN_LAG?.split(",") ?? [];
export const lagSeed = Number(process.env.REALMGEN_LAG_SEED ?? 1);

const parts = ["worker", "storage", "frames", "driver"];
if (!lagging.every((part) => parts.includes(part))) throw new Error(`REALMGEN_LAG takes any of ${parts.join()}`);

/** In milliseconds, after each of the driver's actions. */
export const driverPause = lagging.includes("driver") ? 400 + 300 * (lagSeed % 4) : 0;

/** Runs in the page. Messages and frames keep their order. */
export function holdUp({ lagging, lagSeed }) {
  let state = lagSeed;
  // Most are short, so that quick and slow steps meet in every order.
  const pause = (longest) => longest * ((state = (state * 48271) % 0x7fffffff) / 0x7fffffff) ** 3;
  const sleep = (longest) => new Promise((resume) => setTimeout(resume, pause(longest)));

  if (lagging.includes("worker")) {
    const { postMessage } = MessagePort.prototype;
    let sent = Promise.resolve();
    MessagePort.prototype.postMessage = function (...message) {
      sent = sent.then(() => sleep(500)).then(() => postMessage.apply(this, message));
    };
  }

  if (lagging.includes("storage")) {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...wanted) {
      // One that may write holds up all later ones for as long as it has a request under way.
      const ahead = transaction.call(this, this.objectStoreNames, "readwrite").objectStore(this.objectStoreNames[0]);
      const end = performance.now() + pause(1000);
      const linger = () => performance.now() < end && (ahead.count().onsuccess = linger);
      linger();
      return transaction.apply(this, wanted);
    };
  }

  if (lagging.includes("frames")) {
    const nextFrame = requestAnimationFrame.bind(globalThis);
    const waiting = new Map();
    let lastId = 0;
    const runFrame = (time) => {
      for (const id of [...waiting.keys()]) {
        const callback = waiting.get(id);
        waiting.delete(id);
        callback?.(time);
      }
      void sleep(500).then(() => nextFrame(runFrame));
    };
    nextFrame(runFrame);
    globalThis.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
    globalThis.cancelAnimationFrame = (id) => waiting.delete(id);
  }
}
