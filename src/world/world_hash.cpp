#include "world/world_hash.hpp"

#include "base/hash.hpp"
#include "world/field_codec.hpp"

namespace realmgen {

std::uint64_t hash_world(const WorldData& world) {
    Bytes tables;
    FieldWriter writer(tables);
    writer.write(world.extent.width);
    writer.write(world.extent.height);
    for_each_table(world, [&](auto /*name*/, auto /*tag*/, const auto& table) { writer.write(table); });
    std::uint64_t hash = hash_bytes(std::as_bytes(ByteView(tables)));

    // Band by band, so that the work can be shared between threads without changing the result.
    constexpr std::size_t band = std::size_t{1} << 18;
    for_each_layer(world, [&](auto /*name*/, auto /*tag*/, const auto& layer) {
        const std::span<const std::byte> bytes = std::as_bytes(layer.values());
        for (std::size_t start = 0; start < bytes.size(); start += band) {
            hash = hash_combine(hash, hash_bytes(bytes.subspan(start, std::min(band, bytes.size() - start))));
        }
    });
    return hash;
}

}  // namespace realmgen
