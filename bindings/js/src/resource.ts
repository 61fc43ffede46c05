import type { Engine } from "./engine.js";

/** Something that lives in the module's memory. */
export abstract class Resource {
  /** @internal */
  readonly engine: Engine;
  /** @internal */
  readonly kind: string;
  /** @internal */
  pointer: number;
  readonly #free: () => void;

  /** @internal */
  constructor(engine: Engine, pointer: number, kind: string, freeName: string) {
    this.engine = engine;
    this.pointer = pointer;
    this.kind = kind;
    this.#free = freeing(engine, pointer, freeName);
    engine.forgotten.register(this, this.#free, this);
  }

  /** Frees it now. The garbage collector would in the end, but it does not see how large a world is. */
  dispose(): void {
    if (this.pointer !== 0) this.#free();
    this.pointer = 0;
    this.engine.forgotten.unregister(this);
  }
}

/** Made apart from the resource, which it must not keep alive. */
function freeing({ module }: Engine, pointer: number, name: string): () => void {
  return () => void module[`_realmgen_${name}`]?.(pointer);
}

/** Lends a resource to `work`, and then disposes of it. */
export function using<Held extends Resource, T>(resource: Held, work: (resource: Held) => T): T {
  try {
    return work(resource);
  } finally {
    resource.dispose();
  }
}
