// A game that was written against realmgen 1.0, and uses all of its C++ API. Every later release must run it unedited.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <realmgen/realmgen.hpp>
#include <set>

#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __LINE__, #__VA_ARGS__)

namespace {

using namespace realmgen;

constexpr int side = 128;
constexpr NationId home = 0;
constexpr NationId foe = 2;
constexpr Point crown{64, 64};
constexpr Color blue{0x2f, 0x5f, 0xa8};

void expect(bool holds, int line, const char* claim) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\n", line, claim);
    std::exit(1);
}

/// A game indexes its sprites by these values.
template <class Enum>
bool count_from_zero(std::initializer_list<Enum> values) {
    int next = 0;
    return std::all_of(values.begin(), values.end(), [&](Enum value) { return static_cast<int>(value) == next++; });
}

void constants() {
    using T = Terrain;
    using F = FieldTerrain;
    using C = CommanderStatus;
    EXPECT(count_from_zero(
        {T::grassland, T::forest, T::mountain, T::lake, T::sea, T::hills, T::steppe, T::desert, T::swamp, T::snow}));
    EXPECT(count_from_zero({F::grass, F::steppe, F::sand,  F::dune,  F::snow,     F::marsh,      F::scree,
                            F::scrub, F::woods,  F::rocks, F::cliff, F::shallows, F::deep_water, F::ford,
                            F::road,  F::bridge, F::deck,  F::crops, F::yard,     F::house,      F::tent,
                            F::wall,  F::tower,  F::keep,  F::gate,  F::palisade}));
    EXPECT(count_from_zero({SettlementKind::capital, SettlementKind::castle, SettlementKind::village}));
    EXPECT(count_from_zero({RoadKind::none, RoadKind::trail, RoadKind::highway, RoadKind::ferry}));
    EXPECT(count_from_zero({FeatureKind::sea, FeatureKind::bay, FeatureKind::lake, FeatureKind::range,
                            FeatureKind::island, FeatureKind::forest, FeatureKind::desert}));
    EXPECT(count_from_zero({SettingType::number, SettingType::number_or_auto, SettingType::choice, SettingType::seed}));
    EXPECT(count_from_zero({StepKind::elevation, StepKind::terrain, StepKind::river, StepKind::settlement,
                            StepKind::route, StepKind::opening, StepKind::growth}));
    EXPECT(count_from_zero({Side::north, Side::east, Side::south, Side::west}));
    EXPECT(count_from_zero({Engagement::open, Engagement::ambush, Engagement::siege, Engagement::boarding}));
    EXPECT(count_from_zero({Trait::bold, Trait::cautious, Trait::cunning, Trait::greedy, Trait::engineer, Trait::swift,
                            Trait::inspiring}));
    EXPECT(count_from_zero({C::leading, C::waiting, C::captive, C::dead}));
    EXPECT(count_from_zero({Stance::peace, Stance::war, Stance::alliance}));
    EXPECT(count_from_zero({BattleKind::field, BattleKind::ambush, BattleKind::assault, BattleKind::sally}));
    EXPECT(link_north == 1 && link_east == 2 && link_south == 4 && link_west == 8);
    EXPECT(no_region == 65535 && no_id == -1 && hours_per_day == 24 && days_per_year == 365 && latest_edition >= 1);
    EXPECT(REALMGEN_VERSION == std::to_string(REALMGEN_VERSION_MAJOR) + "." + std::to_string(REALMGEN_VERSION_MINOR) +
                                   "." + std::to_string(REALMGEN_VERSION_PATCH));
}

const Setting& setting_called(std::span<const Setting> all, std::string_view key) {
    const auto found = std::find_if(all.begin(), all.end(), [&](const Setting& each) { return each.key == key; });
    EXPECT(found != all.end());
    return *found;
}

void options_screen() {
    const Setting& width = setting_called(settings(), "map.width");
    EXPECT(width.type == SettingType::number && width.minimum <= 16 && width.maximum >= 8192);
    EXPECT(width.default_value == "256" && !width.unit.empty() && !width.help.empty() && !width.advanced);
    EXPECT(setting_called(settings(), "roads.connect").choices.at(0) == "capitals");
    const Setting& luck = setting_called(campaign_settings(), "battle.luck");
    EXPECT(std::stoi(luck.default_value) <= luck.maximum);

    Recipe recipe;
    EXPECT(recipe.edition == latest_edition && recipe.preset == "continent" && recipe.seed == "0");
    for (const Preset& preset : presets()) EXPECT(recipe.set("preset", preset.name) && !preset.help.empty());
    EXPECT(recipe.set("Map.Width", "064") && recipe.settings.at("map.width") == "64");
    const Result<std::string> value = recipe.get("map.width");
    EXPECT(value && *value == "64" && value.error().message.empty());
    const Result<void> refused = recipe.set("map.widht", "64");
    const Error& error = refused.error();
    EXPECT(!refused && error.kind == ErrorKind::bad_input && error.message.find("map.width") != std::string::npos);
}

Recipe story() {
    Recipe recipe{.seed = "Hiwa", .settings = {{"map.width", "128"}, {"map.height", "128"}}};
    NationRule nation;
    nation.name = "Aldermark";
    nation.capital = "Highcrown";
    nation.nomadic = false;
    nation.color = blue;
    nation.at = crown;
    nation.culture = "fjord";
    nation.words.prefixes = {"Ash"};
    nation.words.suffixes = {"fell"};
    recipe.nations = {nation, {.name = "Horde", .nomadic = true}};
    // A foreign castle at the capital's gate, so that a rule must give way.
    SettlementRule castle;
    castle.kind = SettlementKind::castle;
    castle.name = "Last Watch";
    castle.nation = 3;
    castle.at = Point{68, 64};
    recipe.settlements = {castle};
    SiteRule lairs;
    lairs.kind = "lair";
    lairs.count = 2;
    lairs.terrain = {Terrain::forest};
    lairs.spacing = 6;
    SiteRule tomb{.kind = "tomb"};
    tomb.name = "Barrow";
    tomb.at = Point{60, 60};
    recipe.sites = {lairs, tomb};
    recipe.words.names = {"Москва"};
    EXPECT(validate(recipe) && nation != NationRule{} && castle != SettlementRule{} && lairs != tomb);
    EXPECT(recipe.words == WordLists{.names = {"Москва"}});
    return recipe;
}

void own_land() {
    std::vector<std::uint16_t> hill;
    for (int y = -16; y < 16; ++y) {
        for (int x = -16; x < 16; ++x) hill.push_back(static_cast<std::uint16_t>(60000 - 100 * (x * x + y * y)));
    }
    Heightmap land;
    land.width = land.height = 32;
    land.samples = std::make_shared<const std::vector<std::uint16_t>>(hill);
    land.file = "hill.r16";
    Recipe recipe{.settings = {{"map.width", "64"}, {"map.height", "64"}}};
    recipe.heightmap = land;
    const World world = *generate(recipe);
    const Heightmap& kept = *world.recipe().heightmap;
    EXPECT(kept.hash.size() == 16 && kept.file == land.file && kept != land);
    EXPECT(world.tile({32, 32})->elevation > world.tile({8, 32})->elevation);
}

void replay(const World& world, const Recording& recording) {
    std::vector<Terrain> terrain(world.terrain_layer().size(), Terrain::grassland);
    std::set<int> placed;
    for (const RecordedStep& step : recording) {
        EXPECT(!step.stage.empty());
        if (step.kind == StepKind::settlement) placed.insert(step.id);
        if (step.kind == StepKind::growth) continue;
        for (const TileRun& run : step.runs)
            std::fill_n(&terrain[run.start.y * side + run.start.x], run.length, static_cast<Terrain>(run.value));
    }
    EXPECT(std::equal(terrain.begin(), terrain.end(), world.terrain_layer().begin()));
    EXPECT(placed.size() == world.settlements().size());
}

World loading_screen(const Recipe& recipe) {
    Recording recording;
    GenerateOptions options;
    options.recording = &recording;
    options.parallel_for = use_threads(2);
    Result<Generator> generator = Generator::start(recipe, options);
    for (int steps = 0; !generator->done(); ++steps) {
        const Progress progress = generator->progress();
        EXPECT(progress.stages_done == steps && steps < progress.stage_count && !progress.next_stage.empty());
        EXPECT(generator->step());
    }
    World world = *generator->finish();
    replay(world, recording);

    const ParallelFor backwards = [](int count, const std::function<void(int)>& job) {
        while (count > 0) job(--count);
    };
    EXPECT(generate(recipe, {.parallel_for = backwards})->hash() == world.hash() && world.recipe() == recipe);
    GenerateOptions impatient;
    impatient.on_progress = [](const Progress& progress) { return progress.stages_done == 0; };
    EXPECT(generate(recipe, impatient).error().kind == ErrorKind::cancelled);
    return world;
}

void tiles(const World& world) {
    EXPECT(world.width() == side && world.height() == side && !world.tile({side, 0}));
    const ExtraCosts extra = world.extra_costs();
    for (int index = 0; index < side * side; ++index) {
        const Point at{index % side, index / side};
        const Tile tile = *world.tile(at);
        EXPECT(tile.elevation == world.elevation_layer()[index] && tile.terrain == world.terrain_layer()[index]);
        EXPECT(tile.road == world.road_layer()[index] && tile.road_kind == world.road_kind_layer()[index]);
        EXPECT(tile.river == world.river_layer()[index] && tile.river_width == world.river_width_layer()[index]);
        EXPECT(tile.moisture == world.moisture_layer()[index] && tile.owner == world.owner(at));
        const RegionId region = tile.region.value_or(no_region);
        EXPECT(region == world.region_layer()[index]);
        const TerrainType& type = world.terrain_types()[static_cast<int>(tile.terrain)];
        EXPECT(tile.walkable == (type.passable || tile.road != 0) &&
               (type.name == "sea") == (tile.terrain == Terrain::sea));
        if (tile.settlement) continue;
        if (tile.road != 0) EXPECT(tile.cost == type.road_cost + (tile.road_kind == RoadKind::trail ? extra.trail : 0));
        if (tile.road == 0 && type.passable) EXPECT(tile.cost == type.cost + (tile.river != 0 ? extra.ford : 0));
    }
}

template <class Records, class Claim>
bool some_and_all(const Records& records, Claim claim) {
    return !records.empty() && std::all_of(records.begin(), records.end(), claim);
}

SettlementId settlement_called(const World& world, std::string_view name) {
    SettlementId id = 0;
    while (world.settlements()[id].name != name) EXPECT(++id < std::ssize(world.settlements()));
    return id;
}

void tables(const World& world) {
    const auto places = world.settlements();
    const Nation& nation = world.nations()[home];
    EXPECT(nation.name == "Aldermark" && nation.culture == "fjord" && !nation.nomadic && world.nations()[1].nomadic);
    EXPECT(nation.color == blue && nation.color.red == 0x2f && nation.color.green == 0x5f && nation.color.blue == 0xa8);
    EXPECT(places[nation.capital].name == "Highcrown" && places[nation.capital].at == crown);
    const Settlement& castle = places[settlement_called(world, "Last Watch")];
    EXPECT(castle.kind == SettlementKind::castle && castle.nation == 3 && castle.liege == 3 && castle.pinned);
    EXPECT(places[settlement_called(world, "Ashfell")].nation == home && settlement_called(world, "Москва") > 0);
    EXPECT(world.nearest_settlement({64, 65}) == nation.capital);
    const Spacing spacing = world.spacing();
    EXPECT(spacing.capital > spacing.castle && spacing.castle > spacing.village);

    EXPECT(world.sites().size() == 3 && some_and_all(world.sites(), [&](const Site& site) {
               return site.kind == "lair" ? world.tile(site.at)->terrain == Terrain::forest
                                          : site.name == "Barrow" && site.pinned;
           }));
    EXPECT(some_and_all(world.regions(), [&](const Region& region) {
        return !region.name.empty() && world.tile(places[region.seat].at)->region == region.seat;
    }));
    EXPECT(some_and_all(world.routes(), [&](const Route& route) {
        return route.path.front() == places[route.from].at && route.path.back() == places[route.to].at;
    }));
    EXPECT(some_and_all(world.rivers(), [&](const River& river) {
        return !river.name.empty() && world.tile(river.path.front())->river != 0;
    }));
    EXPECT(some_and_all(world.features(), [&](const Feature& feature) {
        const bool on_sea = world.tile(feature.at)->terrain == Terrain::sea;
        return !feature.name.empty() && feature.area > 0 && (feature.kind != FeatureKind::sea || on_sea);
    }));
    EXPECT(some_and_all(world.concessions(),
                        [](const Concession& each) { return !each.rule.empty() && !each.reason.empty(); }));

    const World rugged =
        *generate({.preset = "classic", .settings = {{"map.width", "96"}, {"terrain.mountain_percent", "55"}}});
    EXPECT(some_and_all(rugged.carved(),
                        [&](const CarvedTile& tile) { return rugged.tile(tile.at)->terrain != tile.former; }));
    for (const Fault& fault : check_world(world))
        expect(false, __LINE__, (fault.rule + (fault.at ? " at a tile: " : ": ") + fault.message).c_str());
}

void walk(const World& world) {
    Pathfinder pathfinder(world);
    const Point goal = world.settlements()[foe].at;
    const Path path = *pathfinder.find(crown, goal);
    int cost = -world.tile(crown)->cost;
    for (const Point at : path.tiles) cost += world.tile(at)->cost;
    EXPECT(path.cost == cost && path.tiles.back() == goal);
    EXPECT(pathfinder.find(crown, {0, 0}).error().kind == ErrorKind::impossible);
}

void tactical_map(const World& world) {
    BattlefieldOptions options;
    options.from = Side::west;
    options.size = 48;
    const Battlefield field = *make_battlefield(world, crown, options);
    EXPECT(field.width == 48 && field.height == 48 && field.tile == crown && field.from == Side::west);
    EXPECT(field.biome == world.tile(crown)->terrain && field.engagement == Engagement::siege);
    for (const std::size_t cells :
         {field.elevation.size(), field.terrain.size(), field.road.size(), field.river.size()})
        EXPECT(cells == std::size_t{48} * 48);
    EXPECT(std::count(field.road.begin(), field.road.end(), RoadKind::highway) > 0);
    const auto can_stand = [&](Point cell) { return field.type_at(cell).passable; };
    EXPECT(some_and_all(field.attackers, can_stand) && some_and_all(field.defenders, can_stand));
    EXPECT(some_and_all(field.structures, [](const Structure& each) {
        return each.kind != FieldTerrain::grass && each.corner.x + each.width <= 48 &&
               each.corner.y + each.height <= 48;
    }));
    const FieldTerrainType& woods = field_terrain_types()[static_cast<int>(FieldTerrain::woods)];
    EXPECT(woods.name == "woods" && woods.cost > 10 && woods.cover > 0);
    options.ambush = true;
    const Battlefield trap = *make_battlefield(world, world.sites()[0].at, options);
    EXPECT(trap.engagement == Engagement::ambush && trap.hash() != field.hash());
}

/// The first event of that type which the order causes.
Event give(Campaign& campaign, const Order& order, std::string_view type) {
    const std::vector<Event> events = *campaign.order(order);
    const auto found = std::find_if(events.begin(), events.end(), [&](const Event& each) { return each.type == type; });
    EXPECT(found != events.end());
    return *found;
}

ArmyId hire(Campaign& campaign, NationId nation, SettlementId place) {
    Order order;
    order.kind = OrderKind::found_warband;
    order.settlement = place;
    order.troops = {3000, 200, 100};
    order.gold = 90000;
    order.name = "Åsa";
    const Event event = give(campaign, order, "warband_founded");
    const Army army = *campaign.army(event.army);
    EXPECT(army.id == event.army && army.nation == no_id && army.controlled && !army.bandits && army.purse == 90000);
    EXPECT(army.troops.foot == 3000 && army.troops.archers == 200 && army.troops.horse == 100);
    EXPECT(army.morale > 0 && army.supplies > 0 && !army.hidden && army.at == event.at);
    const CommanderId id = event.commander;
    const Commander leader = *campaign.commander(id);
    EXPECT(army.commander == id && leader.name == "Åsa" && leader.status == CommanderStatus::leading);
    EXPECT(leader.captor == no_id && !leader.traits.empty() && leader.skill >= 1);
    give(campaign, {.kind = OrderKind::join_nation, .nation = nation, .army = army.id}, "army_joined");
    EXPECT(campaign.commanders().at(id).nation == nation && campaign.armies().back().id == army.id);
    return army.id;
}

SettlementId village_of(const Campaign& campaign, NationId nation) {
    const std::vector<Holding> holdings = campaign.holdings();
    auto id = static_cast<SettlementId>(holdings.size()) - 1;
    while (holdings.at(id).nation != nation) --id;
    return id;
}

/// With every nation in the game's hands, a change of the AI cannot change what follows.
Campaign go_to_war(const World& world) {
    Campaign campaign = *Campaign::start(world, {{"diplomacy.truce_days", "100"}});
    for (NationId id = 0; id < std::ssize(campaign.realms()); ++id)
        EXPECT(campaign.order({.kind = OrderKind::take_control, .nation = id}));
    const Realm realm = *campaign.realm(home);
    EXPECT(realm.name == "Aldermark" && realm.color == blue && !realm.nomadic && realm.alive && realm.controlled);
    EXPECT(realm.capital == 0 && realm.settlements > realm.seats && realm.troops > 0);
    EXPECT(campaign.order({.kind = OrderKind::grant, .nation = home, .gold = 500}));
    EXPECT(campaign.realm(home)->treasury == realm.treasury + 500 && !campaign.realm(no_id));
    campaign.step(2 * hours_per_day);
    EXPECT(campaign.day() == 2 && campaign.elapsed_hours() == 48 && campaign.world().hash() == world.hash());

    Order order{.kind = OrderKind::declare_war};
    order.nation = home;
    order.target_nation = foe;
    const Event war = give(campaign, order, "war_declared");
    EXPECT(war.day == 2 && war.notable && war.actor == home && war.target == foe);
    EXPECT(war.text.find("Aldermark") != std::string::npos);
    EXPECT(some_and_all(war.terms,
                        [](const ScoreTerm& term) { return !term.name.empty() && std::abs(term.score) < 100000; }));
    const Relation relation = *campaign.relation(foe, home);
    EXPECT(relation.stance == Stance::war && relation.since == 2 && relation.reason == war.reason);
    return campaign;
}

void missions(Campaign campaign) {
    const ArmyId army = hire(campaign, home, 0);
    const auto send = [&](Order order, Mission mission) {
        order.army = army;
        EXPECT(give(campaign, order, "mission_started").mission == mission);
        return *campaign.army(army);
    };
    EXPECT(campaign.army(army)->mission == Mission::none);
    const SettlementId own = village_of(campaign, home);
    EXPECT(send({.kind = OrderKind::defend, .settlement = own}, Mission::defend).target_settlement == own);
    send({.kind = OrderKind::patrol, .settlement = 0}, Mission::patrol);
    send({.kind = OrderKind::regroup, .settlement = own}, Mission::regroup);
    send({.kind = OrderKind::raid, .settlement = village_of(campaign, foe)}, Mission::raid);
    send({.kind = OrderKind::ambush, .at = campaign.world().sites()[0].at}, Mission::ambush);
    Order escort{.kind = OrderKind::escort};
    escort.target_army =
        give(campaign, {.kind = OrderKind::raise_army, .nation = home, .troops = {.foot = 5}}, "army_raised").army;
    EXPECT(send(escort, Mission::escort).target_army == escort.target_army);
    Order march{.kind = OrderKind::march};
    march.at = campaign.world().settlements()[own].at;
    EXPECT(send(march, Mission::march).mission == Mission::march);
    campaign.step();
    const Army marching = *campaign.army(army);
    EXPECT(marching.next != marching.at && marching.progress >= 0 && marching.progress < 1000);
    const Order bandits{.kind = OrderKind::spawn_bandits, .at = marching.at, .troops = {.foot = 20}};
    send({.kind = OrderKind::attack, .target_army = give(campaign, bandits, "bandits_appeared").army}, Mission::attack);
    give(campaign, {.kind = OrderKind::leave_nation, .army = army}, "army_left");
}

ArmyId lay_siege(Campaign& campaign) {
    const ArmyId army = hire(campaign, home, foe);
    EXPECT(campaign.order({.kind = OrderKind::besiege, .army = army, .settlement = foe}));
    EXPECT(campaign.army(army)->mission == Mission::besiege);
    while (campaign.holding(foe)->besieger != army && campaign.day() < 30) campaign.step(hours_per_day);
    const Holding held = *campaign.holding(foe);
    EXPECT(held.besieger == army && held.nation == foe && held.liege == no_id && held.stores > 0 &&
           held.prosperity > 0);
    const std::vector<Sighting> seen = campaign.sightings(foe);
    EXPECT(std::any_of(seen.begin(), seen.end(), [&](const Sighting& each) {
        return each.army == army && each.at == campaign.army(army)->at && each.troops > 0 && each.last_seen >= 48;
    }));
    const Order relieve{.kind = OrderKind::relieve, .army = hire(campaign, foe, 1), .settlement = foe};
    const Event relief = give(campaign, relieve, "mission_started");
    EXPECT(relief.mission == Mission::relieve && relief.settlement == foe);
    EXPECT(campaign.order({.kind = OrderKind::claim_battles}) &&
           campaign.order({.kind = OrderKind::assault, .army = army}));
    return army;
}

void storm(Campaign campaign, ArmyId army) {
    const Battle battle = *campaign.pending_battle();
    const BattleSide& attackers = battle.attackers;
    EXPECT(battle.kind == BattleKind::assault && battle.settlement == foe && battle.from == campaign.army(army)->at);
    EXPECT(attackers.nation == home && attackers.armies.at(0) == army && battle.defenders.garrison);
    EXPECT(battle.defenders.troops.total() >= campaign.holding(foe)->garrison.total());
    EXPECT(make_battlefield(campaign, 32)->tile == battle.at && campaign.step(5).empty());
    BattleResult result;
    result.attackers_won = true;
    result.attacker_losses = {.horse = 7};
    result.defender_losses = battle.defenders.troops - Troops{};
    Order verdict{.kind = OrderKind::resolve_battle};
    verdict.result = result;
    EXPECT(give(campaign, verdict, "battle").outcome == "attackers_won" && campaign.owner(battle.at) == home);
    EXPECT((campaign.army(army)->troops + result.attacker_losses).horse <= attackers.troops.horse);
    EXPECT(result.defender_losses == battle.defenders.troops);
}

void make_peace(Campaign& campaign) {
    give(campaign, {.kind = OrderKind::resolve_battle, .result = BattleResult{}}, "battle");
    EXPECT(campaign.order({.kind = OrderKind::release_battles}));
    give(campaign, {.kind = OrderKind::offer_peace, .nation = home, .target_nation = foe}, "peace_offered");
    const Event peace =
        give(campaign, {.kind = OrderKind::offer_peace, .nation = foe, .target_nation = home}, "peace_made");
    EXPECT(peace.truce_until == campaign.day() + 100 && peace.truce_until == campaign.relation(home, foe)->truce_until);
    const SettlementId gift = village_of(campaign, home);
    EXPECT(campaign.order({.kind = OrderKind::hand_over, .nation = foe, .settlement = gift}));
    EXPECT(campaign.order({.kind = OrderKind::release_control, .nation = home}));
    EXPECT(campaign.holding(gift)->nation == foe && !campaign.realm(home)->controlled);
}

void saves(const Campaign& campaign) {
    const std::vector<std::uint8_t> own{0, 255, 7};
    const World plain = *load_world(save(campaign.world(), own));
    EXPECT(plain.hash() == campaign.world().hash() && !holds_campaign(plain) && !load_campaign(save(plain)));
    EXPECT(std::equal(own.begin(), own.end(), host_data(plain).begin(), host_data(plain).end()));
    const World played = *load_world(save(campaign, own));
    EXPECT(holds_campaign(played) && resume_campaign(played)->hash() == campaign.hash());
    EXPECT(load_campaign(save(campaign))->hash() == campaign.hash());
}

}  // namespace

int main() {
    constants();
    options_screen();
    own_land();
    const World world = loading_screen(story());
    tiles(world);
    tables(world);
    walk(world);
    tactical_map(world);
    Campaign campaign = go_to_war(world);
    missions(campaign);
    const ArmyId besieger = lay_siege(campaign);
    saves(campaign);
    storm(campaign, besieger);
    make_peace(campaign);
    return 0;
}
