import { type Engine, fileName } from "./engine.js";
import type { ExportOptions, Files } from "./types.js";

/** Something that lives in the module's memory. */
export abstract class Resource {
  /** @internal */
  protected readonly engine: Engine;
  readonly #handle: number;

  /** @internal */
  constructor(engine: Engine, handle: number) {
    this.engine = engine;
    this.#handle = handle;
    engine.watch(this, handle);
  }

  /** Frees it now. The garbage collector would in the end, but it does not see how large a world is. */
  dispose(): void {
    this.call("dispose");
  }

  /** @internal */
  protected call(name: string, request: object = {}, inputs?: Record<string, Uint8Array>): unknown {
    const whole = { handle: this.#handle, ...request };
    return inputs ? this.engine.callWithFiles(name, whole, inputs) : this.engine.call(name, whole);
  }

  /** @internal */
  protected write(name: string, options: ExportOptions): Files {
    return this.engine.callForFiles("export", { handle: this.#handle, name: fileName(name), options });
  }
}
