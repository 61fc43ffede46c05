// The loader that Emscripten writes, as far as it is used.

export interface EmscriptenModule {
  HEAPU8: Uint8Array<ArrayBuffer>;
  stackSave(): number;
  stackRestore(top: number): void;
  _malloc(size: number): number;
  _free(address: number): void;
  /** The C API. */
  [name: `_realmgen_${string}`]: (...slots: number[]) => number;
}

export default function instantiate(options: { wasmBinary: ArrayBuffer }): Promise<EmscriptenModule>;
