// A battlefield as the page stages a fight on it.
import type { Battlefield } from "realmgen";

export type FieldArt = ReturnType<typeof fieldArtOf>;

/** It disposes of the field. */
export function fieldArtOf(field: Battlefield) {
  const art = field.tileArt();
  try {
    const { width, height, deployment, engagement, layers, terrain_types } = field.data;
    const walkable = layers.terrain.map((type) => terrain_types[type]?.passable === true);
    const grid = art.tiles({ x: 0, y: 0, width, height });
    return { tileset: art.tileset(), grid, deployment, engagement, walkable };
  } finally {
    art.dispose();
    field.dispose();
  }
}
