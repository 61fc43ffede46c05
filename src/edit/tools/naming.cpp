#include "edit/tools/naming.hpp"

#include "base/lists.hpp"
#include "edit/tools/territory.hpp"
#include "recipe/story_rules.hpp"

namespace realmgen::editing {
namespace {

/// What has that name, such as "a river". Empty if nothing has.
std::string_view bearer_of(const WorldData& world, RealmNames realm_names, std::string_view name) {
    const auto is_in = [&](const auto& table) {
        return any_of(table, [&](const auto& row) { return is_same_name(row.name, name); });
    };
    const auto is_it = [&](const std::string& other) { return is_same_name(other, name); };
    if (is_in(world.nations) || any_of(realm_names, is_it)) return "a nation";
    if (is_in(world.settlements)) return "a settlement";
    if (is_in(world.regions)) return "a region";
    if (is_in(world.rivers)) return "a river";
    if (is_in(world.features)) return "a feature";
    return is_in(world.sites) ? "a site" : "";
}

}  // namespace

Result<std::string> tidy_name(std::string_view name, std::string_view what) {
    const std::string_view tidied = trim(name);
    if (tidied.empty()) return bad_input("the ", what, " is blank");
    const auto is_control = [](char letter) { return static_cast<unsigned char>(letter) < ' ' || letter == 0x7F; };
    if (!is_utf8(tidied) || name.size() > longest_name || any_of(tidied, is_control))
        return bad_input("the ", what, " must be one line of UTF-8 text, of at most ", longest_name, " bytes");
    return std::string(tidied);
}

Result<std::string> free_name(const WorldData& world, RealmNames realm_names, std::string_view name,
                              std::string_view own) {
    Result<std::string> tidied = tidy_name(name);
    if (!tidied || is_same_name(*tidied, own)) return tidied;
    const std::string_view bearer = bearer_of(world, realm_names, *tidied);
    if (bearer.empty()) return tidied;
    return impossible("the name ", *tidied, " is taken by ", bearer, "; choose another, or rename that first");
}

std::string new_name(const Job& job, Point at, DrawName draw) {
    const WorldData& world = job.world;
    const Nation& nation = world.nations[world.settlements[seat_for(world, at)].nation];
    Random random(job.settings.seed_of(Seed::names), concat("edit ", at));
    Namer namer(1);
    for (;;) {
        std::string name = draw(namer, random, culture_named(nation.culture));
        if (bearer_of(world, {}, name).empty()) return name;
    }
}

Result<std::string> given_or_new_name(const Job& job, std::string_view given, Point at, DrawName draw) {
    return given.empty() ? new_name(job, at, draw) : free_name(job.world, job.realm_names, given);
}

}  // namespace realmgen::editing
