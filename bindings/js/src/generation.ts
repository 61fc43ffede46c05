import type { GeneratorHandle } from "./generated/calls.js";
import type { Progress } from "./generated/types.js";
import { using } from "./resource.js";
import type { World } from "./world.js";

/** Generation that the host drives, such as one stage a frame. */
export class Generation {
  readonly #generator: GeneratorHandle;
  #progress: Progress;

  /** @internal */
  constructor(generator: GeneratorHandle) {
    this.#generator = generator;
    this.#progress = generator.callGetProgress();
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** Runs the next stage, and tells whether any are left. */
  step(): boolean {
    this.#generator.callStep();
    this.#progress = this.#generator.callGetProgress();
    return !this.#progress.done;
  }

  /** Runs the stages that are left, and disposes of this. */
  finish(): World {
    return using(this.#generator, (generator) => generator.callFinish().withData());
  }

  /** Cancels it. */
  dispose(): void {
    this.#generator.dispose();
  }
}
