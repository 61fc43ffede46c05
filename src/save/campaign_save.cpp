// A campaign is its world's save with a chunk for its state and history, and one for the lines of orders files that it
// was given.
#include "save/campaign_save.hpp"

#include "base/errors.hpp"
#include "campaign/campaign_access.hpp"
#include "campaign/check/invariants.hpp"
#include "campaign/event_words.hpp"
#include "campaign/generated/fields.hpp"
#include "realmgen/save.hpp"
#include "save/world_save.hpp"
#include "world/added_fields.hpp"

namespace realmgen {
namespace {

/// It rises with a release that changes how a campaign plays. New fields do not need that. See docs/save-format.md.
constexpr int rules_version = 2;
constexpr int first_with_history = 2;

Bytes given_orders_chunk(const Campaign& campaign) {
    std::vector<GivenOrder> given = CampaignAccess::given_orders(campaign);
    std::erase_if(given, [&](const GivenOrder& order) { return order.until < campaign.day(); });
    Bytes chunk;
    if (!given.empty()) FieldWriter(chunk).write(given);
    return chunk;
}

Result<std::vector<GivenOrder>> read_given_orders(ByteView chunk) {
    std::vector<GivenOrder> given;
    ByteReader in(chunk);
    FieldReader reader(in);
    if (!chunk.empty()) reader.read(given);
    if (!in.finished()) return reader.failure("the save", concat("its ", given_orders_tag, " chunk"));
    return given;
}

}  // namespace

Bytes campaign_chunk(const war::State& state, History history, const war::PastMaps& maps) {
    std::vector<std::string> rules;
    for (const auto& [key, value] : war::write_rules(state.rules)) rules.insert(rules.end(), {key, value});
    Bytes chunk;
    FieldWriter writer(chunk);
    writer.write(rules_version);
    writer.write(rules);
    writer.write(state);
    // All of them are notable, so that need not be stored.
    for (Event& event : history.events) event.notable = false;
    writer.write(history);
    write_added_fields(chunk, {state, history, maps});
    return chunk;
}

std::vector<std::uint8_t> save(const Campaign& campaign) { return save(campaign, host_data(campaign.world())); }

std::vector<std::uint8_t> save(const Campaign& campaign, std::span<const std::uint8_t> host_data) {
    return save_with(
        data_of(campaign.world()), host_data,
        campaign_chunk(CampaignAccess::state(campaign), campaign.history(), CampaignAccess::past_maps(campaign)),
        given_orders_chunk(campaign));
}

Result<Campaign> load_campaign(std::span<const std::uint8_t> bytes) {
    const Result<World> world = load_world(bytes);
    if (!world) return world.error();
    return resume_campaign(*world);
}

bool holds_campaign(const World& world) { return !kept_chunk(world, campaign_tag).empty(); }

Result<Campaign> resume_campaign(const World& world) {
    if (!holds_campaign(world)) return bad_input("this save holds a world, but no campaign; start one on it");
    ByteReader in(kept_chunk(world, campaign_tag));
    FieldReader reader(in, war::lasting_word);
    int version = 0;
    reader.read(version);
    if (version < 1) return bad_input("the saved campaign is damaged: it has no rules version");
    if (version > rules_version)
        return bad_input("the campaign was saved with rules version ", version, ", and this realmgen plays up to ",
                         rules_version, "; upgrade realmgen");
    std::vector<std::string> words;
    war::State state;
    reader.read(words);
    reader.read(state);
    std::optional<History> history;
    war::PastMaps maps;
    if (version >= first_with_history) {
        reader.read(history.emplace());
        read_added_fields(reader, {state, *history, maps});
        for (Event& event : history->events) event.notable = true;
    }
    if (!in.finished() || words.size() % 2 != 0) return reader.failure("the saved campaign", "it");
    std::map<std::string, std::string> settings;
    for (std::size_t key = 0; key < words.size(); key += 2) settings.emplace(words[key], words[key + 1]);
    const Result<war::Rules> rules = war::read_rules(settings);
    if (!rules)
        return bad_input("the saved campaign's settings cannot be used, and may need a newer realmgen: ",
                         rules.error().message);
    state.rules = *rules;
    Result<std::vector<GivenOrder>> given = read_given_orders(kept_chunk(world, given_orders_tag));
    if (!given) return given.error();
    Result<Campaign> campaign = CampaignAccess::resume(world, std::move(state), std::move(history), std::move(maps));
    if (campaign) CampaignAccess::set_given_orders(*campaign, *std::move(given));
    return campaign;
}

Result<World> world_before(const Campaign& campaign) {
    Result<World> first = campaign.world_on(-1);
    if (!first || !holds_campaign(*first)) return first;
    return load_world(save_with(data_of(*first), host_data(*first), {}));
}

Result<World> world_before(const World& world) {
    if (!holds_campaign(world)) return world;
    const Result<Campaign> campaign = resume_campaign(world);
    return campaign ? world_before(*campaign) : campaign.error();
}

}  // namespace realmgen
