// Men counted by troop type.
#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "campaign/state.hpp"
#include "campaign/troops.hpp"

namespace realmgen::war {

/// By troop type. The plain types come first, in the order of TroopKind.
using Counts = std::vector<int>;
inline constexpr int plain_types = 3;

constexpr int index_of(TroopKind kind) { return static_cast<int>(kind); }
inline int total_of(const Counts& counts) { return std::accumulate(counts.begin(), counts.end(), 0); }

inline bool is_of_culture(const TroopType& type, std::string_view culture) {
    return type.cultures.empty() ||
           std::find(type.cultures.begin(), type.cultures.end(), culture) != type.cultures.end();
}

/// The men of an army or a garrison, for changing them.
struct Ranks {
    Ranks(ArmyState& army) : troops(army.troops), counts(army.counts) {}
    Ranks(HoldingState& seat) : troops(seat.garrison), counts(seat.counts) {}

    Troops& troops;
    Counts& counts;  ///< Empty while all are plain.
};

Counts plain_counts(const Rules& rules, Troops troops);
Counts counts_of(const Rules& rules, const ArmyState& army);
Counts counts_of(const Rules& rules, const HoldingState& seat);
Counts counts_of(const Rules& rules, Ranks ranks);
Troops sum_by_kind(const Rules& rules, const Counts& counts);
Counts operator+(Counts one, const Counts& other);
Counts negated(Counts counts);
/// It does not go through the ledger.
void shift_ranks(const Rules& rules, Ranks ranks, const Counts& change);

/// `part` of `whole`, with all types of a kind in proportion.
Counts share_of(const Rules& rules, const Counts& whole, Troops part);
/// What an order names. Each count and each sum by kind is within max_troops either way.
Result<Counts> read_counts(const Rules& rules, Troops plain, std::span<const TroopCount> named);
/// The men of `have` that go if `wanted` are taken away. Where plain ones run out, others of their kind go instead.
/// Nothing if there are too few.
std::optional<Counts> pick_from(const Rules& rules, const Counts& have, Counts wanted);

std::vector<TroopCount> roster_of(const Rules& rules, const Counts& counts);
/// "5 foot and 2 knights".
std::string describe_troops(const Rules& rules, const Counts& counts);

/// In hundredths of a man, where one of each kind at full strength is worth so many.
std::int64_t might_of(const Rules& rules, const Counts& counts, Troops worth);
/// In plain foot soldiers, on no ground in particular.
int strength_in_men(const Rules& rules, const Counts& counts);

}  // namespace realmgen::war
