// All that a game might do with what it has loaded.
#pragma once

#include <span>

#include "base/random.hpp"
#include "realmgen/battlefield.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen::fuzz {

/// Checks it, asks about it, saves it, fights on it and exports it.
void use_world(const World& world, Random& random);

/// Plays some days with random orders, saves it, and exports it.
void use_campaign(Campaign campaign, Random& random);

// Pictures are slow, so each of these picks one of its exports. Without the formats, they do nothing.
#ifdef REALMGEN_FUZZ_FORMATS
void export_world(const World& world, Random& random);
void export_field(const Battlefield& field, Random& random);
void export_campaign(const Campaign& campaign, std::span<const Event> events, Random& random);
#else
inline void export_world(const World& /*world*/, Random& /*random*/) {}
inline void export_field(const Battlefield& /*field*/, Random& /*random*/) {}
inline void export_campaign(const Campaign& /*campaign*/, std::span<const Event> /*events*/, Random& /*random*/) {}
#endif

}  // namespace realmgen::fuzz
