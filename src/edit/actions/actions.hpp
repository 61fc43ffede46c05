// What each edit does before the repairs, by the file that holds it. action_table.cpp lists them.
#pragma once

#include "edit/job.hpp"

namespace realmgen::editing {

// action_table.cpp
/// The edit has the fields that its action needs and no others, and they are in range. A campaign has more nations
/// than its world.
Status check_edit(const WorldData& world, const Edit& edit, std::optional<int> nation_count = {});
/// The edit has passed check_edit().
Status act(Job& job, const Edit& edit);

// label_edits.cpp
Status rename_place(Job& job, const Edit& edit);
Status set_place_properties(Job& job, const Edit& edit);
Status recolor_nation(Job& job, const Edit& edit);
/// Sorted by key. One with an empty value is removed.
Result<std::vector<Property>> with_properties(std::vector<Property> known, const std::vector<Property>& given);

// place_edits.cpp
Status move_place(Job& job, const Edit& edit);
Status found_place(Job& job, const Edit& edit);
Status raze_settlement(Job& job, const Edit& edit);
/// Refuses ground that nothing can stand on, and a tile that has a place.
Status check_building_ground(const WorldData& world, Point at);
/// A village, sworn to the seat of its land, with a name that suits the kind that it is to become.
Result<SettlementId> add_settlement(Job& job, SettlementKind kind, Point at, std::string_view name);
/// Makes a castle or a capital of it. One that was no seat before gets a region: see grow_region().
Status make_seat(Job& job, SettlementId id, SettlementKind kind, NationId nation,
                 std::optional<RegionId> only_from = {});

// realm_edits.cpp
Status hand_over_settlement(Job& job, const Edit& edit);
Status found_nation(Job& job, const Edit& edit);
Status move_capital(Job& job, const Edit& edit);
Status claim_land(Job& job, const Edit& edit);
/// With a strip of land if the nation's border is near, and otherwise alone.
void give_village(Job& job, SettlementId village, NationId nation);

// paint_edits.cpp
Status paint_terrain(Job& job, const Edit& edit);
Status add_terrain_type(Job& job, const Edit& edit);

// height_edits.cpp
Status raise_land(Job& job, const Edit& edit);
Status smooth_land(Job& job, const Edit& edit);

// river_edits.cpp
Status add_river(Job& job, const Edit& edit);
Status remove_river(Job& job, const Edit& edit);

// road_edits.cpp
Status draw_road(Job& job, const Edit& edit);
Status cut_road(Job& job, const Edit& edit);

}  // namespace realmgen::editing
