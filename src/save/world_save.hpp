// What a campaign's save needs of its world's.
#pragma once

#include <array>
#include <string_view>

#include "base/bytes.hpp"
#include "world/fields.hpp"

namespace realmgen {

inline constexpr std::string_view host_tag = "HOST";

/// Calls visit(chunk_tag, table) for the tables of the fixed layout. Those that were added share one chunk.
void for_each_tagged_table(MaybeConst<WorldData> auto& world, auto&& visit) {
    constexpr std::array<std::string_view, 12> tags{"SPAC", "TYPE", "COST", "NATS", "SETS", "SITE",
                                                    "REGS", "ROUT", "RIVS", "FEAT", "CARV", "CONC"};
    std::size_t next = 0;
    for_each_field(world, [&](const FieldInfo& field, auto& table) {
        if (!field.added) visit(tags[next++], table);
    });
}

/// These three chunks replace any that the world was loaded with. An empty one is left out.
Bytes save_with(const WorldData& data, ByteView host_data, ByteView campaign, ByteView given_orders = {});

/// A chunk that the world was loaded with, but did not read. Empty if there is none.
ByteView kept_chunk(const WorldData& world, std::string_view tag);
inline ByteView kept_chunk(const World& world, std::string_view tag) { return kept_chunk(data_of(world), tag); }
void keep_chunk(WorldData& world, std::string_view tag, ByteView bytes);

}  // namespace realmgen
