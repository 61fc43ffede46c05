// One call of the C API. A caller need not be typed, so each argument is checked on its way in.
import type { Engine } from "./engine.js";
import { RealmgenError } from "./error.js";
import { Reader } from "./reader.js";
import type { Resource } from "./resource.js";
import type { Files } from "./types.js";

const resultBytes = 512;
const errorBytes = 1024;
const outOfMemory = "out of memory; dispose of worlds that are not needed, or use a smaller map";

type Settings = Record<string, number | string> | undefined;

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

export function refuse(message: string): never {
  throw new RealmgenError("bad_input", message);
}

export function withoutFolders(path: string): string {
  return path.replace(/.*[/\\]/s, "");
}

/** The offset of each slot, and then the end of the last. The letters are those of Python's struct module. */
function offsetsOf(layout: string): number[] {
  let end = 0;
  const starts = Array.from(layout, (letter) => {
    const size = letter === "B" ? 1 : "dq".includes(letter) ? 8 : 4;
    end = Math.ceil(end / size) * size + size;
    return end - size;
  });
  return [...starts, end];
}

export class Call {
  readonly #endings: (() => unknown)[] = [];
  readonly #results: number;

  constructor(private readonly engine: Engine) {
    this.#results = this.#allocate(resultBytes + errorBytes);
  }

  out(place: number): number {
    return this.#results + 4 * place;
  }

  filling(layout: string): number {
    this.#memory().setInt32(this.#results, offsetsOf(`N${layout}`).at(-1) ?? 0, true);
    return this.#results;
  }

  invoke(name: string, ...slots: number[]): Reader {
    const { module } = this.engine;
    const top = module.stackSave();
    let status;
    try {
      status = this.#plain(name, ...slots, this.#results + resultBytes);
    } catch (error) {
      // The only exception that C++ lets out is for want of memory.
      if (error instanceof Error) throw error;
      module.stackRestore(top);
      throw new RealmgenError("impossible", outOfMemory);
    }
    const read = new Reader(this.#memory(), this.#results);
    if (status === 0) return read;
    this.#memory().setUint32(this.#results, this.#results + resultBytes, true);
    throw new RealmgenError(status === 1 ? "bad_input" : "impossible", read.text());
  }

  /** The result is ours to free. */
  own(): void {
    const result = this.#memory().getUint32(this.#results, true);
    this.#endings.push(() => this.#plain("free", result));
  }

  end(): void {
    for (const ending of this.#endings) ending();
  }

  takeEvents<T>(events: number, read: (item: Reader) => T): T[] {
    return this.#takeAll("events", events, read);
  }

  takeFaults<T>(faults: number, read: (item: Reader) => T): T[] {
    return this.#takeAll("faults", faults, read);
  }

  takeBytes(bytes: number): Uint8Array<ArrayBuffer> {
    this.#endings.push(() => this.#plain("bytes_free", bytes));
    return this.invoke("bytes_get", bytes, this.out(0), this.out(1)).bytes();
  }

  handle(resource: Resource | undefined, kind: string, name: string): number {
    if (resource?.kind !== kind || resource.engine !== this.engine)
      refuse(`${name} must be a ${kind} from this library`);
    return resource.pointer || refuse("this object has been disposed of");
  }

  given<T>(value: T, name: string): T {
    return isAbsent(value) ? refuse(`${name} is missing`) : value;
  }

  only(form: unknown, keys: string[]): void {
    if (typeof form !== "object" || form === null || Array.isArray(form))
      refuse(`expected an object with ${keys.join(", ")}`);
    const unknown = Object.keys(form).find((key) => !keys.includes(key));
    if (unknown !== undefined) refuse(`there is no field '${unknown}'; use ${keys.join(", ")}`);
  }

  /** C would take -1 for no value at all, and so hide the mistake. */
  some(number: number, name: string): number {
    return number === -1 ? refuse(`${name} cannot be -1`) : number;
  }

  nothing(): number {
    return 0;
  }

  int(number: unknown, name: string): number {
    return typeof number === "number" && number === (number | 0) ? number : refuse(`${name} must be a whole number`);
  }

  real(number: unknown, name: string): number {
    return typeof number === "number" && Number.isFinite(number) ? number : refuse(`${name} must be a number`);
  }

  flag(flag: unknown, name: string): number {
    return typeof flag === "boolean" ? Number(flag) : refuse(`${name} must be true or false`);
  }

  word(word: string, name: string, words: readonly string[]): number {
    return words.includes(word) ? words.indexOf(word) : refuse(`${name} cannot be '${word}'; use ${words.join(", ")}`);
  }

  text(text: unknown, name: string): number {
    if (isAbsent(text)) return 0;
    if (typeof text !== "string") refuse(`${name} must be text`);
    if (/\0|\p{Surrogate}/u.test(text)) refuse(`${name} holds a zero, or half of a surrogate pair`);
    return this.bytes(new TextEncoder().encode(`${text}\0`), name);
  }

  bytes(bytes: unknown, name: string): number {
    if (isAbsent(bytes)) return 0;
    if (!(bytes instanceof Uint8Array)) refuse(`give ${name} as a Uint8Array`);
    const address = this.#allocate(bytes.length);
    this.engine.module.HEAPU8.set(bytes, address);
    return address;
  }

  count(items: { length: number } | undefined): number {
    return items?.length ?? 0;
  }

  files(files: Files | undefined, name: string): { name: string; bytes: Uint8Array }[] {
    return this.#entries(files, name).map(([file, bytes]) => ({ name: file, bytes }));
  }

  keys(settings: Settings): number {
    return this.array("P", this.#entries(settings, "settings"), "settings", ([key]) => [this.text(key, "a key")]);
  }

  values(settings: Settings): number {
    return this.array("P", this.#entries(settings, "settings"), "settings", ([key, value]) => [
      this.text(String(value), key),
    ]);
  }

  countSettings(settings: Settings): number {
    return this.#entries(settings, "settings").length;
  }

  array<T>(layout: string, items: T[] | undefined, name: string, slotsOf: (item: T) => number[]): number {
    if (!isAbsent(items) && !Array.isArray(items)) refuse(`${name} must be an array`);
    return this.pack(layout.repeat(this.count(items)), (items ?? []).flatMap(slotsOf));
  }

  form(layout: string, slots: number[]): number {
    return this.pack(`N${layout}`, [offsetsOf(`N${layout}`).at(-1) ?? 0, ...slots]);
  }

  pack(layout: string, slots: number[]): number {
    const offsets = offsetsOf(layout);
    const start = this.#allocate(offsets.at(-1) ?? 0);
    const memory = this.#memory();
    slots.forEach((slot, index) => {
      const address = start + (offsets[index] ?? 0);
      if (layout[index] === "B") memory.setUint8(address, slot);
      else if (layout[index] === "d") memory.setFloat64(address, slot, true);
      else memory.setInt32(address, slot, true);
    });
    return start;
  }

  #entries<T>(record: Record<string, T> | undefined, name: string): [string, T][] {
    return isAbsent(record) || typeof record === "object"
      ? Object.entries(record ?? {})
      : refuse(`${name} must be an object`);
  }

  #takeAll<T>(kind: string, box: number, read: (item: Reader) => T): T[] {
    this.#endings.push(() => this.#plain(`${kind}_free`, box));
    const length = this.invoke(`${kind}_count`, box, this.out(0)).int();
    return Array.from({ length }, (_, index) => this.invoke(`${kind}_get`, box, index, this.out(0)).follow(read));
  }

  #plain(name: string, ...slots: number[]): number | undefined {
    return this.engine.module[`_realmgen_${name}`]?.(...slots);
  }

  #memory(): DataView<ArrayBuffer> {
    return new DataView(this.engine.module.HEAPU8.buffer);
  }

  #allocate(size: number): number {
    const { module } = this.engine;
    const address = module._malloc(size + 1) >>> 0;
    if (address === 0) throw new RealmgenError("impossible", outOfMemory);
    this.#endings.push(() => module._free(address));
    return address;
  }
}
