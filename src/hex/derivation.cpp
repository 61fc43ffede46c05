// From a world to its hexes.
#include "hex/derivation.hpp"

#include <memory>

#include "base/errors.hpp"
#include "base/lists.hpp"

namespace realmgen::hexes {
namespace {

Components find_landmasses(const WorldData& world) {
    return {world.extent, [&](int y, std::span<std::uint8_t> classes) {
                const std::span<const Terrain> row = world.terrain.row(y);
                for (std::size_t x = 0; x < row.size(); ++x) classes[x] = is_water(row[x]) ? 0 : 1;
            }};
}

Misfit run_steps(Derivation& job) {
    vote_on_land(job);
    Misfit misfit = place_landmarks(job);
    if (!misfit) misfit = mend_coasts(job);
    if (misfit) return misfit;
    choose_ground(job);
    trace_roads(job);
    misfit = open_ways(job);
    if (!misfit) misfit = mend_regions(job);
    if (!misfit) trace_rivers(job);
    return misfit;
}

/// A place can bar a narrow region. Those that did are then tried one hex to each side in turn.
std::unique_ptr<Derivation> derive(const WorldData& world, const Components& landmasses, const HexOverlay& overlay,
                                   Misfit& misfit) {
    auto first = std::make_unique<Derivation>(world, landmasses, overlay);
    misfit = run_steps(*first);
    const std::vector<Landmark>& tried = first->landmarks;
    const bool can_move = any_of(tried, [](const Landmark& one) { return one.is_in_the_way; });
    for (int side = 0; can_move && side < hex_sides; ++side) {
        auto job = std::make_unique<Derivation>(world, landmasses, overlay);
        for (std::size_t id = 0; id < tried.size(); ++id) {
            if (tried[id].is_in_the_way) job->landmarks[id].nudge = side;
        }
        if (!run_steps(*job)) return misfit.reset(), std::move(job);
    }
    return first;
}

/// The next to try. Large sizes fall quickly, since each try reads the whole map.
int finer_than(int span) { return span > 12 ? span * 3 / 4 : span - 1; }

}  // namespace

Derivation::Derivation(const WorldData& source, const Components& masses, const HexOverlay& overlay)
    : world(source),
      landmasses(masses),
      cover(overlay),
      search(overlay),
      hexes(overlay),
      landmass(overlay.size),
      hold(overlay.size) {
    hexes.terrain_types = world.terrain_types;
    hexes.extra_costs = world.extra_costs;
    for (const Settlement& place : world.settlements)
        landmarks.push_back({&place.name, place.at, landmasses.at(place.at)});
    for (const Site& site : world.sites) landmarks.push_back({&site.name, site.at, landmasses.at(site.at)});
}

Status check_options(const HexOptions& options) {
    if (options.tiles < 1 || options.tiles > largest_span)
        return bad_input("a hex cannot have ", options.tiles, " tiles; give from 1 to ", largest_span);
    return options.top > HexTop::flat ? bad_input("the top of a hex must be pointy or flat") : Status{};
}

Result<HexData> derive_hexes(const World& handle, const HexOptions& options) {
    constexpr int most_hexes = 20'000'000;
    if (const Status sound = check_options(options); !sound) return sound.error();
    const WorldData& world = data_of(handle);
    const auto overlay = [&](int span) { return HexOverlay(world.extent, {span, options.top}); };
    const auto is_within_limit = [&](int span) { return span > 0 && overlay(span).size.area() <= most_hexes; };
    if (!is_within_limit(options.tiles))
        return bad_input("that would be more than ", most_hexes, " hexes; use 2 tiles a hex or more");

    const Components landmasses = find_landmasses(world);
    Misfit misfit;
    {
        const std::unique_ptr<Derivation> made = derive(world, landmasses, overlay(options.tiles), misfit);
        Derivation& job = *made;
        if (!misfit) {
            HexData& hexes = job.hexes;
            hexes.world = handle;
            hexes.nations = world.nations;
            hexes.regions = world.regions;
            hexes.settlements = world.settlements;
            hexes.sites = world.sites;
            auto landmark = job.landmarks.begin();
            for (Settlement& place : hexes.settlements) place.at = landmark++->hex;
            for (Site& site : hexes.sites) site.at = landmark++->hex;
            return std::move(hexes);
        }
    }
    const std::string refusal = concat("at ", counted(options.tiles, "tile"), " a hex, ", *misfit);
    for (int span = finer_than(options.tiles); is_within_limit(span); span = finer_than(span)) {
        Derivation job(world, landmasses, overlay(span));
        if (!run_steps(job)) return impossible(refusal, "; use ", span);
    }
    return impossible(refusal, ", and no smaller size will do; move it, or try the other top");
}

}  // namespace realmgen::hexes
