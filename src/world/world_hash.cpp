#include "world/world_hash.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include "base/hash.hpp"
#include "world/added_fields.hpp"

namespace realmgen {
namespace {

/// Layers are hashed in pieces of this many bytes, so that threads can share the work without changing the result.
constexpr std::size_t hashed_piece = std::size_t{1} << 18;

/// A generous guess. Room that is not used costs nothing, where each growth would fault in fresh pages.
std::size_t likely_table_bytes(const WorldData& world) {
    std::size_t points = 0;
    for (const Route& route : world.routes) points += route.path.size();
    for (const River& river : world.rivers) points += river.path.size();
    return 5 * points + 64 * world.settlements.size();
}

std::uint64_t hash_tables(const WorldData& world) {
    Bytes tables;
    tables.reserve(likely_table_bytes(world));
    FieldWriter writer(tables);
    writer.write(world.extent.width);
    writer.write(world.extent.height);
    writer.write(world);
    write_added_fields(tables, {world});
    return hash_bytes(std::as_bytes(ByteView(tables)));
}

/// A layer that a preset leaves empty is one piece over and over, and comparing is quicker than hashing.
void hash_stretch(std::span<const std::byte> bytes, std::vector<std::uint64_t>& hashes) {
    for (std::size_t start = 0; start < bytes.size(); start += hashed_piece) {
        const auto piece = bytes.subspan(start, std::min(hashed_piece, bytes.size() - start));
        const bool repeats =
            start > 0 && piece.size() == hashed_piece && std::memcmp(piece.data(), bytes.data(), hashed_piece) == 0;
        hashes.push_back(repeats ? hashes.front() : hash_bytes(piece));
    }
}

}  // namespace

std::uint64_t hash_world(const WorldData& world, const Workers& workers) {
    constexpr std::size_t job_bytes = 32 * hashed_piece;
    std::vector<std::span<const std::byte>> stretches;
    for_each_layer(world, [&](auto /*name*/, auto /*tag*/, const auto& layer) {
        const std::span<const std::byte> bytes = std::as_bytes(layer.values());
        for (std::size_t start = 0; start < bytes.size(); start += job_bytes)
            stretches.push_back(bytes.subspan(start, std::min(job_bytes, bytes.size() - start)));
    });
    std::uint64_t hash = 0;
    std::vector<std::vector<std::uint64_t>> piece_hashes(stretches.size());
    workers.run(1 + count_of(stretches), [&](int job) {
        if (job == 0) {
            hash = hash_tables(world);
        } else {
            hash_stretch(stretches[job - 1], piece_hashes[job - 1]);
        }
    });
    for (const std::vector<std::uint64_t>& pieces : piece_hashes) {
        for (const std::uint64_t piece : pieces) hash = hash_combine(hash, piece);
    }
    return hash;
}

}  // namespace realmgen
