// What lies behind the handles that more than one file uses. Records point into their handle, so none is ever moved.
#pragma once

#include <deque>
#include <map>
#include <string>

#include "capi/values.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen::capi {

/// Keeps what C is lent but C++ does not hold in that shape: a string_view need not end with a zero.
class Loans {
public:
    const char* text(std::string_view text) { return text.empty() ? "" : texts_.emplace_back(text).c_str(); }
    const char* const* texts(std::vector<const char*> list) { return lists_.emplace_back(std::move(list)).data(); }
    const std::int32_t* numbers(std::vector<std::int32_t> list) {
        return numbers_.emplace_back(std::move(list)).data();
    }

private:
    std::deque<std::string> texts_;
    std::deque<std::vector<const char*>> lists_;
    std::deque<std::vector<std::int32_t>> numbers_;
};

/// A campaign's tables. Each is filled when it is first asked for, so an hourly look at the armies costs only that.
struct Standing {
    realmgen_campaign_info info{};
    realmgen_battle battle{};
    realmgen_battle_side attackers{};
    realmgen_battle_side defenders{};
    std::vector<realmgen_realm> realms;
    std::vector<realmgen_holding> holdings;
    std::vector<realmgen_commander> commanders;
    std::vector<realmgen_army> armies;
    std::deque<std::vector<realmgen_feud>> feuds;
    std::map<std::pair<NationId, NationId>, realmgen_relation> relations;
    std::map<NationId, std::vector<realmgen_sighting>> sightings;
    Loans loans;
};

}  // namespace realmgen::capi

// NOLINTBEGIN(readability-identifier-naming)
struct realmgen_recipe {
    realmgen::Recipe value;
    std::string answer{};
};

struct realmgen_world {
    explicit realmgen_world(realmgen::World world);

    realmgen::World value;
    realmgen_world_info info{};
    std::vector<realmgen_terrain_type> terrain_types;
    std::vector<realmgen_nation> nations;
    std::vector<realmgen_settlement> settlements;
    std::vector<realmgen_site> sites;
    std::vector<realmgen_region> regions;
    std::vector<realmgen_route> routes;
    std::vector<realmgen_river> rivers;
    std::vector<realmgen_feature> features;
    std::vector<realmgen_carved_tile> carved_tiles;
    std::vector<realmgen_concession> concessions;
};

struct realmgen_campaign {
    explicit realmgen_campaign(realmgen::Campaign campaign) : value(std::move(campaign)) {}

    realmgen::Campaign value;
    std::optional<realmgen::capi::Standing> standing;
};
// NOLINTEND(readability-identifier-naming)
