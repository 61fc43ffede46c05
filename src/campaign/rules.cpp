#include "campaign/rules.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "campaign/goods_table.hpp"
#include "campaign/troop_table.hpp"
#include "realmgen/campaign.hpp"
#include "recipe/setting_values.hpp"

namespace realmgen::war {
namespace {

struct RuleSpec {
    int Rates::*member;
    std::string_view key;
    int default_value;
    int minimum;
    int maximum;
    std::string_view unit;
    std::string_view help;
};

// clang-format off
constexpr RuleSpec specs[] = {
    {&Rules::village_income, "economy.village_income", 30, 0, 10000, "gold a month", "What a thriving village pays its liege."},
    {&Rules::castle_income, "economy.castle_income", 40, 0, 10000, "gold a month", "What a castle yields itself."},
    {&Rules::capital_income, "economy.capital_income", 180, 0, 10000, "gold a month", "What a capital yields itself."},
    {&Rules::village_recruits, "economy.village_recruits", 9, 0, 1000, "men a month", "What a thriving village adds to its nation's levy."},
    {&Rules::seat_recruits, "economy.seat_recruits", 10, 0, 1000, "men a month", "The same for a castle. A capital adds four times as many."},
    {&Rules::recovery, "economy.recovery", 7, 0, 100, "points a month", "How fast prosperity returns after a raid or siege."},
    {&Rules::foot_upkeep, "economy.foot_upkeep", 10, 1, 1000, "gold a month", "The pay of 100 foot. Garrisons get half."},
    {&Rules::archer_upkeep, "economy.archer_upkeep", 14, 1, 1000, "gold a month", "The pay of 100 archers."},
    {&Rules::horse_upkeep, "economy.horse_upkeep", 26, 1, 1000, "gold a month", "The pay of 100 horse. Nomads pay as for archers."},
    {&Rules::recruit_cost, "economy.recruit_cost", 5, 0, 100, "months of pay", "What it costs to raise a soldier."},
    {&Rules::castle_garrison, "economy.castle_garrison", 380, 1, 10000, "men", "A castle's full garrison."},
    {&Rules::capital_garrison, "economy.capital_garrison", 1000, 1, 10000, "men", "A capital's full garrison."},
    {&Rules::peace_spending, "economy.peace_spending", 60, 0, 200, "% of income", "What a nation means to spend on troops in peace."},
    {&Rules::war_spending, "economy.war_spending", 90, 0, 200, "% of income", "The same while it musters or fights."},
    {&Rules::desertion, "economy.desertion", 15, 0, 100, "% a month", "How many wholly unpaid troops leave."},

    {&Rules::foot_pace, "army.foot_pace", 50, 10, 1000, "cost a day", "How far an army marches. A tile of grassland costs 10."},
    {&Rules::horse_pace, "army.horse_pace", 85, 10, 1000, "cost a day", "The same if it is all horse."},
    {&Rules::supply_days, "army.supply_days", 45, 1, 1000, "days", "The food that an army carries."},
    {&Rules::forage, "army.forage", 75, 0, 100, "% of days", "How often foreign farmland feeds an army, but not in winter."},
    {&Rules::starvation, "army.starvation", 1, 0, 100, "% a day", "How many starving troops leave."},
    {&Rules::winter_days, "army.winter_days", 70, 0, 300, "days", "The end of each year, when the AI sets out on no siege."},
    {&Rules::sight, "army.sight", 14, 2, 100, "tiles", "How far armies and seats see over open, level ground."},
    {&Rules::seats_per_army, "army.seats_per_army", 4, 1, 1000, "seats", "The AI keeps one army, and one more for each so many."},

    {&Rules::luck, "battle.luck", 20, 0, 90, "%", "The most that chance adds to a side's strength, or takes."},
    {&Rules::skill_bonus, "battle.skill_bonus", 5, 0, 50, "%", "Strength for each point of a commander's skill."},
    {&Rules::high_ground_bonus, "battle.high_ground_bonus", 25, 0, 200, "%", "Strength for fighting down a steep slope."},
    {&Rules::cover_bonus, "battle.cover_bonus", 30, 0, 200, "%", "Strength for defending in full cover."},
    {&Rules::loser_losses, "battle.loser_losses", 28, 1, 100, "%", "What the loser of an even battle loses, before pursuit."},
    {&Rules::winner_losses, "battle.winner_losses", 16, 0, 99, "%", "What its winner loses."},
    {&Rules::capture_chance, "battle.capture_chance", 18, 0, 100, "%", "That a beaten commander is taken."},
    {&Rules::death_chance, "battle.death_chance", 8, 0, 100, "%", "That a beaten commander is killed."},
    {&Rules::ransom, "battle.ransom", 90, 0, 10000, "gold", "For each point of a captive's skill."},

    {&Rules::surprise, "ambush.surprise", 80, 0, 500, "%", "Strength for springing an ambush."},
    {&Rules::spot_chance, "ambush.spot_chance", 25, 0, 100, "%", "That an ambush in fair cover is seen in time."},
    {&Rules::ambush_days, "ambush.days", 35, 1, 365, "days", "How long an ambush waits."},
    {&Rules::raid_days, "raid.days", 3, 1, 100, "days", "How long it takes to plunder a village."},
    {&Rules::loot, "raid.loot", 130, 0, 10000, "gold", "What a thriving village loses to raiders."},

    {&Rules::wall_bonus, "siege.wall_bonus", 550, 0, 2000, "%", "Strength for defending whole walls."},
    {&Rules::store_days, "siege.store_days", 70, 0, 300, "days", "The food in a castle with no villages. A capital has twice as much."},
    {&Rules::village_store_days, "siege.village_store_days", 15, 0, 300, "days", "What each thriving village adds to its liege's stores."},
    {&Rules::breach_days, "siege.breach_days", 150, 1, 1000, "days", "How long it takes to bring walls down to a quarter of their worth."},
    {&Rules::longest_siege, "siege.longest", 300, 1, 360, "days", "After this, the besiegers go home."},

    {&Rules::attack_odds, "ai.attack_odds", 125, 10, 1000, "%", "The strength, against the enemy's, at which a commander seeks battle."},
    {&Rules::assault_odds, "ai.assault_odds", 170, 10, 1000, "%", "The same for storming walls."},

    {&Rules::war_threshold, "diplomacy.war_threshold", 60, 0, 1000, "points", "The score at which a nation goes to war. 1000 keeps the peace."},
    {&Rules::muster_days, "diplomacy.muster_days", 45, 0, 365, "days", "From the decision to the declaration."},
    {&Rules::weariness, "diplomacy.weariness", 4, 0, 100, "points a month", "How fast a war tires, losses aside. At 100 a nation sues for peace."},
    {&Rules::truce_days, "diplomacy.truce_days", 1825, 0, 36500, "days", "How long a peace binds."},
    {&Rules::tribute, "diplomacy.tribute", 12, 0, 100, "% of income", "What a tributary or a vassal pays its overlord."},
    {&Rules::overgrown, "diplomacy.overgrown", 145, 100, 10000, "% of a fair share", "The seats at which a nation's neighbours ally against it."},
    {&Rules::overstretched, "diplomacy.overstretched", 175, 100, 10000, "% of a fair share", "The seats at which unrest grows."},
    {&Rules::unrest, "diplomacy.unrest", 3, 0, 100, "points a month", "How fast it grows. At 100 the realm splits."},
    {&Rules::nomad_realm, "diplomacy.nomad_realm", 4, 2, 1000, "seats", "With so many, nomads settle down."},

    {&Rules::dynasties, "dynasties.enabled", 1, 0, 1, "(off or on)", "Rulers, lords and their houses."},
    {&Rules::succession_wars, "dynasties.succession_wars", 55, 0, 100, "%", "That a rival fights an heir for the crown. Twice that if the heir is a child."},
    {&Rules::rebellions, "dynasties.rebellions", 100, 0, 1000, "%", "How readily a disloyal lord rebels."},

    {&Rules::trade, "trade.enabled", 1, 0, 1, "(off or on)", "Goods, prices, hunger and caravans."},
    {&Rules::toll, "trade.toll", 10, 0, 50, "%", "What a caravan pays of its cargo's worth, at each border and market."},
    {&Rules::seats_per_caravan, "trade.seats_per_caravan", 3, 1, 1000, "seats", "There is one caravan for each so many."},
    {&Rules::caravan_loads, "trade.caravan_loads", 300, 1, 10000, "loads", "What a caravan can carry."},
    {&Rules::failed_harvests, "trade.failed_harvests", 4, 0, 100, "% of years", "How often a district's harvest fails."},

    {&Rules::building, "building.enabled", 1, 0, 1, "(off or on)", "Nations found, fortify, lay roads and raze. Off, only the game changes the map."},
    {&Rules::building_rate, "building.rate", 100, 0, 1000, "%", "How often a nation that can afford to builds."},
    {&Rules::max_growth, "building.max_growth", 30, 0, 300, "%", "How many more villages and seats the land bears than it began with."},

    {&Rules::bandits, "bandits.rate", 100, 0, 1000, "%", "How readily outlaws gather. With 0, only the game brings any in."},
    {&Rules::new_hordes, "nomads.horde_chance", 15, 0, 100, "% a year", "That a new horde rises, while there are fewer than at the start."},

    {&Rules::following, "party.base_men", 20, 1, 1000000, "men", "How many will follow a leader with no renown or skill."},
    {&Rules::volunteers, "party.volunteers", 100, 0, 10000, "%", "How many men a place has for hire."},
    {&Rules::bounty, "party.recruit_cost", 25, 0, 1000, "months of pay", "What a volunteer asks to join."},
    {&Rules::contract_pay, "party.contract_pay", 100, 0, 10000, "%", "What the world's contracts pay. With 0, it posts none."},
    {&Rules::gangs, "party.gangs", 4, 0, 20, "gangs", "How many small bands gather around a party, unless bandits.rate is 0."},
    {&Rules::fief_standing, "party.fief_standing", 50, 0, 1000, "points", "The standing that earns a village. Above 100, none does."},
    {&Rules::castle_standing, "party.castle_standing", 90, 0, 1000, "points", "The same for a castle."},
};
// clang-format on

static_assert(std::size(specs) * sizeof(int) == sizeof(Rates), "every rule needs a row");

}  // namespace

Status check_setting(const std::string& key, const std::string& value) {
    const std::string lowered = lower_case(trim(key));
    if (good_table.has_key(lowered)) return check_good_setting(lowered, value);
    if (troop_table.has_key(lowered)) return check_troop_setting(lowered, value);
    const Result<Rules> rules = read_rules({{key, value}});
    return rules ? Status{} : rules.error();
}

Result<Rules> read_rules(const std::map<std::string, std::string>& settings) {
    Rules rules{};
    std::vector<std::string_view> keys;
    for (const RuleSpec& spec : specs) {
        rules.*spec.member = spec.default_value;
        keys.push_back(spec.key);
    }
    std::map<std::string, std::string> of_goods;
    std::map<std::string, std::string> of_troops;
    for (const auto& [written_key, written] : settings) {
        const std::string key = lower_case(trim(written_key));
        if (good_table.has_key(key) || troop_table.has_key(key)) {
            (good_table.has_key(key) ? of_goods : of_troops)[key] = written;
            continue;
        }
        const auto index = std::find(keys.begin(), keys.end(), key) - keys.begin();
        if (index == std::ssize(keys)) return unknown_setting(key, keys);
        const Result<int> value = parse_number_or_switch(campaign_settings()[index], written);
        if (!value) return value.error();
        rules.*specs[index].member = *value;
    }
    if (rules.trade == 0 && !of_goods.empty())
        return bad_input("goods are given, but trade.enabled is 0; leave out one or the other");
    Result<std::vector<Good>> goods = of_goods.empty() ? usual_goods() : read_goods(of_goods);
    if (!goods) return goods.error();
    if (rules.trade != 0) rules.goods = *std::move(goods);
    Result<std::vector<TroopType>> troops = read_troop_types(rules, of_troops);
    if (!troops) return troops.error();
    rules.troops = *std::move(troops);
    return rules;
}

std::map<std::string, std::string> write_rules(const Rules& rules) {
    std::map<std::string, std::string> settings;
    for (const RuleSpec& spec : specs) settings.emplace(spec.key, concat(rules.*spec.member));
    write_goods(rules.goods, settings);
    write_troop_types(rules.troops, settings);
    return settings;
}

}  // namespace realmgen::war

namespace realmgen {

std::span<const Setting> campaign_settings() {
    static const std::vector<Setting> all = [] {
        std::vector<Setting> list;
        for (const war::RuleSpec& spec : war::specs) {
            list.push_back({.key = spec.key,
                            .default_value = concat(spec.default_value),
                            .minimum = spec.minimum,
                            .maximum = spec.maximum,
                            .unit = spec.unit,
                            .help = spec.help});
        }
        return list;
    }();
    return all;
}

}  // namespace realmgen
