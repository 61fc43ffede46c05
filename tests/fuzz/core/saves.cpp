// The readers of .realm files. A sound save is loaded, changed field by field, and written again unchecked.
#include <algorithm>

#include "campaign/campaign_access.hpp"
#include "campaign/troops.hpp"
#include "fuzz/core/field_mutator.hpp"
#include "fuzz/core/samples.hpp"
#include "fuzz/core/use.hpp"
#include "fuzz/target.hpp"
#include "realmgen/save.hpp"
#include "save/campaign_save.hpp"
#include "save/world_save.hpp"

namespace realmgen::fuzz {
namespace {

Bytes mend_checksum(Bytes file) {
    file.resize(file.size() - std::min(file.size(), sizeof(std::uint64_t)));
    put_fixed(file, hash_bytes(std::as_bytes(ByteView(file))));
    return file;
}

template <class Sample>
std::vector<Bytes> saves_of(const std::vector<Sample>& samples) {
    std::vector<Bytes> files;
    for (const Sample& sample : samples) files.push_back(save(sample, Bytes{1, 2, 3}));
    return files;
}

void change_setting(std::span<const Setting> known, std::map<std::string, std::string>& values, Random& random) {
    const Setting& setting = random.pick(known);
    values[std::string(setting.key)] = setting.choices.empty()
                                           ? concat(random.chance(50) ? setting.minimum : setting.maximum)
                                           : std::string(random.pick(setting.choices));
}

void change_world(WorldData& world, Random& random) {
    FieldMutator mutator(random);
    const int part = random.below(20);
    if (part == 0) return change_setting(settings(), world.recipe.settings, random);
    if (part == 1) return mutator.change(world.recipe);
    if (part < 6) return mutator.change(world.settlements);
    if (part < 13) return mutator.change(world);
    mutator.change_one_of([&](auto visit) { for_each_layer(world, visit); });
}

/// Like checksums, these sums would refuse most changes before any code could meet them.
void mend_sums(war::State& state, const WorldData& world) {
    std::uint64_t troops = 0;
    std::uint64_t gold = 0;
    std::uint64_t goods = 0;
    std::uint64_t people = 0;
    const auto count = [&](Troops some) {
        for (const auto kind : troop_kinds) troops += some.*kind;
    };
    for (Realm& realm : state.realms) {
        gold += realm.treasury;
        realm.settlements = realm.seats = 0;
    }
    for (const Army& army : state.armies) {
        count(army.troops);
        gold += army.purse;
        goods += army.loads;
    }
    for (const war::PartyState& party : state.parties) {
        for (const int loads : party.cargo) goods += loads;
    }
    for (int id = 0; id < std::min(count_of(state.holdings), count_of(world.settlements)); ++id) {
        const Holding& holding = state.holdings[id];
        count(holding.garrison);
        people += holding.population;
        for (const int stock : holding.stocks) goods += stock;
        if (holding.nation < 0 || holding.nation >= count_of(state.realms)) continue;
        ++state.realms[holding.nation].settlements;
        state.realms[holding.nation].seats += is_seat(world.settlements[id]) ? 1 : 0;
    }
    state.ledger.troops_raised = static_cast<std::int64_t>(troops + state.ledger.troops_lost);
    state.ledger.gold_earned = static_cast<std::int64_t>(gold + state.ledger.gold_spent);
    state.ledger.goods_made = static_cast<std::int64_t>(goods + state.ledger.goods_used);
    state.ledger.people_born = static_cast<std::int64_t>(people + state.ledger.people_lost);
}

void change_state(war::State& state, Random& random) {
    FieldMutator mutator(random);
    const int part = random.below(20);
    if (part < 2) {
        std::map<std::string, std::string> rules = war::write_rules(state.rules);
        change_setting(campaign_settings(), rules, random);
        state.rules = *war::read_rules(rules);
    } else if (part < 6) {
        mutator.change(state.armies);
    } else if (part < 8) {
        mutator.change(state.realms);
    } else if (part < 10) {
        mutator.change(state.holdings);
    } else if (part < 12) {
        random.chance(50) ? mutator.change(state.parties) : mutator.change(state.offers);
    } else {
        mutator.change(state);
    }
}

Bytes mutate_world(Bytes file, Random& random) {
    const Result<World> loaded = load_world(file);
    if (!loaded) return save(random.pick(sample_worlds()));
    WorldData world = data_of(*loaded);
    change_world(world, random);
    return save_with(world, host_data(*loaded), {});
}

Bytes mutate_campaign(Bytes file, Random& random) {
    const Result<Campaign> loaded = load_campaign(file);
    if (!loaded) return save(random.pick(sample_campaigns()));
    WorldData world = data_of(loaded->world());
    war::State state = CampaignAccess::state(*loaded);
    History history = loaded->history();
    war::PastMaps maps = CampaignAccess::past_maps(*loaded);
    const int part = random.below(10);
    if (part == 0) change_world(world, random);
    if (part == 1) FieldMutator(random).change(history);
    if (part == 2) FieldMutator(random).change(maps);
    if (part > 2) change_state(state, random);
    if (random.chance(95)) mend_sums(state, world);
    return save_with(world, {}, campaign_chunk(state, std::move(history), maps));
}

bool run_world_save(ByteView file) {
    const Result<World> world = load_world(file);
    if (!world) return refused(world.error());
    Random random = choices_for(file);
    use_world(*world, random);
    return true;
}

bool run_campaign_save(ByteView file) {
    const Result<Campaign> campaign = load_campaign(file);
    if (!campaign) return refused(campaign.error());
    Random random = choices_for(file);
    use_campaign(*campaign, random);
    return true;
}

}  // namespace

Target world_save_target() {
    return {"world", [] { return saves_of(sample_worlds()); }, mutate_world, run_world_save, mend_checksum};
}

Target campaign_save_target() {
    return {"campaign", [] { return saves_of(sample_campaigns()); }, mutate_campaign, run_campaign_save, mend_checksum};
}

}  // namespace realmgen::fuzz
