// One instance of the WebAssembly module, whose exports are the C API.
import type { Battlefield } from "./battlefield.js";
import binary from "./binary.js";
import { Call } from "./call.js";
import type { Campaign } from "./campaign.js";
import type { Editor } from "./editor.js";
import instantiate, { type EmscriptenModule } from "./emscripten.js";
import { PainterHandle } from "./generated/calls.js";
import type { World } from "./world.js";

async function unpack(): Promise<ArrayBuffer> {
  const text = atob(binary);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; ++at) packed[at] = text.charCodeAt(at);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** They extend generated classes, which cannot import them in turn. */
export interface Classes {
  World: typeof World;
  Campaign: typeof Campaign;
  Battlefield: typeof Battlefield;
  Editor: typeof Editor;
}

export class Engine {
  /** Frees a handle some time after its owner is collected. */
  readonly forgotten = new FinalizationRegistry<() => void>((free) => free());
  #painter: PainterHandle | undefined;

  static async load(classes: Classes): Promise<Engine> {
    return new Engine(await instantiate({ wasmBinary: await unpack() }), classes);
  }

  private constructor(
    readonly module: EmscriptenModule,
    readonly classes: Classes,
  ) {}

  run<T>(work: (call: Call) => T): T {
    const call = new Call(this);
    try {
      return work(call);
    } finally {
      call.end();
    }
  }

  /** All maps share one, so that the copies of a campaign can use what was drawn for each other. */
  get painter(): PainterHandle {
    return (this.#painter ??= this.run(
      (call) => new PainterHandle(this, call.invoke("painter_new", call.out(0)).pointer()),
    ));
  }

  /** It holds on to the world that it drew last. */
  dropPainter(): void {
    this.#painter?.dispose();
    this.#painter = undefined;
  }
}
