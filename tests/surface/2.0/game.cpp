// A game that uses what realmgen 2.0 added to the C++ API. Every later release must run it unedited.
#include <cstdio>
#include <cstdlib>
#include <realmgen/realmgen.hpp>

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __LINE__, #__VA_ARGS__)

namespace {

using namespace realmgen;

void expect(bool holds, int line, const char* claim) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line, claim);
    std::exit(1);
}

void own_coast() {
    const World first =
        *generate({.edition = 2, .seed = "Hiwa", .settings = {{"map.width", "96"}, {"map.height", "96"}}});
    const std::span<const std::uint16_t> heights = first.elevation_layer();
    Recipe recipe = first.recipe();
    recipe.heightmap = {96, 96, std::make_shared<std::vector<std::uint16_t>>(heights.begin(), heights.end())};
    EXPECT(generate(recipe)->sea_level() == 0);
    recipe.heightmap->sea_level = first.sea_level();
    EXPECT(first.sea_level() > 0 && std::abs(generate(recipe)->sea_level() - first.sea_level()) < 100);
    EXPECT(!recipe.why_unused("terrain.shape")->empty() && recipe.why_unused("map.width")->empty());
}

Campaign new_campaign() {
    return *Campaign::start(*generate({.edition = 2, .settings = {{"map.width", "96"}, {"map.height", "96"}}}));
}

void remembers() {
    Campaign campaign = new_campaign();
    campaign.step(48);
    EXPECT(campaign.order({.kind = OrderKind::hand_over, .nation = 0, .settlement = 1}));
    campaign.step(28 * hours_per_day);
    const History history = campaign.history();
    EXPECT(history.first_day == 0 && history.events.at(0).type == "settlement_handed_over");
    const Transfer& transfer = history.transfers.at(0);
    EXPECT(transfer.day == 2 && transfer.settlement == 1 && transfer.from == 1 && transfer.to == 0);
    EXPECT(campaign.owners_on(1).at(1) == 1 && campaign.owners_on(2).at(1) == 0);
    const PowerSample& sample = history.power.back();
    const Realm realm = campaign.realms().at(sample.nation);
    EXPECT(sample.day == 30 && sample.settlements == realm.settlements);
    EXPECT(sample.troops == realm.troops && sample.treasury == realm.treasury);
}

void rules() {
    Campaign campaign = new_campaign();
    const Realm realm = campaign.realms().at(0);
    EXPECT(realm.income > 0 && campaign.cost_to_raise(0, {realm.levy}) > 0);
    EXPECT(campaign.order({.kind = OrderKind::take_control, .nation = 0}));
    EXPECT(campaign.order({.kind = OrderKind::declare_war, .nation = 2, .target_nation = 0}));
    EXPECT(campaign.order({.kind = OrderKind::offer_peace, .nation = 2, .target_nation = 0}));
    const Relation war = campaign.relation(0, 2).value_or(Relation{});
    EXPECT(war.attacker == 2 && war.peace_offered_by == 2 && war.peace_offer_until > 0);
    EXPECT(campaign.order({.kind = OrderKind::refuse_peace, .nation = 0, .target_nation = 2}));
}

void feuds() {
    Campaign campaign = new_campaign();
    const Order muster{.kind = OrderKind::found_warband, .settlement = 1, .troops = {9000}, .gold = 1'000'000};
    const ArmyId band = campaign.order(muster)->at(0).army;
    EXPECT(campaign.order({.kind = OrderKind::besiege, .army = band, .settlement = 0}) &&
           !campaign.army_path(band).empty());
    const auto feuds = [&] { return campaign.army(band).value_or(Army{}).feuds; };
    while (feuds().empty() && campaign.day() < days_per_year) campaign.step();
    const Feud feud = feuds().at(0);
    EXPECT(feud.nation == 0 && feud.until > campaign.day());
    EXPECT(campaign.order({.kind = OrderKind::claim_battles}) &&
           campaign.order({.kind = OrderKind::assault, .army = band}));
    EXPECT(campaign.pending_battle().value_or(Battle{}).odds > 0);
}

void on_hexes() {
    const World world = *generate({.seed = "Hiwa", .settings = {{"map.width", "64"}, {"map.height", "64"}}});
    const HexMap map = *make_hexes(world, HexOptions{.tiles = 2, .top = HexTop::flat});
    const Point capital = *map.hex_of_tile(world.settlements()[0].at);
    const Hex hex = *map.hex(capital);
    EXPECT(hex.settlement == 0 && make_battlefield(world, hex.tile));
    EXPECT(*map.distance(capital, map.neighbors(capital)->front()) == 1 &&
           map.find_path(capital, map.settlement_hexes()[1]));
}

}  // namespace

int main() {
    on_hexes();
    own_coast();
    remembers();
    rules();
    feuds();
}
