// Campaigns: the clock, orders and snapshots.
#include <nlohmann/json.hpp>

#include "call.hpp"
#include "formats/campaign_json.hpp"
#include "formats/orders_jsonl.hpp"
#include "render/politics/calendar.hpp"

namespace realmgen::js {
namespace {

void start_campaign(const Arguments& arguments, JsonWriter& json) {
    std::map<std::string, std::string> settings;
    static_cast<void>(arguments.object("settings"));
    for (const auto& entry : arguments.json("settings").items())
        settings[entry.key()] = entry.value().is_string() ? entry.value().get<std::string>() : entry.value().dump();
    json.key("handle").value(keep(take(Campaign::start(object_as<OpenWorld>(arguments).world, settings))));
}

void copy_campaign(const Arguments& arguments, JsonWriter& json) {
    json.key("handle").value(keep(object_as<Campaign>(arguments)));
}

void step_campaign(const Arguments& arguments, JsonWriter& json) {
    auto& campaign = object_as<Campaign>(arguments);
    const int hours = arguments.whole("hours");
    if (hours < 0) throw bad_input("hours cannot be negative; to go back, keep a copy()");
    write_events(json.key("events"), campaign.step(hours), campaign);
}

void give_order(const Arguments& arguments, JsonWriter& json) {
    auto& campaign = object_as<Campaign>(arguments);
    write_events(json.key("events"), take(campaign.order(take(read_present_order(arguments.json("order"), campaign)))),
                 campaign);
}

void describe_state(const Arguments& arguments, JsonWriter& json) {
    write_json(json.key("state"), object_as<Campaign>(arguments));
}

void name_season(const Arguments& arguments, JsonWriter& json) {
    if (arguments.whole("day") < 0) throw bad_input("day cannot be negative");
    json.key("season").value(Calendar(object_as<Campaign>(arguments)).season_of(arguments.whole("day")));
}

void list_holdings(const Arguments& arguments, JsonWriter& json) {
    json.key("holdings").array(Layout::one_line, [&] {
        for (const Holding& holding : object_as<Campaign>(arguments).holdings()) write_json(json, holding);
    });
}

void list_commanders(const Arguments& arguments, JsonWriter& json) {
    json.key("commanders").array(Layout::one_line, [&] {
        for (const Commander& commander : object_as<Campaign>(arguments).commanders()) write_json(json, commander);
    });
}

void find_owner(const Arguments& arguments, JsonWriter& json) {
    write_optional(json.key("owner"), object_as<Campaign>(arguments).owner(arguments.point("at")));
}

void list_sightings(const Arguments& arguments, JsonWriter& json) {
    json.key("sightings").array(Layout::one_line, [&] {
        for (const Sighting& seen : object_as<Campaign>(arguments).sightings(arguments.whole("nation"))) {
            json.object(Layout::one_line, [&] {
                json.key("army").value(seen.army);
                json.key("x").value(seen.at.x);
                json.key("y").value(seen.at.y);
                json.key("troops").value(seen.troops);
                json.key("last_seen").value(seen.last_seen);
            });
        }
    });
}

void describe_history(const Arguments& arguments, JsonWriter& json) {
    write_history(json.key("history"), object_as<Campaign>(arguments));
}

void list_holders(const Arguments& arguments, JsonWriter& json) {
    const std::vector<NationId> holders = object_as<Campaign>(arguments).holders(arguments.whole("day"));
    json.key("holders").array(Layout::one_line, [&] {
        for (const NationId nation : holders) json.value(nation);
    });
}

void list_route(const Arguments& arguments, JsonWriter& json) {
    const std::vector<Point> route = object_as<Campaign>(arguments).route(arguments.whole("army"));
    json.key("route").array(Layout::one_line, [&] {
        for (const Point at : route) json.literal(concat("[", at.x, ",", at.y, "]"));
    });
}

void price_troops(const Arguments& arguments, JsonWriter& json) {
    const Arguments troops = arguments.object("troops");
    troops.allow_only({"foot", "archers", "horse"});
    const auto count = [&](const char* kind) { return troops.has(kind) ? troops.whole(kind) : 0; };
    const std::optional<std::int64_t> cost = object_as<Campaign>(arguments).cost_to_raise(
        arguments.whole("nation"), {count("foot"), count("archers"), count("horse")});
    if (!cost) throw bad_input("there is no such nation, or no army can have those troops");
    json.key("cost").literal(std::to_string(*cost));
}

}  // namespace

Calls campaign_calls() {
    return {{"start_campaign", start_campaign},
            {"copy_campaign", copy_campaign},
            {"step_campaign", step_campaign},
            {"order", give_order},
            {"state", describe_state},
            {"season", name_season},
            {"holdings", list_holdings},
            {"sightings", list_sightings},
            {"commanders", list_commanders},
            {"owner", find_owner},
            {"history", describe_history},
            {"holders", list_holders},
            {"route", list_route},
            {"cost_to_raise", price_troops}};
}

}  // namespace realmgen::js
