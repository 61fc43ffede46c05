// Worlds and campaigns to and from the bytes of a .realm file. Reading and writing the file is the host's business.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "realmgen/campaign.hpp"
#include "realmgen/result.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

/// `host_data` is the game's own, and is stored as it is. Without it, whatever the world was loaded with is kept.
std::vector<std::uint8_t> save(const World& world);
std::vector<std::uint8_t> save(const World& world, std::span<const std::uint8_t> host_data);

std::vector<std::uint8_t> save(const Campaign& campaign);
std::vector<std::uint8_t> save(const Campaign& campaign, std::span<const std::uint8_t> host_data);

/// Refuses bytes that are damaged, cut short, or in a newer format.
Result<World> load_world(std::span<const std::uint8_t> bytes);
/// The same, for a campaign, which goes on where it left off. Refuses a save that holds only a world.
Result<Campaign> load_campaign(std::span<const std::uint8_t> bytes);

/// For a save of either kind: a campaign's also loads as its world, and this tells whether `world` came from one.
bool holds_campaign(const World& world);
/// The campaign that `world` was saved with, where it left off.
Result<Campaign> resume_campaign(const World& world);

/// The game's own data that a loaded world was saved with. Valid for as long as the world lives.
std::span<const std::uint8_t> host_data(const World& world);

}  // namespace realmgen
