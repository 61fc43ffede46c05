// What a campaign's save needs of its world's.
#pragma once

#include <string_view>

#include "base/bytes.hpp"
#include "world/world_data.hpp"

namespace realmgen {

inline constexpr std::string_view host_tag = "HOST";
inline constexpr std::string_view campaign_tag = "CAMP";
inline constexpr std::string_view given_orders_tag = "GIVN";

/// These three chunks replace any that the world was loaded with. An empty one is left out.
Bytes save_with(const WorldData& data, ByteView host_data, ByteView campaign, ByteView given_orders = {});

/// A chunk that the world was loaded with, but did not read. Empty if there is none.
ByteView kept_chunk(const WorldData& world, std::string_view tag);
inline ByteView kept_chunk(const World& world, std::string_view tag) { return kept_chunk(data_of(world), tag); }
void keep_chunk(WorldData& world, std::string_view tag, ByteView bytes);

}  // namespace realmgen
