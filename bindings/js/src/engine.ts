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
  const { digits, length, text } = binary;
  const values = new Uint8Array(128);
  for (let value = 0; value < digits.length; ++value) values[digits.charCodeAt(value)] = value;
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let at = 0, word = 0; at < text.length; ++at) {
    word = (at % 5 === 0 ? 0 : word * 85) + (values[text.charCodeAt(at)] ?? 0);
    if (at % 5 === 4) words.setUint32(((at - 4) / 5) * 4, word);
  }
  const packed = new Uint8Array(words.buffer, 0, length);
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
