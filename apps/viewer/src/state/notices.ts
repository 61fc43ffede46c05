// Messages that belong to no field.
import { signal } from "@preact/signals";
import { asSentence, withoutFlags } from "./words";

export const notice = signal<{ text: string; tone: "error" | "grave" | "news" }>();

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export function tell(text: string): void {
  notice.value = { text, tone: "news" };
}

/** It stays until it is dismissed. */
export function warn(text: string): void {
  notice.value = { text, tone: "grave" };
}

export function complain(error: unknown): void {
  const text = withoutFlags(messageOf(error));
  // A file's name keeps its case.
  notice.value = { text: /^\S+[.:]/.test(text) ? text : asSentence(text), tone: "error" };
}

/** For when the user has moved on from what failed. */
export function dropComplaint(): void {
  if (notice.peek()?.tone === "error") notice.value = undefined;
}

/** Runs work that nothing waits for, and shows its failure. */
export function attempt(work: Promise<unknown>): void {
  work.catch(complain);
}
