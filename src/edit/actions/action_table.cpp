// Each edit's fields and function.
#include "edit/actions/actions.hpp"
#include "edit/tools/stroke.hpp"
#include "recipe/story_rules.hpp"
#include "world/any_value.hpp"
#include "world/fields.hpp"

namespace realmgen::editing {
namespace {

struct ActionRow {
    EditAction action;
    Status (*run)(Job& job, const Edit& edit);
    std::string_view needs;  ///< Fields between spaces. Of those between bars, it needs exactly one.
    std::string_view may_have{};
};

constexpr std::array action_rows{
    ActionRow{EditAction::rename, rename_place, "settlement|nation|region|river|feature|site name"},
    ActionRow{EditAction::set_properties, set_place_properties,
              "settlement|nation|region|river|feature|site properties"},
    ActionRow{EditAction::move, move_place, "settlement|site at"},
    ActionRow{EditAction::found, found_place, "kind at|settlement", "name nation region"},
    ActionRow{EditAction::raze, raze_settlement, "settlement"},
    ActionRow{EditAction::hand_over, hand_over_settlement, "settlement nation"},
    ActionRow{EditAction::recolor, recolor_nation, "nation color"},
    ActionRow{EditAction::found_nation, found_nation, "settlement|at", "name color"},
    ActionRow{EditAction::move_capital, move_capital, "settlement", "nation"},
    ActionRow{EditAction::claim, claim_land, "region at|path", "radius"},
    ActionRow{EditAction::paint, paint_terrain, "terrain at|path", "radius"},
    ActionRow{EditAction::raise, raise_land, "by at|path", "radius"},
    ActionRow{EditAction::smooth, smooth_land, "at|path", "radius"},
    ActionRow{EditAction::river, add_river, "from", "via to name"},
    ActionRow{EditAction::remove_river, remove_river, "river|at"},
    ActionRow{EditAction::add_terrain_type, add_terrain_type, "name base", "cost passable color"},
    ActionRow{EditAction::road, draw_road, "from to", "via kind"},
    ActionRow{EditAction::cut_road, cut_road, "at"},
};

constexpr bool has_a_row_for_each_action() {
    for (int index = 0; index < count_of(action_rows); ++index) {
        if (action_rows[index].action != static_cast<EditAction>(index)) return false;
    }
    return action_rows.size() == value_names(EditAction{}).size();
}
static_assert(has_a_row_for_each_action());

Status check_fields(const ActionRow& row, const Edit& edit) {
    std::vector<std::string_view> given;
    for (const StoredField& field : AnyValue(edit).fields()) {
        if (field.name != "edit" && !AnyValue(edit).has_default(field)) given.push_back(field.name);
    }

    const std::string_view action = name_of(edit.action);
    for (const std::string_view needed : split(row.needs, ' ')) {
        const std::vector<std::string_view> choices = split(needed, '|');
        std::size_t found = 0;
        for (const std::string_view choice : choices) found += std::erase(given, choice);
        if (found != 1)
            return bad_input(action, found == 0 ? " needs " : " takes only one of ", list_alternatives(choices));
    }
    for (const std::string_view allowed : split(row.may_have, ' ')) std::erase(given, allowed);
    return given.empty() ? Status{} : bad_input(action, " does not take ", given.front(), "; leave it out");
}

Status check_id(std::string_view what, std::optional<int> id, int count) {
    if (!id || (*id >= 0 && *id < count)) return {};
    if (count == 0) return bad_input("there is no ", what, " ", *id, "; the world has none");
    return bad_input("there is no ", what, " ", *id, "; they run from 0 to ", count - 1);
}

Status check_tiles(Extent map, const Edit& edit) {
    constexpr int most_via = 256;
    if (count_of(edit.via) > most_via) return bad_input("via has ", edit.via.size(), " tiles; use at most ", most_via);

    std::vector<Point> tiles = edit.path;
    tiles.insert(tiles.end(), edit.via.begin(), edit.via.end());
    for (const std::optional<Point> at : {edit.at, edit.from, edit.to}) {
        if (at) tiles.push_back(*at);
    }
    for (const Point at : tiles) {
        if (!map.contains(at)) return bad_input(at, " is off the map of ", map.width, "x", map.height, " tiles");
    }

    std::int64_t length = 0;
    for (std::size_t step = 1; step < edit.path.size(); ++step)
        length += std::max(manhattan_distance(edit.path[step - 1], edit.path[step]), 1);
    if (length <= longest_stroke) return {};
    return bad_input("the path is ", length, " tiles long; use at most ", longest_stroke, " in one edit");
}

}  // namespace

Status check_edit(const WorldData& world, const Edit& edit, std::optional<int> nation_count) {
    if (static_cast<std::size_t>(edit.action) >= action_rows.size()) return bad_input("there is no such edit");
    for (const Status& status : {check_fields(action_rows[static_cast<std::size_t>(edit.action)], edit),
                                 check_id("settlement", edit.settlement, count_of(world.settlements)),
                                 check_id("nation", edit.nation, nation_count.value_or(count_of(world.nations))),
                                 check_id("region", edit.region, count_of(world.regions)),
                                 check_id("river", edit.river, count_of(world.rivers)),
                                 check_id("feature", edit.feature, count_of(world.features)),
                                 check_id("site", edit.site, count_of(world.sites)), check_tiles(world.extent, edit)}) {
        if (!status) return status;
    }

    if (edit.radius < 0 || edit.radius > widest_radius)
        return bad_input("radius is ", edit.radius, "; use one from 0 to ", widest_radius);
    if (edit.by < -UINT16_MAX || edit.by > UINT16_MAX)
        return bad_input("by is ", edit.by, "; use from -65535 to 65535");
    for (const std::string* text : {&edit.name, &edit.kind, &edit.terrain}) {
        if (!is_utf8(*text) || text->size() > longest_name)
            return bad_input("a name or a kind must be UTF-8 text of at most ", longest_name, " bytes");
    }
    if (world.regions.empty()) return bad_input("a world with no regions cannot be edited");
    return {};
}

Status act(Job& job, const Edit& edit) { return action_rows[static_cast<std::size_t>(edit.action)].run(job, edit); }

}  // namespace realmgen::editing
