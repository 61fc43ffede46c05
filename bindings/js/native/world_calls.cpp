// A world's layers, queries, paths and battlefields.
#include <sstream>

#include "call.hpp"
#include "formats/battlefield_json.hpp"
#include "formats/field_outputs.hpp"
#include "formats/world_json.hpp"
#include "world/fields.hpp"

namespace realmgen::js {
namespace {

const World& world_of(const Arguments& arguments) { return object_as<OpenWorld>(arguments).world; }

void find_layer(const Arguments& arguments, JsonWriter& json) {
    const WorldData& world = data_of(world_of(arguments));
    std::vector<std::string_view> names;
    std::vector<std::span<const std::byte>> layers;
    for_each_layer(world, [&](std::string_view name, auto /*tag*/, const auto& layer) {
        names.push_back(name);
        layers.push_back(std::as_bytes(layer.values()));
    });
    write_array(json.key("values"), layers[arguments.choice("layer", names)]);
}

void find_sea_level(const Arguments& arguments, JsonWriter& json) {
    json.key("level").value(world_of(arguments).sea_level());
}

void describe_tile(const Arguments& arguments, JsonWriter& json) {
    const std::optional<Tile> tile = world_of(arguments).tile(arguments.point("at"));
    if (!tile) return;
    json.key("tile").object(Layout::one_line, [&] {
        json.key("elevation").value(tile->elevation);
        json.key("terrain").value(name_of(tile->terrain));
        json.key("road").value(tile->road);
        json.key("road_kind").value(name_of(tile->road_kind));
        json.key("river").value(tile->river);
        json.key("river_width").value(tile->river_width);
        json.key("moisture").value(tile->moisture);
        json.key("walkable").value(tile->walkable);
        json.key("cost").value(tile->cost);
        write_optional(json.key("region"), tile->region);
        write_optional(json.key("owner"), tile->owner);
        write_optional(json.key("settlement"), tile->settlement);
    });
}

void find_nearest(const Arguments& arguments, JsonWriter& json) {
    write_optional(json.key("id"), world_of(arguments).nearest_settlement(arguments.point("at")));
}

void find_path(const Arguments& arguments, JsonWriter& json) {
    auto& open = object_as<OpenWorld>(arguments);
    if (!open.pathfinder) open.pathfinder = std::make_unique<Pathfinder>(open.world);
    const Path path = take(open.pathfinder->find(arguments.point("from"), arguments.point("to")));
    json.key("cost").value(path.cost);
    json.key("tiles").array(Layout::one_line, [&] {
        for (const Point at : path.tiles) json.literal(concat("[", at.x, ",", at.y, "]"));
    });
}

void list_faults(const Arguments& arguments, JsonWriter& json) {
    json.key("faults").array(Layout::one_line, [&] {
        for (const Fault& fault : check_world(world_of(arguments))) {
            json.object(Layout::one_line, [&] {
                json.key("rule").value(fault.rule);
                json.key("message").value(fault.message);
                if (!fault.at) return;
                json.key("x").value(fault.at->x);
                json.key("y").value(fault.at->y);
            });
        }
    });
}

Battlefield field_at(const World& world, const Arguments& arguments, std::optional<int> size) {
    const Arguments options = arguments.object("options");
    BattlefieldOptions chosen{.ambush = options.flag("ambush"), .size = size};
    if (options.has("from")) chosen.from = static_cast<Side>(options.choice("from", value_names(Side{})));
    return take(make_battlefield(world, arguments.point("at"), chosen));
}

/// Of a world's tile, or of a campaign's tile or pending battle.
void open_battlefield(const Arguments& arguments, JsonWriter& json) {
    const auto [world, campaign] = map_of(arguments);
    const Arguments options = arguments.object("options");
    options.allow_only({"from", "ambush", "size"});
    const std::optional<int> size = options.has("size") ? std::optional(options.whole("size")) : std::nullopt;
    Battlefield field = campaign == nullptr || arguments.has("at") ? field_at(world, arguments, size)
                                                                   : take(make_battlefield(*campaign, size));
    std::ostringstream text;
    write_battlefield_json(text, field);
    json.key("data").literal(text.str());
    const Rgba livery = livery_at(world, campaign, field.tile);
    json.key("handle").value(keep(OpenField{std::move(field), livery}));
}

}  // namespace

void write_opened(JsonWriter& json, OpenWorld open) {
    json.key("data").object(Layout::one_line, [&] { write_all_but_layers(json, open.world); });
    write_array(json.key("host_data"), std::as_bytes(host_data(open.world)));
    json.key("handle").value(keep(std::move(open)));
}

Calls world_calls() {
    return {{"layer", find_layer},        {"tile", describe_tile}, {"nearest_settlement", find_nearest},
            {"path", find_path},          {"check", list_faults},  {"battlefield", open_battlefield},
            {"sea_level", find_sea_level}};
}

}  // namespace realmgen::js
