// Every stage's methods. pipeline.cpp puts them in order.
#pragma once

#include "base/status.hpp"
#include "generate/draft.hpp"

namespace realmgen {

Status raise_noise_land(WorldDraft& draft);
Status flood_noise_lakes(WorldDraft& draft);
Status raise_eroded_land(WorldDraft& draft);
Status flood_basins(WorldDraft& draft);
Status spread_rain(WorldDraft& draft);
Status trace_rivers(WorldDraft& draft);
Status open_outflows(WorldDraft& draft);
Status grow_climate_biomes(WorldDraft& draft);
Status mark_high_mountains(WorldDraft& draft);
Status grow_noise_forest(WorldDraft& draft);

Status scatter_capitals(WorldDraft& draft);
Status site_capitals(WorldDraft& draft);
Status scatter_castles(WorldDraft& draft);
Status site_castles(WorldDraft& draft);
Status scatter_villages(WorldDraft& draft);
Status site_villages(WorldDraft& draft);

Status lay_straight_roads(WorldDraft& draft);
Status lay_terrain_roads(WorldDraft& draft);
Status repair_access(WorldDraft& draft);
Status grow_ring_regions(WorldDraft& draft);
Status grow_travel_regions(WorldDraft& draft);
void raise_own_land(WorldDraft& draft, const Heightmap& image);
void restore_own_land(WorldDraft& draft, const Heightmap& image);
/// Once a heightmap's water is in: the preset's shares were meant for another amount of land.
void fit_shares_to_land(WorldDraft& draft);
Status prepare_pins(WorldDraft& draft);
Status finish_ground(WorldDraft& draft);
Status place_sites(WorldDraft& draft);
/// Gives the story's castles and villages to the nations that it names.
void honour_allegiances(WorldDraft& draft);

Status name_everything(WorldDraft& draft);
Status spread_own_terrain(WorldDraft& draft);
Status freeze_sea(WorldDraft& draft);

}  // namespace realmgen
