// Holds the hashes of worlds, stage by stage, and of campaigns against hashes.txt, which all platforms share.
// It needs only the core, so that it can be built wherever the core can.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "../core/campaign/random_orders.hpp"
#include "base/hash.hpp"
#include "campaign/words.hpp"
#include "generate/pipeline.hpp"
#include "realmgen/realmgen.hpp"
#include "recipes.hpp"
#include "world/world_hash.hpp"

#ifdef REALMGEN_HIGHWAY
#include <hwy/targets.h>
#endif

namespace realmgen {
namespace {

/// Each is "recipe stage hash".
using Lines = std::vector<std::string>;

/// Some settlements of each kind, and tiles along the roads.
std::uint64_t hash_battlefields(const World& world) {
    std::vector<Point> tiles{world.settlements().front().at, world.settlements().back().at,
                             world.settlements()[world.regions().size() - 1].at};
    for (const Route& route : world.routes().first(std::min<std::size_t>(world.routes().size(), 3))) {
        tiles.push_back(route.path[route.path.size() / 2]);
    }
    std::uint64_t hash = 0;
    for (const Point tile : tiles)
        hash = hash_combine(hash, make_battlefield(world, tile, {.ambush = tile.x % 2 == 0})->hash());
    // On small fields: the nomads' capital, a river, a mountain and a ferry.
    tiles = {world.settlements()[world.nations().back().capital].at};
    if (!world.rivers().empty()) tiles.push_back(world.rivers()[0].path[world.rivers()[0].path.size() / 2]);
    const auto add_first = [&](auto layer, auto value) {
        const auto index = static_cast<int>(std::find(layer.begin(), layer.end(), value) - layer.begin());
        if (index < count_of(layer)) tiles.push_back({index % world.width(), index / world.width()});
    };
    add_first(world.terrain_layer(), Terrain::mountain);
    add_first(world.road_kind_layer(), RoadKind::ferry);
    for (const Point tile : tiles) {
        const Result<Battlefield> field =
            make_battlefield(world, tile, {.from = static_cast<Side>(tile.y % 4), .size = 32 + tile.x % 8});
        hash = hash_combine(hash, field ? field->hash() : 0);
    }
    return hash;
}

/// A recipe that fails aborts with its message.
void append_hashes(const NamedRecipe& named, Lines& lines) {
    const auto append = [&](std::string_view stage, std::uint64_t hash) {
        lines.push_back(named.name + ' ' + std::string(stage) + ' ' + hash_to_text(hash));
    };
    const World world = *generate(named.recipe);
    Result<WorldDraft> draft = start_draft(named.recipe, nullptr);
    // The saved world below was made with its jobs in order.
    draft->workers = Workers([](int count, const std::function<void(int)>& job) {
        while (count > 0) job(--count);
    });
    for (const Stage& stage : stages()) {
        if (!stage.run(*draft)) break;
        append(stage.name, hash_world(draft->world));
    }
    const std::vector<std::uint8_t> bytes = save(world);
    append("saved", hash_bytes(std::as_bytes(std::span(bytes))));
    append("loaded", load_world(bytes)->hash());
    append("battlefields", hash_battlefields(world));
}

/// Covers what a host can read in the events, and the messages of refused orders.
std::uint64_t hash_told(std::uint64_t hash, const Result<std::vector<Event>>& events) {
    if (!events) return hash_combine(hash, hash_text(events.error().message));
    for (const Event& event : *events) {
        std::string told = concat(event.day, event.type, event.text, event.actor, ",", event.target, ",", event.army,
                                  ",", event.settlement, event.mission == Mission::none ? "" : name_of(event.mission),
                                  event.reason, event.outcome);
        for (const ScoreTerm& term : event.terms) told += concat(term.name, term.score);
        hash = hash_combine(hash, hash_text(told));
    }
    return hash;
}

/// The second half goes on from a save.
void append_hashes(const NamedCampaign& named, Lines& lines) {
    Campaign campaign = *Campaign::start(*generate(named.recipe), named.settings);
    test::RandomOrders orders(1);
    std::uint64_t told = 0;
    for (const char* half : {" first-", " second-"}) {
        for (int day = 0; day < named.days / 2; ++day) {
            if (named.with_orders) told = hash_told(told, campaign.order(orders.next(campaign)));
            told = hash_told(told, campaign.step(hours_per_day));
        }
        const std::vector<std::uint8_t> bytes = save(campaign);
        lines.push_back(concat(named.name, half, "state ", hash_to_text(campaign.hash())));
        lines.push_back(concat(named.name, half, "events ", hash_to_text(told)));
        lines.push_back(concat(named.name, half, "saved ", hash_to_text(hash_bytes(std::as_bytes(std::span(bytes))))));
        campaign = *load_campaign(bytes);
    }
}

Lines all_hashes() {
    Lines lines;
    for (const NamedRecipe& named : determinism_recipes()) append_hashes(named, lines);
    for (const NamedCampaign& named : determinism_campaigns()) append_hashes(named, lines);
    return lines;
}

std::string_view recipe_of(std::string_view line) { return line.substr(0, line.find(' ')); }

/// Reports only each recipe's first difference, since later stages inherit it.
bool matches(const Lines& expected, std::string_view variant) {
    Lines found = all_hashes();
    const bool same = found == expected;
    std::cout << variant << ": " << found.size() << (same ? " hashes match\n" : " hashes, with differences\n");
    found.resize(std::max(found.size(), expected.size()), "nothing");
    std::string_view reported;
    for (std::size_t line = 0; line < found.size(); ++line) {
        const std::string wanted = line < expected.size() ? expected[line] : "nothing";
        if (found[line] == wanted || recipe_of(found[line]) == reported) continue;
        reported = recipe_of(found[line]);
        std::cout << "  expected " << wanted << "\n     found " << found[line] << '\n';
    }
    return same;
}

bool every_variant_matches(const Lines& expected) {
#if !defined(REALMGEN_HIGHWAY)
    return matches(expected, "without Highway");
#elif defined(HWY_COMPILE_ONLY_STATIC)
    return matches(expected, hwy::TargetName(HWY_STATIC_TARGET));
#else
    bool same = true;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        same = matches(expected, hwy::TargetName(target)) && same;
    }
    return same;
#endif
}

int compare_with(const char* path) {
    std::ifstream file(path);
    Lines expected;
    for (std::string line; std::getline(file, line);) expected.push_back(line);
    if (expected.empty()) {
        std::cerr << "cannot read any hash from " << path << '\n';
        return 2;
    }
    if (every_variant_matches(expected)) return 0;
    std::cout << "If worlds or campaigns were meant to change, run scripts/rewrite-hashes.\n";
    return 1;
}

int rewrite(const char* path) {
    const Lines lines = all_hashes();
    std::ofstream file(path, std::ios::binary);
    for (const std::string& line : lines) file << line << '\n';
    file.close();
    std::cerr << (file ? "wrote " : "cannot write ") << path << '\n';
    return file ? 0 : 1;
}

}  // namespace
}  // namespace realmgen

int main(int argc, char** argv) {
    if (argc == 2) return realmgen::compare_with(argv[1]);
    if (argc == 3 && std::string_view(argv[1]) == "--rewrite") return realmgen::rewrite(argv[2]);
    std::cerr << "usage: determinism [--rewrite] hashes.txt\n";
    return 2;
}
