// From edition 2, typed text means the same in any Unicode form, as it does on the command line.
import type { Recipe } from "realmgen";

const spacesAtEnds = /^[\s\u0085\u200b\u2060]+|[\s\u0085\u200b\u2060]+$/g;

export const isFirstEdition = ({ edition }: Recipe) => Number(edition) === 1;

export const tidy = (text: string) => text.replace(spacesAtEnds, "").normalize("NFC");
