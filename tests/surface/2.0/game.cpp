// A game that uses what realmgen 2.0 added to the C++ API. Every later release must run it unedited.
// Define GAME_HAS_IO where it is linked with realmgen::io.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <realmgen/formats.hpp>
#include <realmgen/realmgen.hpp>
#include <set>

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

/// A game indexes its sprites by these values.
template <class Enum>
bool count_from(int next, std::initializer_list<Enum> values) {
    return std::all_of(values.begin(), values.end(), [&](Enum value) { return static_cast<int>(value) == next++; });
}

void constants() {
    using T = Tincture;
    using O = Ordinary;
    using C = Charge;
    using L = LabelKind;
    using K = ContractKind;
    using W = ClimateKind;
    EXPECT(count_from(0, {T::gold, T::silver, T::red, T::blue, T::green, T::black, T::purple}));
    EXPECT(count_from(0, {O::none, O::chief, O::fess, O::pale, O::bend, O::chevron, O::cross, O::saltire}));
    EXPECT(count_from(0, {C::none, C::roundel, C::lozenge, C::star, C::crescent, C::tower, C::crown, C::sword, C::fish,
                          C::heart, C::ring}));
    EXPECT(count_from(0, {L::capital, L::nation, L::castle, L::sea, L::range, L::site, L::village, L::bay, L::lake,
                          L::island, L::desert, L::forest, L::river, L::ruin}));
    EXPECT(count_from(0, {K::deliver, K::escort, K::clear_lair, K::hunt, K::scout, K::supply, K::serve, K::custom}));
    EXPECT(count_from(0, {W::any, W::cold, W::temperate, W::hot, W::dry, W::wet}));
    EXPECT(count_from(0, {Role::army, Role::patrol, Role::caravan, Role::bandits, Role::warband}));
    EXPECT(count_from(0, {Fate::escaped, Fate::captured, Fate::killed}));
    EXPECT(count_from(0, {TroopKind::foot, TroopKind::archers, TroopKind::horse}));
    EXPECT(count_from(0, {Look::atlas, Look::tiles, Look::hexcrawl, Look::ink}));
    EXPECT(count_from(7, {Trait::cruel}) && count_from(11, {Mission::camp, Mission::trade}));
    EXPECT(pence_per_gold == 100 && minutes_per_hour == 60);
}

// An edition never changes, so these stay what they are in the world of hiwa().
constexpr Point meadow{50, 35};
constexpr SettlementId castle = 7;  // Of nation 1, as are the meadow and the village.
constexpr SettlementId village = 15;
constexpr Area view{{48, 26}, 6, 4};  // Around the capital of nation 1.
constexpr Color violet{0x80, 0x20, 0xc0};

template <class T>
T some(std::optional<T> value) {
    if (value) return *std::move(value);
    std::abort();
}

Recipe hiwa() {
    return {.edition = 2,
            .seed = "Hiwa",
            .settings = {{"map.width", "96"}, {"map.height", "96"}},
            .sites = {{.kind = "tomb"}}};
}

void own_terrain() {
    TerrainTypeRule blight;
    blight.name = "blight";
    blight.base = Terrain::swamp;
    blight.cost = 77;
    blight.passable = true;
    blight.color = violet;
    blight.percent = 5;
    blight.climate = ClimateKind::wet;
    Recipe recipe = hiwa();
    recipe.terrain_types = {blight};
    Recording steps;
    const World world = *generate(recipe, {.recording = &steps});
    EXPECT(world.recipe().terrain_types.at(0) == blight && !steps.empty() && world.recording().size() == steps.size());
    const TerrainType& type = world.terrain_types().back();
    EXPECT(type.name == "blight" && type.base == Terrain::swamp && type.color == violet && type.cost == 77);
    const std::span<const Terrain> land = world.terrain_layer();
    const auto own = static_cast<Terrain>(world.terrain_types().size() - 1);
    const int first = static_cast<int>(std::find(land.begin(), land.end(), own) - land.begin());
    EXPECT(make_battlefield(world, {first % 96, first / 96})->ground_color == violet);
}

World edited(const World& world, const Edit& edit) {
    Editor editor(world);
    const EditReport report = *editor.apply(edit);
    const Change& asked = report.changes.at(0);
    EXPECT(!asked.text.empty() && !asked.repair && editor.undo() && editor.world().hash() == world.hash());
    EXPECT(editor.undo_steps() == 0 && editor.redo_steps() == 1 && editor.redo());
    EXPECT(editor.world().hash() != world.hash() && check_world(editor.world()).empty());
    return editor.world();
}

void notes(const World& world) {
    const Property quest{"quest", "Find the crown"};
    const auto noted = [&](std::optional<int> Edit::*place) {
        Edit note{.action = EditAction::set_properties};
        note.properties = {quest};
        note.*place = 0;
        return edited(world, note);
    };
    EXPECT(quest.key == "quest" && quest.value == "Find the crown");
    EXPECT(noted(&Edit::settlement).settlements()[0].properties.at(0) == quest);
    EXPECT(noted(&Edit::region).regions()[0].properties.at(0) == quest);
    EXPECT(noted(&Edit::river).rivers()[RiverId{0}].properties.at(0) == quest);
    EXPECT(noted(&Edit::feature).features()[FeatureId{0}].properties.at(0) == quest);
    EXPECT(noted(&Edit::site).sites()[SiteId{0}].properties.at(0) == quest);
    EXPECT(noted(&Edit::nation).nations()[0].properties.at(0) == quest);
    EXPECT(Campaign::start(noted(&Edit::nation))->realms().at(0).properties.at(0) == quest);
}

void edits_places(const World& world) {
    using enum EditAction;
    const auto after = [&](const Edit& edit) { return edited(world, edit); };
    EXPECT(after({.action = move, .site = 0, .at = meadow}).sites()[0].at == meadow);
    EXPECT(after({.action = raze, .settlement = village}).settlements()[village].kind == SettlementKind::ruin);
    EXPECT(after({.action = hand_over, .settlement = castle, .nation = 0}).settlements()[castle].nation == 0);
    EXPECT(after({.action = recolor, .nation = 0, .color = violet}).nations()[0].color == violet);
    EXPECT(after({.action = found_nation, .settlement = castle}).nations().back().capital == castle);
    EXPECT(after({.action = move_capital, .settlement = castle}).nations()[1].capital == castle);
    EXPECT(after({.action = claim, .region = 0, .at = meadow}).owner(meadow) == 0);
    Edit inn;
    inn.action = found;
    inn.kind = "inn";
    inn.name = "The Crown";
    inn.at = meadow;
    const World inhabited = after(inn);
    EXPECT(inhabited.sites().back().name == "The Crown" && inhabited.recipe().edits.at(0) == inn);
    EXPECT(inhabited.recipe().edited_hash.size() == 16 && generate(inhabited.recipe())->hash() == inhabited.hash());
    Campaign campaign = *Campaign::start(world);
    const int revision = campaign.world_revision();
    EXPECT(campaign.edit({.action = EditAction::rename, .settlement = 0, .name = "Oakford"})->area.width == 0);
    EXPECT(campaign.world_revision() > revision && campaign.world().settlements()[0].name == "Oakford");
    EXPECT(campaign.world_on(-1)->hash() == world.hash());
}

void edits_land(const World& world) {
    using enum EditAction;
    const auto tile = [&](const Edit& edit) { return some(edited(world, edit).tile(meadow)); };
    Edit type{.action = add_terrain_type, .name = "ash"};
    type.base = Terrain::desert;
    type.cost = 33;
    type.passable = true;
    type.color = violet;
    Edit brush{.action = paint};
    brush.terrain = "ash";
    brush.path = {{49, 35}, {51, 35}};
    brush.radius = 1;
    EXPECT(some(edited(edited(world, type), brush).tile(meadow)).cost == 33);
    Edit hill{.action = EditAction::raise, .at = meadow, .radius = 2};
    hill.by = 3000;
    const World raised = edited(world, hill);
    const int top = some(raised.tile(meadow)).elevation;
    EXPECT(top > some(world.tile(meadow)).elevation);
    EXPECT(some(edited(raised, {.action = smooth, .at = meadow, .radius = 2}).tile(meadow)).elevation < top);
    EXPECT(tile({.action = river, .from = meadow}).river != 0);
    EXPECT(edited(world, {.action = remove_river, .river = 0}).rivers()[0].path.empty());
    Edit lane{.action = road, .kind = "trail"};
    lane.from = Point{48, 35};
    lane.via = {meadow};
    lane.to = Point{52, 35};
    EXPECT(tile(lane).road_kind == RoadKind::trail);
    const Point bend = world.routes()[0].path.at(4);
    const World cut = edited(world, {.action = cut_road, .at = bend});
    const std::span<const Concession> given = cut.concessions();
    EXPECT(std::any_of(given.begin(), given.end(), [&](const Concession& each) { return each.at == bend; }));
}

void dynasties(const World& world) {
    const Campaign campaign = *Campaign::start(world);
    const Realm realm = campaign.realms().at(0);
    const Ruler ruler = some(realm.ruler);
    const Commander king = some(campaign.commander(ruler.commander));
    EXPECT(realm.overlord == no_id && !realm.vassal && realm.tolls == 0);
    EXPECT(ruler.born == king.born && ruler.born < ruler.crowned && !ruler.name.empty() && !ruler.title.empty());
    EXPECT(king.seat == 0 && some(campaign.holding(0)).lord == ruler.commander && ruler.heir != ruler.commander);
    EXPECT(king.loyalty == 100 && king.captor_army == no_id);
    const std::vector<Commander> people = campaign.commanders();
    for (const Commander& each : people) {
        EXPECT(each.parent == no_id || people.at(each.parent).born < each.born);
        EXPECT(each.spouse == no_id || people.at(each.spouse).female != each.female);
    }
    const HouseId royal = king.house;
    EXPECT(campaign.houses().at(royal).name == ruler.house && draw_arms(campaign, royal, 32)->height == 32);
    const auto is_metal = [](Tincture tincture) { return tincture <= Tincture::silver; };
    for (const House& house : campaign.houses()) {
        const Arms& arms = house.arms;
        const Tincture under = arms.charges_on_ordinary ? arms.ordinary_tincture : arms.field;
        EXPECT(house.founded == 0 && !arms.blazon.empty() && (arms.charge == Charge::none) == (arms.charge_count == 0));
        EXPECT(arms.ordinary == Ordinary::none || is_metal(arms.ordinary_tincture) != is_metal(arms.field));
        EXPECT(arms.charge == Charge::none || is_metal(arms.charge_tincture) != is_metal(under));
    }
    EXPECT(*campaign.season(0) != *campaign.season(days_per_year));
}

void own_goods_and_troops(const World& world) {
    const Campaign campaign = *Campaign::start(world, {{"good.rice.price", "40"},
                                                       {"good.rice.demand", "35"},
                                                       {"good.rice.food", "true"},
                                                       {"good.rice.terrain", "river"},
                                                       {"good.rice.abundance", "90"},
                                                       {"troop.elves.base", "archers"},
                                                       {"troop.elves.strength", "220"},
                                                       {"troop.elves.wage", "70"},
                                                       {"troop.elves.speed", "60"},
                                                       {"troop.elves.hired_at", "castle"},
                                                       {"troop.elves.cultures", "glen"},
                                                       {"troop.elves.min_standing", "5"},
                                                       {"troop.elves.share", "30"}});
    const Good rice = campaign.goods().at(0);
    EXPECT(rice.name == "rice" && rice.price == 40 && rice.demand == 35 && rice.food);
    EXPECT(rice.terrain.at(0) == "river" && rice.abundance == 90);
    const TroopType elves = campaign.troop_types().at(3);
    EXPECT(elves.name == "elves" && elves.base == TroopKind::archers && elves.strength == 220 && elves.wage == 70);
    EXPECT(elves.speed == 60 && elves.hired_at == SettlementKind::castle && elves.cultures.at(0) == "glen");
    EXPECT(elves.min_standing == 5 && elves.share == 30);
    const Holding town = some(campaign.holding(0));
    EXPECT(town.population > 0 && town.hunger == 0 && town.stocks.size() == 1 && town.prices.at(0) > 0);
}

void trades(const World& world) {
    Campaign campaign = *Campaign::start(world);
    for (NationId nation = 0; nation < 5; ++nation)
        EXPECT(campaign.order({.kind = OrderKind::take_control, .nation = nation}));
    const auto laden = [&] {
        for (const Army& army : campaign.armies())
            if (army.role == Role::caravan && army.loads > 0) return army;
        return Army{};
    };
    while (campaign.day() < 3 * days_per_year && (laden().id == no_id || campaign.trade_routes().empty()))
        campaign.step(hours_per_day);
    EXPECT(laden().home != no_id && laden().good != no_id && !laden().lair && !laden().party);
    const TradeRoute route = campaign.trade_routes().at(0);
    EXPECT(route.from < route.to && route.loads > 0 && route.good != no_id && !route.cut && route.path.size() > 1);
}

/// The first event of an order that must be accepted.
Event give(Campaign& campaign, const Order& order) {
    const std::vector<Event> events = *campaign.order(order);
    return events.empty() ? Event{} : events.front();
}

void bargains(const World& world) {
    using enum OrderKind;
    Campaign campaign = *Campaign::start(world);
    for (const NationId nation : {0, 1, 2}) give(campaign, {.kind = take_control, .nation = nation});
    give(campaign, {.kind = offer_alliance, .nation = 0, .target_nation = 2});
    EXPECT(some(campaign.relation(0, 2)).alliance_offered_by == 0);
    const EventId declared = give(campaign, {.kind = declare_war, .nation = 0, .target_nation = 1}).id;
    give(campaign, {.kind = offer_terms, .nation = 0, .settlement = castle, .target_nation = 1, .gold = 5});
    const Relation war = some(campaign.relation(0, 1));
    EXPECT(!war.war_name.empty() && war.marriage == no_id && war.peace_gold == 5 && war.peace_settlement == castle);
    const Event peace = give(campaign, {.kind = offer_peace, .nation = 1, .target_nation = 0});
    EXPECT(peace.id > declared && peace.cause == declared && peace.other_commander != peace.commander);
    EXPECT(campaign.holdings().at(castle).nation == 0);
}

/// A party at the capital of nation 0, with no gangs about.
struct Player {
    Campaign campaign;
    ArmyId me;

    Player(const World& world, int men)
        : campaign(*Campaign::start(world, {{"party.gangs", "0"},
                                            {"party.base_men", "50"},
                                            {"party.fief_standing", "0"},
                                            {"party.castle_standing", "0"}})),
          me(give(campaign, {.kind = OrderKind::found_warband, .settlement = 0, .troops = {men}, .gold = 900}).army) {}

    Event does(Order order) {
        order.army = me;
        return give(campaign, order);
    }
    Party party() const { return some(campaign.party(me)); }
    Army army() const { return some(campaign.army(me)); }
};

void shops(const World& world) {
    using enum OrderKind;
    Player player(world, 10);
    const Party party = player.party();
    EXPECT(party.army == player.me && party.rank == Rank::hired_sword && party.gold == 900 && party.strength == 10);
    EXPECT(party.max_men >= 50 && party.wages > 0 && party.pay_day == 30 && party.speed > 0 && party.renown == 0);
    EXPECT(party.capacity > 0 && party.fief == no_id && party.nation_standings.at(0) == 0);
    const Services town = *player.campaign.services(player.me, 0);
    const Volunteers& men = town.volunteers.at(0);
    EXPECT(town.refusal.empty() && town.in_reach && town.standing == 0 && town.ransom == 0 && town.food_price > 0);
    EXPECT(men.name == "foot" && men.count > 1 && men.price > 0 && men.min_standing <= 0);
    Order hire{.kind = recruit};
    hire.roster = {{"foot", 2}};
    player.does(hire);
    player.does({.kind = dismiss, .troops = {1}});
    const TroopCount foot = player.army().roster.at(0);
    EXPECT(foot.name == "foot" && foot.count == 11 && foot != hire.roster[0]);
    const auto dearest = std::max_element(town.prices_to_buy.begin(), town.prices_to_buy.end());
    const GoodId good = static_cast<GoodId>(dearest - town.prices_to_buy.begin());
    Order deal{.kind = buy_goods};
    deal.good = good;
    deal.loads = 1;
    player.does(deal);
    EXPECT(player.party().cargo.at(good) == 1 && town.prices_to_sell.at(good) <= *dearest);
    player.does({.kind = sell_goods, .good = good, .loads = 1});
    EXPECT(player.party().cargo.at(good) == 0);
    player.does({.kind = rest, .days = 3});
    player.campaign.step(3 * hours_per_day);
    const int food = player.army().supplies;
    EXPECT(food < party.max_food_days && player.campaign.services(player.me, 0)->food_days > 0);
    player.does({.kind = buy_food, .days = 1});
    EXPECT(player.army().supplies == food + 1);
}

void travels(const World& world) {
    using enum OrderKind;
    Player player(world, 10);
    Campaign& campaign = player.campaign;
    player.does({.kind = place_army, .at = meadow});
    Order key{.kind = steer};
    key.side = Side::east;
    player.does(key);
    campaign.step_minutes(30);
    EXPECT(campaign.minute() == 30 && player.army().next == Point{51, 35} && player.army().progress > 0);
    player.does({.kind = halt});
    const int progress = player.army().progress;
    campaign.step_minutes(10);
    EXPECT(player.army().progress == progress);
    const Sight sight = *campaign.party_sight(player.me, Area{meadow, 2, 1});
    EXPECT(sight.area.corner == meadow && sight.area.height == 1 && sight.seen.at(0) == 1 && sight.explored.at(1) == 1);
    const Sight home = *campaign.nation_sight(1);
    EXPECT(home.explored.at(meadow.y * 96 + meadow.x) == 1 && home.explored.back() == 0);
    const EventId war = give(campaign, {.kind = declare_war, .nation = 1, .target_nation = 0}).id;
    player.does({.kind = place_army, .settlement = 1});
    const std::vector<Rumor> rumors = campaign.services(player.me, 1)->rumors;
    EXPECT(std::any_of(rumors.begin(), rumors.end(), [&](const Rumor& rumor) {
        return rumor.event == war && rumor.day == 0 && !rumor.text.empty() && (!rumor.at || world.tile(*rumor.at));
    }));
}

void works(const World& world) {
    using enum OrderKind;
    Player player(world, 10);
    Campaign& campaign = player.campaign;
    Order quest{.kind = post_contract, .settlement = 0, .at = meadow, .gold = 9};
    quest.text = "Find the ring.";
    quest.days = 20;
    const ContractId id = give(campaign, quest).contract;
    const Contract work = campaign.contracts().back();
    EXPECT(work.id == id && work.kind == ContractKind::custom && work.settlement == 0 && work.nation == 0);
    EXPECT(work.pay == 9 && work.days == 20 && work.text == quest.text && work.goal == meadow && work.foes == 0);
    EXPECT(work.taken_by == no_id && work.destination == no_id && work.target_army == no_id && work.good == no_id);
    EXPECT(work.loads == 0 && work.min_standing <= 0 && campaign.contracts_near(player.army().at, 0)->back().id == id);
    Order deal{.kind = accept_contract};
    deal.contract = id;
    player.does(deal);
    EXPECT(player.party().contracts.at(0).expires == 20);
    Player quitter = player;
    quitter.does({.kind = abandon_contract, .contract = id});
    EXPECT(quitter.party().contracts.empty() && quitter.party().nation_standings.at(0) < 0);
    Player jilted = player;
    give(jilted.campaign, {.kind = cancel_contract, .contract = id});
    EXPECT(jilted.party().contracts.empty() && jilted.party().nation_standings.at(0) == 0);
    give(campaign, {.kind = complete_contract, .contract = id});
    const LordStanding thanks = player.party().lord_standings.at(0);
    EXPECT(player.party().contracts_completed == 1 && player.party().gold == 909);
    EXPECT(thanks.lord == campaign.holdings().at(0).lord && thanks.points > 0);
}

void fights(const World& world) {
    using enum OrderKind;
    Player player(world, 20);
    Campaign& campaign = player.campaign;
    player.does({.kind = place_army, .at = meadow});
    player.does({.kind = claim_battles});
    const ArmyId band = give(campaign, {.kind = spawn_bandits, .at = meadow, .troops = {60}}).army;
    EXPECT(campaign.party_sight(player.me)->armies.back().army == band);
    EXPECT(player.does({.kind = parley, .target_army = band}).army == player.me);
    give(campaign, {.kind = attack, .army = band, .target_army = player.me});
    campaign.step(hours_per_day);
    const Battle battle = some(campaign.pending_battle());
    const Encounter odds = *campaign.encounter(player.me, band);
    EXPECT(battle.chance > 50 && battle.defenders.roster.at(0).count == 20);
    EXPECT(odds.hostile && odds.in_reach && odds.odds < 100 && odds.chance < 50);
    Player payer = player;
    payer.does({.kind = pay_off});
    EXPECT(payer.party().gold == 900 - some(odds.pay_off_gold));
    Player runner = player;
    runner.does({.kind = flee});
    EXPECT(runner.army().troops.foot == 20 - some(odds.rearguard));
    CommanderFate chief;
    chief.army = band;
    chief.fate = Fate::captured;
    BattleResult result;
    result.attacker_losses_by_type = {{"foot", 60}};
    result.defender_losses_by_type = {{"foot", 2}};
    result.prisoners = 3;
    result.loot = 0;
    result.fates = {chief};
    result.withdrawal = false;
    give(campaign, {.kind = resolve_battle, .result = result});
    EXPECT(player.army().troops.foot == 18 && player.party().prisoners == 3 && player.party().gold == 900);
    EXPECT(campaign.commanders().at(player.party().captives.at(0)).captor_army == player.me);
    player.does({.kind = place_army, .settlement = 0});
    const int ransom = campaign.services(player.me, 0)->ransom;
    player.does({.kind = ransom_prisoners});
    EXPECT(player.party().prisoners == 0 && player.party().gold == 900 + ransom);
}

void rises(const World& world) {
    using enum OrderKind;
    Player player(world, 500);
    const Battle storm = *player.campaign.forecast_assault(player.me, castle);
    EXPECT(storm.kind == BattleKind::assault && storm.settlement == castle && storm.defenders.garrison);
    player.does({.kind = join_nation, .nation = 1});
    EXPECT(player.party().rank == Rank::retainer);
    player.does({.kind = place_army, .settlement = 1});
    player.does({.kind = ask_for_fief});
    EXPECT(player.party().rank == Rank::vassal);
    if (world.settlements()[player.party().fief].kind == SettlementKind::village) player.does({.kind = ask_for_fief});
    player.does({.kind = place_army, .settlement = player.party().fief});
    player.does({.kind = found_nation});
    EXPECT(player.party().rank == Rank::ruler);
}

void art(const World& world) {
    Campaign campaign = *Campaign::start(world);
    const TileArt land = tile_art(world);
    const Tileset set = land.tileset();
    const TileGrid grid = *land.tiles(view);
    const Picture picture = *land.draw(view, 8);
    EXPECT(set.tile_size > 0 && set.picture.width == set.columns * set.tile_size);
    EXPECT(grid.width == 6 && grid.height == 4 && grid.tiles.size() == grid.layers.size() * 24 &&
           grid.tiles.at(0) != 0);
    EXPECT(picture.width == 48 && picture.height == 32 && picture.pixels.size() == 48 * 32 * 4);
    EXPECT(tile_art(campaign).draw(view, 8)->pixels == picture.pixels);
    const Battlefield field = *make_battlefield(campaign, meadow, {.size = 32});
    EXPECT(field.livery == world.nations()[1].color && !tile_art(field).tiles(view));
    const std::vector<MapLabel> names = labels(world);
    const MapLabel& first = names.at(0);
    const Settlement& capital = world.settlements()[first.id];
    EXPECT(first.kind == LabelKind::capital && first.text == capital.name && first.at == capital.at);
    EXPECT(first.reach == 0 && first.priority > names.back().priority && labels(campaign, 0).size() == names.size());
}

void hex_layers(const World& world) {
    HexOptions options;
    options.tiles = 2;
    options.top = HexTop::pointy;
    const HexMap map = *make_hexes(*Campaign::start(world), options);
    const HexLayers layers = map.layers();
    const Point at = map.settlement_hexes().at(1);
    const Hex hex = *map.hex(at);
    const int index = at.y * map.width() + at.x;
    EXPECT(std::ssize(layers.terrain) == map.width() * map.height() && map.hash() != make_hexes(world)->hash());
    EXPECT(layers.terrain.at(index) == hex.terrain_index && layers.elevation.at(index) == hex.elevation);
    EXPECT(layers.road.at(index) == hex.road && layers.road_kind.at(index) == static_cast<int>(hex.road_kind));
    EXPECT(layers.river.at(index) == hex.river && (layers.river_width.at(index) > 0) == (hex.river != 0));
    EXPECT(layers.region.at(index) == hex.region && hex.owner == 1 && hex.walkable);
    EXPECT(hex.cost == map.terrain_types().at(hex.terrain_index).road_cost);
    EXPECT(map.hex(map.site_hexes().at(0))->site == 0);
    const HexMap field = *make_hexes(*make_battlefield(world, meadow), options);
    EXPECT(field.find_path(field.attackers().at(0), field.defenders().at(0)));
}

// The rest needs realmgen::io. It is inline so that, uncalled, it leaves the linker nothing to find.

inline NamedFile text_file(const std::string& name, std::string_view text) {
    return {name, {text.begin(), text.end()}};
}

inline bool mentions(const NamedFile& file, std::string_view text) {
    return std::string(file.bytes.begin(), file.bytes.end()).find(text) != std::string::npos;
}

[[maybe_unused]] inline void draws(const World& world) {
    const Player player(world, 10);
    Painter painter;
    DrawOptions options;
    options.scale = 2;
    options.crop = view;
    options.look = Look::tiles;
    const Picture towns = *painter.draw(world, options);
    options.town_art = false;
    EXPECT(towns.width == 12 && painter.draw(world, options)->pixels != towns.pixels);
    Recording steps;
    const World recorded = *generate(hiwa(), {.recording = &steps});
    options = {.scale = 2};
    options.steps = 1;
    EXPECT(painter.draw(recorded, options)->pixels != painter.draw(recorded, {.scale = 2})->pixels);
    options = {.scale = 4};
    options.annotated = true;
    std::set<std::vector<std::uint8_t>> pictures{painter.draw(player.campaign, options)->pixels};
    const auto changes = [&](auto& option, auto value) {
        option = value;
        return pictures.insert(painter.draw(player.campaign, options)->pixels).second;
    };
    Overlays& show = options.show;
    EXPECT(changes(show.grid, true) && changes(show.legend, false) && changes(show.sites, false));
    EXPECT(changes(show.labels, false) && changes(show.borders, false));
    EXPECT(changes(show.roads, false) && changes(show.rivers, false) && changes(options.explored_by, player.me));
    EXPECT(changes(options.hex, 4) && changes(options.hex_top, HexTop::flat) && !changes(options.threads, 2));
    options.inputs = {text_file("mine.toml", "base = \"ink\"")};
    EXPECT(changes(options.style, "mine.toml"));
    options.fonts = {"absent.ttf"};
    EXPECT(!painter.draw(player.campaign, options) && draw_site_symbol("tomb", 24)->width == 24);
}

[[maybe_unused]] inline void exports(const World& world) {
    Player player(world, 10);
    ExportOptions options;
    options.scale = 2;
    const auto picture = [&] { return export_files(player.campaign, "map.png", options)->at(0).bytes; };
    std::set<std::vector<std::uint8_t>> pictures{picture()};
    const auto changes = [&](auto& option, auto value) {
        option = value;
        return pictures.insert(picture()).second;
    };
    EXPECT(changes(options.show.roads, false) && changes(options.explored_by, player.me));
    EXPECT(changes(options.look, Look::ink) && changes(options.style, "black-and-white"));
    EXPECT(changes(options.hex, 4) && changes(options.hex_top, HexTop::flat) && changes(options.crop, view));
    EXPECT(!changes(options.threads, 2));
    options.fonts = {"absent.ttf"};
    EXPECT(!export_files(player.campaign, "map.png", options));
    options = {};
    options.height_size = Dimensions{9, 5};
    const NamedFile heights = export_files(*make_battlefield(world, meadow), "field.r16", options)->at(0);
    EXPECT(heights.name == "field.r16");
    EXPECT(std::ssize(heights.bytes) == 2 * options.height_size->width * options.height_size->height);
    options = {};
    options.tileset = "own.toml";
    options.inputs = {text_file("own.toml", "image = \"own.png\"\ntile_size = 16\n[ground]\ndefault = 0"),
                      {"own.png", export_files(world, "own.png", {.scale = 1})->at(0).bytes}};
    EXPECT(mentions(export_files(world, "map.tmj", options)->at(0), "own.png"));
    options = {};
    options.before_campaign = true;
    const World start = *read_world(export_files(player.campaign, "start.realm", options)->at(0).bytes);
    EXPECT(start.hash() == world.hash() && !holds_campaign(start));
    const Recipe recipe = *read_recipe(export_files(world, "recipe.toml")->at(0).bytes);
    EXPECT(generate(*complete_recipe(recipe))->hash() == world.hash());
    TimeLapse lapse(player.campaign);
    player.campaign.step(hours_per_day);
    lapse.watch(player.campaign);
    EXPECT(mentions({"war.gif", *lapse.film(player.campaign, {.scale = 1})}, "GIF89a"));
    const std::span<const FileFormat> formats = file_formats();
    EXPECT(std::any_of(formats.begin(), formats.end(), [](const FileFormat& each) {
        return each.ending == ".png" && !each.world_help.empty() && !each.campaign_help.empty() &&
               !each.battlefield_help.empty();
    }));
}

}  // namespace

int main() {
    constants();
    on_hexes();
    own_coast();
    own_terrain();
    remembers();
    rules();
    feuds();
    const World world = *generate(hiwa());
    for (const auto part : {notes, edits_places, edits_land, dynasties, own_goods_and_troops, trades, bargains, shops,
                            travels, works, fights, rises, art, hex_layers})
        part(world);
#ifdef GAME_HAS_IO
    draws(world);
    exports(world);
#endif
}
