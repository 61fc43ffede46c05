// Copies out of the module's memory. A view would be emptied whenever that grows.
import type { Files, Pair, Point } from "./types.js";

const none = -1;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function wordAt<Word>(words: readonly Word[], index: number): Word {
  return words[index] as Word;
}

/** The member, or none if the value does not apply. */
export function present<Key extends string, Value>(key: Key, value: Value) {
  const isEmpty = typeof value === "object" ? Object.keys(value ?? {}).length === 0 : value === "" || value === "none";
  return (isEmpty ? {} : { [key]: value }) as Partial<Record<Key, Exclude<Value, null | "none">>>;
}

/** Walks a C struct field by field. It is good until the next call into the module. */
export class Reader {
  constructor(
    private readonly memory: DataView<ArrayBuffer>,
    private address: number,
  ) {}

  byte(): number {
    return this.memory.getUint8(this.take(1));
  }

  int(): number {
    return this.memory.getInt32(this.take(4), true);
  }

  pointer(): number {
    return this.int() >>> 0;
  }

  long(): number {
    return Number(this.memory.getBigInt64(this.take(8), true));
  }

  real(): number {
    return this.memory.getFloat64(this.take(8), true);
  }

  hash(): string {
    return this.memory.getBigUint64(this.take(8), true).toString(16).padStart(16, "0");
  }

  flag(): boolean {
    return this.int() !== 0;
  }

  color(): string {
    return `#${this.int().toString(16).padStart(6, "0")}`;
  }

  text(): string {
    const bytes = new Uint8Array(this.memory.buffer, this.pointer());
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  id(): number | null {
    return this.maybe((read) => read.int());
  }

  maybe<T>(read: (item: Reader) => T): T | null {
    if (this.int() === none) return null;
    this.address -= 4;
    return read(this);
  }

  maybeLong(): number | null {
    const number = this.long();
    return number === none ? null : number;
  }

  pair(): Pair {
    return [this.int(), this.int()];
  }

  maybePoint(): Pair | null {
    const pair = this.pair();
    return pair[0] === none ? null : pair;
  }

  point(): Point {
    return { x: this.int(), y: this.int() };
  }

  place(): Partial<Point> {
    const at = this.point();
    return at.x === none ? {} : at;
  }

  /** An event's actor and target. */
  nations(): { nations?: [number | null, number | null] } {
    const [actor, target] = [this.id(), this.id()];
    return actor === null && target === null ? {} : { nations: [actor, target] };
  }

  follow<T>(read: (item: Reader) => T): T {
    return read(new Reader(this.memory, this.pointer()));
  }

  followOrNone<T>(read: (item: Reader) => T): T | null {
    const address = this.pointer();
    return address === 0 ? null : read(new Reader(this.memory, address));
  }

  list<T>(read: (item: Reader) => T): T[] {
    const items = new Reader(this.memory, this.pointer());
    return Array.from({ length: this.int() }, () => read(items));
  }

  pairs(): Record<string, number> {
    const names = new Reader(this.memory, this.pointer());
    return Object.fromEntries(this.list((scores) => [names.text(), scores.int()]));
  }

  properties(): Record<string, string> {
    return Object.fromEntries(this.list((item) => [item.text(), item.text()]));
  }

  roster(): Record<string, number> {
    return Object.fromEntries(this.list((item) => [item.text(), item.int()]));
  }

  files(): Files {
    return Object.fromEntries(this.list((file) => [file.text(), file.bytes()]));
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.copy(1));
  }

  pixels(): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(this.copy(1));
  }

  shorts(): Uint16Array<ArrayBuffer> {
    return new Uint16Array(this.copy(2));
  }

  /** Four numbers each. */
  runs(): Int32Array<ArrayBuffer> {
    return new Int32Array(this.copy(16));
  }

  private copy(itemSize: number): ArrayBuffer {
    const first = this.pointer();
    return this.memory.buffer.slice(first, first + this.pointer() * itemSize);
  }

  private take(size: number): number {
    const field = Math.ceil(this.address / size) * size;
    this.address = field + size;
    return field;
  }
}
