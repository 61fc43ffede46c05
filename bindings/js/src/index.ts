export type { Battlefield } from "./battlefield.js";
export type { Campaign } from "./campaign.js";
export type { Editor } from "./editor.js";
export { type ErrorKind, RealmgenError } from "./error.js";
export type * from "./generated/types.js";
export type { Generation } from "./generation.js";
export { load, type Realmgen } from "./realmgen.js";
export type * from "./types.js";
export type { World } from "./world.js";
