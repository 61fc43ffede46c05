// Threads use the shared library at once, with handles of their own and with one world between them. Each must get the
// hashes that the C++ API gives alone. The `thread` preset runs this under ThreadSanitizer.
#include <realmgen/realmgen.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <realmgen/realmgen.hpp>
#include <thread>

namespace {

constexpr int hours_played = 10 * realmgen::hours_per_day;
constexpr std::array seeds{"Hiwa", "Þórsmörk"};

struct Hashes {
    std::uint64_t world = 0;
    std::uint64_t field = 0;
    std::uint64_t campaign = 0;
    int path_cost = 0;

    friend bool operator==(const Hashes&, const Hashes&) = default;
};

void must(realmgen_status status) {
    if (status != REALMGEN_OK) std::abort();
}

realmgen_world* make_world(const char* seed) {
    realmgen_recipe* recipe = nullptr;
    realmgen_world* world = nullptr;
    const realmgen_setting* setting = nullptr;
    must(realmgen_get_setting(0, &setting, nullptr));
    must(realmgen_recipe_new(&recipe, nullptr));
    must(realmgen_recipe_set(recipe, "seed", seed, nullptr));
    for (const char* side : {"map.width", "map.height"}) must(realmgen_recipe_set(recipe, side, "32", nullptr));
    must(realmgen_recipe_set(recipe, "battlefield.size", "32", nullptr));
    must(realmgen_generate(recipe, &world, nullptr));
    realmgen_recipe_free(recipe);
    return world;
}

Hashes play(const realmgen_world* world) {
    Hashes hashes;
    const realmgen_settlement* home = nullptr;
    const realmgen_settlement* goal = nullptr;
    must(realmgen_world_hash(world, &hashes.world, nullptr));
    must(realmgen_world_get_settlement(world, 0, &home, nullptr));
    must(realmgen_world_get_settlement(world, 1, &goal, nullptr));

    realmgen_pathfinder* pathfinder = nullptr;
    const realmgen_path* path = nullptr;
    must(realmgen_pathfinder_new(world, &pathfinder, nullptr));
    must(realmgen_pathfinder_find(pathfinder, home->at.x, home->at.y, goal->at.x, goal->at.y, &path, nullptr));
    hashes.path_cost = path->cost;
    realmgen_pathfinder_free(pathfinder);

    realmgen_battlefield* field = nullptr;
    const realmgen_battlefield_info* info = nullptr;
    must(realmgen_world_battlefield(world, home->at.x, home->at.y, nullptr, &field, nullptr));
    must(realmgen_battlefield_get_info(field, &info, nullptr));
    hashes.field = info->hash;
    realmgen_battlefield_free(field);

    realmgen_faults* faults = nullptr;
    must(realmgen_world_check(world, &faults, nullptr));
    realmgen_faults_free(faults);

    realmgen_campaign* campaign = nullptr;
    realmgen_bytes* bytes = nullptr;
    must(realmgen_campaign_start(world, nullptr, nullptr, 0, &campaign, nullptr));
    must(realmgen_campaign_step(campaign, hours_played, nullptr, nullptr));
    must(realmgen_campaign_hash(campaign, &hashes.campaign, nullptr));
    must(realmgen_campaign_save(campaign, nullptr, 0, &bytes, nullptr));
    realmgen_bytes_free(bytes);
    realmgen_campaign_free(campaign);
    return hashes;
}

Hashes play_in_cpp(const char* seed) {
    using namespace realmgen;
    const World world =
        *generate({.seed = seed, .settings = {{"map.width", "32"}, {"map.height", "32"}, {"battlefield.size", "32"}}});
    const Point home = world.settlements()[0].at;
    Campaign campaign = *Campaign::start(world);
    campaign.step(hours_played);
    return {world.hash(), make_battlefield(world, home)->hash(), campaign.hash(),
            Pathfinder(world).find(home, world.settlements()[1].at)->cost};
}

template <class Work>
std::array<Hashes, seeds.size()> at_once(Work work) {
    std::array<Hashes, seeds.size()> results;
    std::array<std::thread, seeds.size()> threads;
    for (std::size_t id = 0; id < threads.size(); ++id) threads[id] = std::thread([&, id] { results[id] = work(id); });
    for (std::thread& thread : threads) thread.join();
    return results;
}

/// On a map that is large enough to be split into jobs. `share` chooses how they are run.
template <class Share>
std::uint64_t hash_shared_out(const char* preset, Share share) {
    realmgen_recipe* recipe = nullptr;
    realmgen_generator* generator = nullptr;
    realmgen_world* world = nullptr;
    std::uint64_t hash = 0;
    must(realmgen_recipe_new(&recipe, nullptr));
    must(realmgen_recipe_set(recipe, "preset", preset, nullptr));
    must(realmgen_recipe_set(recipe, "map.height", "512", nullptr));
    must(realmgen_generator_new(recipe, &generator, nullptr));
    must(share(generator));
    must(realmgen_generator_finish(generator, &world, nullptr));
    must(realmgen_world_hash(world, &hash, nullptr));
    realmgen_world_free(world);
    realmgen_generator_free(generator);
    realmgen_recipe_free(recipe);
    return hash;
}

bool shared_generation_agrees(const char* preset) {
    int rounds = 0;
    const auto in_order = [](void* host, int32_t count, void (*job)(void*, int32_t), void* work) {
        ++*static_cast<int*>(host);
        for (int32_t index = 0; index < count; ++index) job(work, index);
    };
    const auto by_host = [&](auto* generator) {
        return realmgen_generator_use_jobs(generator, in_order, &rounds, nullptr);
    };
    const auto by_threads = [](auto* generator) { return realmgen_generator_use_threads(generator, 2, nullptr); };
    return hash_shared_out(preset, by_host) == hash_shared_out(preset, by_threads) && rounds > 0;
}

}  // namespace

int main() {
    // These come first, so that whatever the library sets up on first use is raced for.
    const auto apart = at_once([](std::size_t id) {
        realmgen_world* world = make_world(seeds[id]);
        const Hashes hashes = play(world);
        realmgen_world_free(world);
        return hashes;
    });
    realmgen_world* shared = make_world(seeds[0]);
    const auto together = at_once([&](std::size_t /*id*/) { return play(shared); });
    realmgen_world_free(shared);

    for (std::size_t id = 0; id < seeds.size(); ++id) {
        if (apart[id] == play_in_cpp(seeds[id]) && together[id] == apart[0]) continue;
        std::printf("Thread %d got other hashes than the C++ API\n", static_cast<int>(id));
        return 1;
    }
    if (shared_generation_agrees("classic") && shared_generation_agrees("continent")) return 0;
    std::puts("A world that was made on two threads differs, or the host's job system was not used");
    return 1;
}
