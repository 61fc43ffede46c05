/** `bad_input`: a setting, an argument or a file is wrong. `impossible`: it is well formed, but cannot be met. */
export type ErrorKind = "bad_input" | "impossible";

/** Its message names the cause and, where there is one, the mend. */
export class RealmgenError extends Error {
  override readonly name = "RealmgenError";
  readonly kind: ErrorKind;

  /** @internal */
  constructor(kind: ErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}
