// People, goods and caravans, by the file that holds each rule.
#pragma once

#include "campaign/sim.hpp"

namespace realmgen::war {

inline constexpr int max_population = 1'000'000;
inline constexpr int max_stock = 10'000'000;

// land.cpp
/// By GoodId: how much of the land around a tile gives that.
std::vector<int> survey_yields(const Sim& sim, Point at);
/// The people that a settlement of its kind usually has.
int usual_population(const Sim& sim, SettlementId id);
/// This year's harvest there, as a percentage of the usual.
int harvest_at(const Sim& sim, Point at);
/// Gives every settlement its first people and stocks.
void open_markets(Sim& sim);

// markets.cpp
/// Each month: goods are made, shared within each fief and used up, and people are born or go hungry.
void run_markets(Sim& sim);
/// Sharing, making and using up alone, which leaves the people as they are.
void turn_over_stocks(Sim& sim);
/// The loads that a market likes to have.
int wanted_stock(const Sim& sim, SettlementId id, GoodId good);
/// What a load would cost there with that many in stock, in pence.
int price_at(const Sim& sim, SettlementId id, GoodId good, int stock);
void set_prices(Sim& sim, SettlementId id);
/// The part of its usual taxes and recruits that its people and their comfort give, as a percentage.
int wealth_of(const Sim& sim, SettlementId id);

// population.cpp
void grow_or_starve(Sim& sim);
/// It loses that percentage of its people, and three times that of its stocks.
void lay_waste(Sim& sim, SettlementId id, int percent);

// caravans.cpp
/// Each month: merchants take to the road, until there are as many as the seats keep busy.
void keep_caravans(Sim& sim);
/// Buys what sells dearest elsewhere, and sets out. To be given its `market`, it must be at another.
void lead_caravan(Sim& sim, ArmyState& caravan, SettlementId market = no_id);
/// no_id if it would not go there.
GoodId best_good_between(const Sim& sim, const Army& caravan, SettlementId here, SettlementId there);
void pay_at_border(Sim& sim, ArmyState& caravan, Point next);
void sell_cargo(Sim& sim, ArmyState& caravan);
std::int64_t worth_of_cargo(const Sim& sim, const Army& caravan);
/// A new one if there is none yet. Earlier references to any are void.
Traffic& traffic_between(Sim& sim, SettlementId one, SettlementId other);
/// Whether war, a siege or a late robbery keeps merchants from going between the two.
bool is_cut(const Sim& sim, SettlementId one, SettlementId other);

// robbery.cpp
/// After each of a caravan's steps: whoever is near may rob it.
void run_the_gauntlet(Sim& sim, ArmyState& caravan);

}  // namespace realmgen::war
