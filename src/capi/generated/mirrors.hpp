// Made by scripts/describe from the C++ headers. Do not edit.
#pragma once

#include "capi/views.hpp"

// NOLINTBEGIN(performance-*,readability-*)
namespace realmgen::capi {

inline realmgen_picture mirror(const Picture& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.width, loans), mirror(from.height, loans), from.pixels.data(), from.pixels.size()};
}

inline realmgen_tileset mirror(const Tileset& from, [[maybe_unused]] Loans& loans) {
    return {lend(from.picture, loans), mirror(from.tile_size, loans), mirror(from.columns, loans)};
}

inline realmgen_tile_grid mirror(const TileGrid& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.width, loans), mirror(from.height, loans), lend_array(from.layers, loans),
            count_of(from.layers),     from.tiles.data(),          from.tiles.size()};
}

inline realmgen_point mirror(const Point& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.x, loans), mirror(from.y, loans)};
}

inline realmgen_structure mirror(const Structure& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.kind, loans), mirror(from.corner, loans), mirror(from.width, loans),
            mirror(from.height, loans)};
}

inline realmgen_change mirror(const Change& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.text, loans), mirror(from.repair, loans)};
}

inline realmgen_area mirror(const Area& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.corner, loans), mirror(from.width, loans), mirror(from.height, loans)};
}

inline realmgen_edit_report mirror(const EditReport& from, [[maybe_unused]] Loans& loans) {
    return {lend_each(from.changes, loans), count_of(from.changes), mirror(from.area, loans)};
}

inline realmgen_arms mirror(const Arms& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.field, loans),
            mirror(from.ordinary, loans),
            mirror(from.ordinary_tincture, loans),
            mirror(from.charge, loans),
            mirror(from.charge_tincture, loans),
            mirror(from.charge_count, loans),
            mirror(from.charges_on_ordinary, loans),
            mirror(from.blazon, loans)};
}

inline realmgen_house mirror(const House& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans), lend(from.arms, loans), mirror(from.founded, loans)};
}

inline realmgen_good mirror(const Good& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans),     mirror(from.price, loans),       mirror(from.demand, loans),
            mirror(from.food, loans),     lend_array(from.terrain, loans), count_of(from.terrain),
            mirror(from.abundance, loans)};
}

inline realmgen_troop_type mirror(const TroopType& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans),         mirror(from.base, loans),  mirror(from.strength, loans),
            mirror(from.wage, loans),         mirror(from.speed, loans), mirror(from.hired_at, loans),
            lend_array(from.cultures, loans), count_of(from.cultures),   mirror(from.min_standing, loans),
            mirror(from.share, loans)};
}

inline realmgen_trade_route mirror(const TradeRoute& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.from, loans), mirror(from.to, loans),       mirror(from.good, loans), mirror(from.loads, loans),
            mirror(from.cut, loans),  lend_array(from.path, loans), count_of(from.path)};
}

inline realmgen_lord_standing mirror(const LordStanding& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.lord, loans), mirror(from.points, loans)};
}

inline realmgen_contract mirror(const Contract& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.id, loans),          mirror(from.kind, loans),    mirror(from.settlement, loans),
            mirror(from.pay, loans),         mirror(from.expires, loans), mirror(from.taken_by, loans),
            mirror(from.text, loans),        mirror(from.days, loans),    mirror(from.min_standing, loans),
            mirror(from.nation, loans),      mirror(from.goal, loans),    mirror(from.destination, loans),
            mirror(from.target_army, loans), mirror(from.foes, loans),    mirror(from.good, loans),
            mirror(from.loads, loans)};
}

inline realmgen_party mirror(const Party& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.army, loans),         mirror(from.rank, loans),
            mirror(from.gold, loans),         mirror(from.strength, loans),
            mirror(from.max_men, loans),      mirror(from.wages, loans),
            mirror(from.pay_day, loans),      mirror(from.max_food_days, loans),
            mirror(from.speed, loans),        mirror(from.renown, loans),
            lend_array(from.cargo, loans),    count_of(from.cargo),
            mirror(from.capacity, loans),     mirror(from.prisoners, loans),
            lend_array(from.captives, loans), count_of(from.captives),
            mirror(from.fief, loans),         lend_array(from.nation_standings, loans),
            count_of(from.nation_standings),  lend_each(from.lord_standings, loans),
            count_of(from.lord_standings),    lend_each(from.contracts, loans),
            count_of(from.contracts),         mirror(from.contracts_completed, loans)};
}

inline realmgen_volunteers mirror(const Volunteers& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans), mirror(from.count, loans), mirror(from.price, loans),
            mirror(from.min_standing, loans)};
}

inline realmgen_rumor mirror(const Rumor& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.day, loans), mirror(from.text, loans), mirror(from.event, loans), mirror(from.at, loans)};
}

inline realmgen_services mirror(const Services& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.refusal, loans),   mirror(from.in_reach, loans),
            mirror(from.standing, loans),  lend_each(from.volunteers, loans),
            count_of(from.volunteers),     mirror(from.food_price, loans),
            mirror(from.food_days, loans), lend_array(from.prices_to_buy, loans),
            count_of(from.prices_to_buy),  lend_array(from.prices_to_sell, loans),
            count_of(from.prices_to_sell), mirror(from.ransom, loans),
            lend_each(from.rumors, loans), count_of(from.rumors)};
}

inline realmgen_encounter mirror(const Encounter& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.hostile, loans), mirror(from.in_reach, loans),     mirror(from.odds, loans),
            mirror(from.chance, loans),  mirror(from.pay_off_gold, loans), mirror(from.rearguard, loans)};
}

inline realmgen_troops mirror(const Troops& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.foot, loans), mirror(from.archers, loans), mirror(from.horse, loans)};
}

inline realmgen_troop_count mirror(const TroopCount& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans), mirror(from.count, loans)};
}

inline realmgen_battle_side mirror(const BattleSide& from, [[maybe_unused]] Loans& loans) {
    return {lend_array(from.armies, loans), count_of(from.armies),      mirror(from.nation, loans),
            mirror(from.garrison, loans),   mirror(from.troops, loans), lend_array(from.roster, loans),
            count_of(from.roster)};
}

inline realmgen_battle mirror(const Battle& from, [[maybe_unused]] Loans& loans) {
    return {lend(from.attackers, loans), lend(from.defenders, loans), mirror(from.kind, loans),
            mirror(from.at, loans),      mirror(from.from, loans),    mirror(from.settlement, loans),
            mirror(from.odds, loans),    mirror(from.chance, loans)};
}

inline realmgen_sighting mirror(const Sighting& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.army, loans), mirror(from.at, loans), mirror(from.troops, loans),
            mirror(from.last_seen, loans)};
}

inline realmgen_sight mirror(const Sight& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.area, loans), from.seen.data(),     from.seen.size(),
            from.explored.data(),     from.explored.size(), lend_each(from.armies, loans),
            count_of(from.armies)};
}

inline realmgen_event mirror(const Event& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.type, loans),      mirror(from.text, loans),
            mirror(from.reason, loans),    mirror(from.outcome, loans),
            lend_names(from.terms, loans), lend_scores(from.terms, loans),
            count_of(from.terms),          mirror(from.day, loans),
            mirror(from.notable, loans),   mirror(from.actor, loans),
            mirror(from.target, loans),    mirror(from.commander, loans),
            mirror(from.army, loans),      mirror(from.settlement, loans),
            mirror(from.at, loans),        mirror(from.truce_until, loans),
            mirror(from.mission, loans),   mirror(from.id, loans),
            mirror(from.cause, loans),     mirror(from.other_commander, loans),
            mirror(from.contract, loans)};
}

inline realmgen_power_sample mirror(const PowerSample& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.day, loans), mirror(from.nation, loans), mirror(from.settlements, loans),
            mirror(from.troops, loans), mirror(from.treasury, loans)};
}

inline realmgen_transfer mirror(const Transfer& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.day, loans), mirror(from.settlement, loans), mirror(from.from, loans), mirror(from.to, loans)};
}

inline realmgen_history mirror(const History& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.first_day, loans), lend_each(from.events, loans), count_of(from.events),
            lend_each(from.power, loans),  count_of(from.power),          lend_each(from.transfers, loans),
            count_of(from.transfers)};
}

inline realmgen_hex_layers mirror(const HexLayers& from, [[maybe_unused]] Loans& loans) {
    return {from.terrain.data(), from.terrain.size(), from.elevation.data(),   from.elevation.size(),
            from.road.data(),    from.road.size(),    from.road_kind.data(),   from.road_kind.size(),
            from.river.data(),   from.river.size(),   from.river_width.data(), from.river_width.size(),
            from.region.data(),  from.region.size()};
}

inline realmgen_terrain_type mirror(const TerrainType& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans),      mirror(from.passable, loans), mirror(from.cost, loans),
            mirror(from.road_cost, loans), mirror(from.base, loans),     mirror(from.color, loans)};
}

inline realmgen_hex mirror(const Hex& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.terrain_index, loans), mirror(from.elevation, loans), mirror(from.road, loans),
            mirror(from.road_kind, loans),     mirror(from.river, loans),     mirror(from.walkable, loans),
            mirror(from.cost, loans),          mirror(from.region, loans),    mirror(from.owner, loans),
            mirror(from.settlement, loans),    mirror(from.site, loans),      mirror(from.tile, loans)};
}

inline realmgen_path mirror(const Path& from, [[maybe_unused]] Loans& loans) {
    return {lend_array(from.tiles, loans), count_of(from.tiles), mirror(from.cost, loans)};
}

inline realmgen_tile mirror(const Tile& from, [[maybe_unused]] Loans& loans) {
    return {sizeof(realmgen_tile),           mirror(from.elevation, loans), mirror(from.terrain, loans),
            mirror(from.road, loans),        mirror(from.road_kind, loans), mirror(from.river, loans),
            mirror(from.river_width, loans), mirror(from.moisture, loans),  mirror(from.walkable, loans),
            mirror(from.cost, loans),        mirror(from.region, loans),    mirror(from.owner, loans),
            mirror(from.settlement, loans)};
}

inline realmgen_property mirror(const Property& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.key, loans), mirror(from.value, loans)};
}

inline realmgen_nation mirror(const Nation& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans),    mirror(from.culture, loans), mirror(from.capital, loans),
            mirror(from.nomadic, loans), mirror(from.color, loans),   lend_array(from.properties, loans),
            count_of(from.properties)};
}

inline realmgen_settlement mirror(const Settlement& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans),           mirror(from.at, loans),    mirror(from.kind, loans),
            mirror(from.nation, loans),         mirror(from.liege, loans), mirror(from.pinned, loans),
            lend_array(from.properties, loans), count_of(from.properties)};
}

inline realmgen_site mirror(const Site& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.kind, loans),   mirror(from.name, loans),           mirror(from.at, loans),
            mirror(from.pinned, loans), lend_array(from.properties, loans), count_of(from.properties)};
}

inline realmgen_region mirror(const Region& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans), mirror(from.seat, loans), lend_array(from.properties, loans),
            count_of(from.properties)};
}

inline realmgen_route mirror(const Route& from, [[maybe_unused]] Loans& loans) {
    return {lend_array(from.path, loans), count_of(from.path), mirror(from.from, loans), mirror(from.to, loans)};
}

inline realmgen_river mirror(const River& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans), lend_array(from.path, loans), count_of(from.path),
            lend_array(from.properties, loans), count_of(from.properties)};
}

inline realmgen_feature mirror(const Feature& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans),           mirror(from.at, loans),
            mirror(from.kind, loans),           mirror(from.area, loans),
            lend_array(from.properties, loans), count_of(from.properties)};
}

inline realmgen_carved_tile mirror(const CarvedTile& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.at, loans), mirror(from.former, loans)};
}

inline realmgen_concession mirror(const Concession& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.rule, loans), mirror(from.reason, loans), mirror(from.at, loans)};
}

inline realmgen_tile_run mirror(const TileRun& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.start, loans), mirror(from.length, loans), mirror(from.value, loans)};
}

inline realmgen_recorded_step mirror(const RecordedStep& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.stage, loans), mirror(from.kind, loans), mirror(from.id, loans), lend_array(from.runs, loans),
            count_of(from.runs)};
}

inline realmgen_map_label mirror(const MapLabel& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.kind, loans), mirror(from.id, loans),    mirror(from.text, loans),
            mirror(from.at, loans),   mirror(from.reach, loans), mirror(from.priority, loans)};
}

inline realmgen_file_format mirror(const FileFormat& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.ending, loans), mirror(from.world_help, loans), mirror(from.campaign_help, loans),
            mirror(from.battlefield_help, loans)};
}

inline realmgen_named_file mirror(const NamedFile& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans), from.bytes.data(), from.bytes.size()};
}

inline realmgen_campaign_info mirror(const capi::CampaignInfo& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.elapsed_hours, loans),   mirror(from.day, loans),
            mirror(from.realm_count, loans),     mirror(from.holding_count, loans),
            mirror(from.commander_count, loans), mirror(from.army_count, loans),
            lend(from.pending_battle, loans),    mirror(from.width, loans),
            mirror(from.height, loans)};
}

inline realmgen_ruler mirror(const Ruler& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans),    mirror(from.house, loans), mirror(from.born, loans),
            mirror(from.crowned, loans), mirror(from.title, loans), mirror(from.commander, loans),
            mirror(from.heir, loans)};
}

inline realmgen_realm mirror(const capi::RealmView& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.treasury, loans),   mirror(from.troops, loans),         mirror(from.name, loans),
            mirror(from.color, loans),      mirror(from.nomadic, loans),        mirror(from.alive, loans),
            mirror(from.controlled, loans), mirror(from.capital, loans),        mirror(from.settlements, loans),
            mirror(from.seats, loans),      mirror(from.sighting_count, loans), mirror(from.levy, loans),
            mirror(from.income, loans),     lend_array(from.properties, loans), count_of(from.properties),
            lend(from.ruler, loans),        mirror(from.overlord, loans),       mirror(from.vassal, loans),
            mirror(from.tolls, loans)};
}

inline realmgen_holding mirror(const Holding& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.nation, loans),     mirror(from.liege, loans),      mirror(from.garrison, loans),
            mirror(from.prosperity, loans), mirror(from.stores, loans),     mirror(from.besieger, loans),
            mirror(from.lord, loans),       mirror(from.population, loans), mirror(from.hunger, loans),
            lend_array(from.stocks, loans), count_of(from.stocks),          lend_array(from.prices, loans),
            count_of(from.prices)};
}

inline realmgen_commander mirror(const Commander& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans),   lend_array(from.traits, loans), count_of(from.traits),
            mirror(from.nation, loans), mirror(from.status, loans),     mirror(from.captor, loans),
            mirror(from.skill, loans),  mirror(from.house, loans),      mirror(from.born, loans),
            mirror(from.female, loans), mirror(from.parent, loans),     mirror(from.spouse, loans),
            mirror(from.seat, loans),   mirror(from.loyalty, loans),    mirror(from.captor_army, loans)};
}

inline realmgen_feud mirror(const Feud& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.nation, loans), mirror(from.until, loans)};
}

inline realmgen_army mirror(const Army& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.purse, loans),       mirror(from.id, loans),
            mirror(from.commander, loans),   mirror(from.nation, loans),
            mirror(from.bandits, loans),     mirror(from.controlled, loans),
            mirror(from.troops, loans),      mirror(from.morale, loans),
            mirror(from.supplies, loans),    mirror(from.at, loans),
            mirror(from.next, loans),        mirror(from.progress, loans),
            mirror(from.mission, loans),     mirror(from.target_settlement, loans),
            mirror(from.target_army, loans), mirror(from.hidden, loans),
            lend_each(from.feuds, loans),    count_of(from.feuds),
            mirror(from.role, loans),        mirror(from.home, loans),
            mirror(from.lair, loans),        mirror(from.good, loans),
            mirror(from.loads, loans),       lend_array(from.roster, loans),
            count_of(from.roster),           mirror(from.party, loans)};
}

inline realmgen_relation mirror(const Relation& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.reason, loans),
            mirror(from.stance, loans),
            mirror(from.since, loans),
            mirror(from.truce_until, loans),
            mirror(from.attacker, loans),
            mirror(from.peace_offered_by, loans),
            mirror(from.peace_offer_until, loans),
            mirror(from.war_name, loans),
            mirror(from.marriage, loans),
            mirror(from.peace_gold, loans),
            mirror(from.peace_settlement, loans),
            mirror(from.alliance_offered_by, loans)};
}

inline realmgen_library_info mirror(const capi::LibraryInfo& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.version, loans),
            mirror(from.latest_edition, loans),
            mirror(from.preset_count, loans),
            mirror(from.setting_count, loans),
            mirror(from.campaign_setting_count, loans),
            mirror(from.field_terrain_type_count, loans)};
}

inline realmgen_preset mirror(const Preset& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans), mirror(from.help, loans)};
}

inline realmgen_setting mirror(const Setting& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.key, loans),           mirror(from.unit, loans),        mirror(from.help, loans),
            mirror(from.default_value, loans), lend_array(from.choices, loans), count_of(from.choices),
            mirror(from.type, loans),          mirror(from.minimum, loans),     mirror(from.maximum, loans),
            mirror(from.advanced, loans)};
}

inline realmgen_field_terrain_type mirror(const FieldTerrainType& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.name, loans), mirror(from.passable, loans), mirror(from.cost, loans),
            mirror(from.cover, loans)};
}

inline realmgen_progress mirror(const capi::ProgressView& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.next_stage, loans), mirror(from.stages_done, loans), mirror(from.stage_count, loans),
            mirror(from.done, loans)};
}

inline realmgen_fault mirror(const Fault& from, [[maybe_unused]] Loans& loans) {
    return {mirror(from.rule, loans), mirror(from.message, loans), mirror(from.at, loans)};
}

inline bool take(Call& call, const realmgen_point& from, std::string_view /*name*/, Point& to) {
    return take(call, from.x, "x", to.x) && take(call, from.y, "y", to.y);
}

inline bool take(Call& call, const realmgen_area& from, std::string_view /*name*/, Area& to) {
    return take(call, from.corner, "corner", to.corner) && take(call, from.width, "width", to.width) &&
           take(call, from.height, "height", to.height);
}

inline bool take(Call& call, const realmgen_troops& from, std::string_view /*name*/, Troops& to) {
    return take(call, from.foot, "foot", to.foot) && take(call, from.archers, "archers", to.archers) &&
           take(call, from.horse, "horse", to.horse);
}

inline bool take(Call& call, const realmgen_troop_count& from, std::string_view /*name*/, TroopCount& to) {
    return take(call, from.name, "name", to.name) && take(call, from.count, "count", to.count);
}

inline bool take(Call& call, const realmgen_commander_fate& from, std::string_view /*name*/, CommanderFate& to) {
    return take(call, from.army, "army", to.army) && take(call, from.fate, "fate", to.fate);
}

inline bool take(Call& call, const realmgen_order& given, std::string_view name, capi::OrderView& to) {
    realmgen_order from = REALMGEN_ORDER_INIT(0);
    return call.copy_form(given, from, name) && take(call, from.name, "name", to.name) &&
           take(call, from.kind, "kind", to.kind) && take(call, from.nation, "nation", to.nation) &&
           take(call, from.army, "army", to.army) && take(call, from.settlement, "settlement", to.settlement) &&
           take(call, from.target_nation, "target_nation", to.target_nation) &&
           take(call, from.target_army, "target_army", to.target_army) && take(call, from.at, "at", to.at) &&
           take(call, from.troops, "troops", to.troops) && take(call, from.gold, "gold", to.gold) &&
           take(call, from.attackers_won, "attackers_won", to.attackers_won) &&
           take(call, from.attacker_losses, "attacker_losses", to.attacker_losses) &&
           take(call, from.defender_losses, "defender_losses", to.defender_losses) &&
           call.between(from.reserved, 0, 0, "reserved") &&
           take(call, from.roster, from.roster_count, "roster", to.roster) &&
           take(call, from.contract, "contract", to.contract) && take(call, from.side, "side", to.side) &&
           take(call, from.good, "good", to.good) && take(call, from.loads, "loads", to.loads) &&
           take(call, from.days, "days", to.days) && take(call, from.text, "text", to.text) &&
           take(call, from.attacker_losses_by_type, from.attacker_losses_by_type_count, "attacker_losses_by_type",
                to.attacker_losses_by_type) &&
           take(call, from.defender_losses_by_type, from.defender_losses_by_type_count, "defender_losses_by_type",
                to.defender_losses_by_type) &&
           take(call, from.prisoners, "prisoners", to.prisoners) && take(call, from.loot, "loot", to.loot) &&
           take(call, from.fates, from.fate_count, "fates", to.fates) &&
           take(call, from.withdrawal, "withdrawal", to.withdrawal);
}

inline bool take(Call& call, const realmgen_property& from, std::string_view /*name*/, Property& to) {
    return take(call, from.key, "key", to.key) && take(call, from.value, "value", to.value);
}

inline bool take(Call& call, const realmgen_edit& given, std::string_view name, Edit& to) {
    realmgen_edit from = REALMGEN_EDIT_INIT(0);
    return call.copy_form(given, from, name) && take(call, from.action, "action", to.action) &&
           take(call, from.settlement, "settlement", to.settlement) && take(call, from.nation, "nation", to.nation) &&
           take(call, from.region, "region", to.region) && take(call, from.river, "river", to.river) &&
           take(call, from.feature, "feature", to.feature) && take(call, from.site, "site", to.site) &&
           take(call, from.name, "name", to.name) && take(call, from.kind, "kind", to.kind) &&
           take(call, from.terrain, "terrain", to.terrain) && take(call, from.at, "at", to.at) &&
           take(call, from.path, from.path_count, "path", to.path) && take(call, from.radius, "radius", to.radius) &&
           take(call, from.by, "by", to.by) && take(call, from.from, "from", to.from) &&
           take(call, from.to, "to", to.to) && take(call, from.via, from.via_count, "via", to.via) &&
           take(call, from.color, "color", to.color) && take(call, from.base, "base", to.base) &&
           take(call, from.cost, "cost", to.cost) && take(call, from.passable, "passable", to.passable) &&
           take(call, from.properties, from.property_count, "properties", to.properties);
}

inline bool take(Call& call, const realmgen_overlays& given, std::string_view name, Overlays& to) {
    realmgen_overlays from = REALMGEN_OVERLAYS_INIT;
    return call.copy_form(given, from, name) && take(call, from.borders, "borders", to.borders) &&
           take(call, from.labels, "labels", to.labels) && take(call, from.roads, "roads", to.roads) &&
           take(call, from.rivers, "rivers", to.rivers) && take(call, from.legend, "legend", to.legend) &&
           take(call, from.grid, "grid", to.grid) && take(call, from.sites, "sites", to.sites);
}

inline bool take(Call& call, const realmgen_dimensions& from, std::string_view /*name*/, Dimensions& to) {
    return take(call, from.width, "width", to.width) && take(call, from.height, "height", to.height);
}

inline bool take(Call& call, const realmgen_named_file& from, std::string_view /*name*/, NamedFile& to) {
    return take(call, from.name, "name", to.name) && take(call, from.bytes, from.bytes_size, "bytes", to.bytes);
}

inline bool take(Call& call, const realmgen_export_options& given, std::string_view name, ExportOptions& to) {
    realmgen_export_options from = REALMGEN_EXPORT_OPTIONS_INIT;
    return call.copy_form(given, from, name) && take(call, from.look, "look", to.look) &&
           take(call, from.scale, "scale", to.scale) && take(call, from.crop, "crop", to.crop) &&
           take(call, from.show, "show", to.show) && take(call, from.height_size, "height_size", to.height_size) &&
           take(call, from.before_campaign, "before_campaign", to.before_campaign) &&
           take(call, from.tileset, "tileset", to.tileset) &&
           take(call, from.inputs, from.input_count, "inputs", to.inputs) && take(call, from.hex, "hex", to.hex) &&
           take(call, from.hex_top, "hex_top", to.hex_top) && take(call, from.style, "style", to.style) &&
           take(call, from.fonts, from.font_count, "fonts", to.fonts) &&
           take(call, from.explored_by, "explored_by", to.explored_by) &&
           take(call, from.threads, "threads", to.threads);
}

inline bool take(Call& call, const realmgen_draw_options& given, std::string_view name, DrawOptions& to) {
    realmgen_draw_options from = REALMGEN_DRAW_OPTIONS_INIT;
    return call.copy_form(given, from, name) && take(call, from.look, "look", to.look) &&
           take(call, from.scale, "scale", to.scale) && take(call, from.crop, "crop", to.crop) &&
           take(call, from.show, "show", to.show) && take(call, from.steps, "steps", to.steps) &&
           take(call, from.town_art, "town_art", to.town_art) &&
           take(call, from.annotated, "annotated", to.annotated) && take(call, from.hex, "hex", to.hex) &&
           take(call, from.hex_top, "hex_top", to.hex_top) && take(call, from.style, "style", to.style) &&
           take(call, from.fonts, from.font_count, "fonts", to.fonts) &&
           take(call, from.inputs, from.input_count, "inputs", to.inputs) &&
           take(call, from.explored_by, "explored_by", to.explored_by) &&
           take(call, from.threads, "threads", to.threads);
}

inline bool take(Call& call, const realmgen_battlefield_options& given, std::string_view name, BattlefieldOptions& to) {
    realmgen_battlefield_options from = REALMGEN_BATTLEFIELD_OPTIONS_INIT;
    return call.copy_form(given, from, name) && take(call, from.from, "from", to.from) &&
           take(call, from.ambush, "ambush", to.ambush) && take(call, from.size, "size", to.size) &&
           call.between(from.reserved, 0, 0, "reserved");
}

inline bool take(Call& call, const realmgen_hex_options& given, std::string_view name, HexOptions& to) {
    realmgen_hex_options from = REALMGEN_HEX_OPTIONS_INIT;
    return call.copy_form(given, from, name) && take(call, from.tiles, "tiles", to.tiles) &&
           take(call, from.top, "top", to.top);
}

inline bool take(Call& call, const realmgen_nation_rule& given, std::string_view name, NationRule& to) {
    realmgen_nation_rule from = REALMGEN_NATION_RULE_INIT;
    return call.copy_form(given, from, name) && take(call, from.name, "name", to.name) &&
           take(call, from.capital, "capital", to.capital) && take(call, from.culture, "culture", to.culture) &&
           take(call, from.at, "at", to.at) && take(call, from.color, "color", to.color) &&
           take(call, from.nomadic, "nomadic", to.nomadic);
}

inline bool take(Call& call, const realmgen_settlement_rule& given, std::string_view name, SettlementRule& to) {
    realmgen_settlement_rule from = REALMGEN_SETTLEMENT_RULE_INIT;
    return call.copy_form(given, from, name) && take(call, from.name, "name", to.name) &&
           take(call, from.at, "at", to.at) && take(call, from.kind, "kind", to.kind) &&
           take(call, from.nation, "nation", to.nation);
}

inline bool take(Call& call, const realmgen_site_rule& given, std::string_view name, SiteRule& to) {
    realmgen_site_rule from = REALMGEN_SITE_RULE_INIT;
    return call.copy_form(given, from, name) && take(call, from.kind, "kind", to.kind) &&
           take(call, from.name, "name", to.name) &&
           take(call, from.terrain, from.terrain_count, "terrain", to.terrain) && take(call, from.at, "at", to.at) &&
           take(call, from.count, "count", to.count) && take(call, from.spacing, "spacing", to.spacing);
}

inline bool take(Call& call, const realmgen_terrain_type_rule& given, std::string_view name, TerrainTypeRule& to) {
    realmgen_terrain_type_rule from = REALMGEN_TERRAIN_TYPE_RULE_INIT;
    return call.copy_form(given, from, name) && take(call, from.name, "name", to.name) &&
           take(call, from.base, "base", to.base) && take(call, from.cost, "cost", to.cost) &&
           take(call, from.passable, "passable", to.passable) && take(call, from.color, "color", to.color) &&
           take(call, from.percent, "percent", to.percent) && take(call, from.climate, "climate", to.climate);
}

}  // namespace realmgen::capi

using namespace realmgen;
using namespace realmgen::capi;

struct realmgen_tile_art {
    explicit realmgen_tile_art(TileArt given) : value(std::move(given)) {}

    TileArt value;
    capi::Lender lent;
};

struct realmgen_battlefield {
    explicit realmgen_battlefield(Battlefield given) : value(std::move(given)) {}

    Battlefield value;
    capi::Lender lent;
    capi::Loans loans;
    const capi::BattlefieldInfo more = capi::info_of(value);
    realmgen_battlefield_info info{
        mirror(more.hash, loans),           mirror(value.width, loans),         mirror(value.height, loans),
        lend_array(value.elevation, loans), lend_array(value.terrain, loans),   lend_array(value.road, loans),
        lend_array(value.river, loans),     lend_array(value.attackers, loans), count_of(value.attackers),
        lend_array(value.defenders, loans), count_of(value.defenders),          mirror(value.tile, loans),
        mirror(value.biome, loans),         mirror(value.from, loans),          mirror(value.engagement, loans),
        count_of(value.structures),         mirror(value.livery, loans),        mirror(value.ground_color, loans)};
    std::vector<realmgen_structure> structure_table = mirror_all(value.structures, loans);
};

struct realmgen_campaign {
    explicit realmgen_campaign(Campaign given) : value(std::move(given)) {}

    Campaign value;
    capi::Lender lent;
};

struct realmgen_editor {
    explicit realmgen_editor(Editor given) : value(std::move(given)) {}

    Editor value;
    capi::Lender lent;
};

struct realmgen_time_lapse {
    explicit realmgen_time_lapse(TimeLapse given) : value(std::move(given)) {}

    TimeLapse value;
    capi::Lender lent;
};

struct realmgen_generator {
    explicit realmgen_generator(capi::Generation given) : value(std::move(given)) {}

    capi::Generation value;
    capi::Lender lent;
};

struct realmgen_hex_map {
    explicit realmgen_hex_map(HexMap given) : value(std::move(given)) {}

    HexMap value;
    capi::Lender lent;
};

struct realmgen_pathfinder {
    explicit realmgen_pathfinder(Pathfinder given) : value(std::move(given)) {}

    Pathfinder value;
    capi::Lender lent;
};

struct realmgen_painter {
    explicit realmgen_painter(Painter given) : value(std::move(given)) {}

    Painter value;
    capi::Lender lent;
};

struct realmgen_recipe {
    explicit realmgen_recipe(Recipe given) : value(std::move(given)) {}

    Recipe value;
    capi::Lender lent;
};

struct realmgen_world {
    explicit realmgen_world(World given) : value(std::move(given)) {}

    World value;
    capi::Lender lent;
    capi::Loans loans;
    const capi::WorldInfo more = capi::info_of(value);
    realmgen_world_info info{mirror(more.width, loans),
                             mirror(more.height, loans),
                             lend_array(value.elevation_layer(), loans),
                             lend_array(value.terrain_layer(), loans),
                             lend_array(value.road_layer(), loans),
                             lend_array(value.road_kind_layer(), loans),
                             lend_array(value.river_layer(), loans),
                             lend_array(value.river_width_layer(), loans),
                             lend_array(value.moisture_layer(), loans),
                             lend_array(value.region_layer(), loans),
                             count_of(value.terrain_types()),
                             count_of(value.nations()),
                             count_of(value.settlements()),
                             count_of(value.sites()),
                             count_of(value.regions()),
                             count_of(value.routes()),
                             count_of(value.rivers()),
                             count_of(value.features()),
                             count_of(value.carved()),
                             count_of(value.concessions()),
                             mirror(more.trail_cost, loans),
                             mirror(more.ford_cost, loans),
                             mirror(more.capital_spacing, loans),
                             mirror(more.castle_spacing, loans),
                             mirror(more.village_spacing, loans),
                             mirror(more.holds_campaign, loans),
                             more.host_data.data(),
                             more.host_data.size(),
                             count_of(value.recording())};
    std::vector<realmgen_terrain_type> terrain_type_table = mirror_all(value.terrain_types(), loans);
    std::vector<realmgen_nation> nation_table = mirror_all(value.nations(), loans);
    std::vector<realmgen_settlement> settlement_table = mirror_all(value.settlements(), loans);
    std::vector<realmgen_site> site_table = mirror_all(value.sites(), loans);
    std::vector<realmgen_region> region_table = mirror_all(value.regions(), loans);
    std::vector<realmgen_route> route_table = mirror_all(value.routes(), loans);
    std::vector<realmgen_river> river_table = mirror_all(value.rivers(), loans);
    std::vector<realmgen_feature> feature_table = mirror_all(value.features(), loans);
    std::vector<realmgen_carved_tile> carved_tile_table = mirror_all(value.carved(), loans);
    std::vector<realmgen_concession> concession_table = mirror_all(value.concessions(), loans);
    std::vector<realmgen_recorded_step> recorded_step_table = mirror_all(value.recording(), loans);
};

struct realmgen_events {
    explicit realmgen_events(capi::Events given) : value(std::move(given)) {}

    capi::Events value;
    capi::Lender lent;
};

struct realmgen_faults {
    explicit realmgen_faults(capi::Faults given) : value(std::move(given)) {}

    capi::Faults value;
    capi::Lender lent;
};

struct realmgen_bytes {
    explicit realmgen_bytes(capi::Bytes given) : value(std::move(given)) {}

    capi::Bytes value;
    capi::Lender lent;
};
// NOLINTEND(performance-*,readability-*)
