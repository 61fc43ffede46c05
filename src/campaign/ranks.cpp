#include "campaign/ranks.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/grid.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

auto kind_of(const Rules& rules, int type) { return troop_kinds[index_of(rules.troops[type].base)]; }

Result<int> find_troop_type(const Rules& rules, const std::string& name) {
    const std::string wanted = lower_case(trim(name));
    std::vector<std::string_view> known;
    for (const TroopType& type : rules.troops) {
        if (lower_case(type.name) == wanted) return count_of(known);
        known.push_back(type.name);
    }
    if (!is_utf8(name)) return bad_input("the name of a troop type must be UTF-8 text");
    return bad_input("there is no troop type '", name, "'; did you mean '", nearest_word(wanted, known), "'?");
}

}  // namespace

Counts plain_counts(const Rules& rules, Troops troops) {
    Counts counts(rules.troops.size());
    for (int kind = 0; kind < plain_types; ++kind) counts[kind] = troops.*troop_kinds[kind];
    return counts;
}

Counts counts_of(const Rules& rules, const ArmyState& army) {
    return army.counts.empty() ? plain_counts(rules, army.troops) : army.counts;
}

Counts counts_of(const Rules& rules, const HoldingState& seat) {
    return seat.counts.empty() ? plain_counts(rules, seat.garrison) : seat.counts;
}

Counts counts_of(const Rules& rules, Ranks ranks) {
    return ranks.counts.empty() ? plain_counts(rules, ranks.troops) : ranks.counts;
}

Troops sum_by_kind(const Rules& rules, const Counts& counts) {
    Troops troops;
    for (int type = 0; type < count_of(counts); ++type) troops.*kind_of(rules, type) += counts[type];
    return troops;
}

Counts operator+(Counts one, const Counts& other) {
    for (std::size_t type = 0; type < one.size(); ++type) one[type] += other[type];
    return one;
}

Counts negated(Counts counts) {
    for (int& count : counts) count = -count;
    return counts;
}

void shift_ranks(const Rules& rules, Ranks ranks, const Counts& change) {
    Counts counts = counts_of(rules, ranks) + change;
    ranks.troops = sum_by_kind(rules, counts);
    const bool are_plain = std::all_of(counts.begin() + plain_types, counts.end(), [](int men) { return men == 0; });
    ranks.counts = are_plain ? Counts{} : std::move(counts);
}

Counts share_of(const Rules& rules, const Counts& whole, Troops part) {
    Troops left = sum_by_kind(rules, whole);
    Counts share(whole.size());
    // The plain types come last, and so take what rounding leaves.
    for (int type = count_of(whole) - 1; type >= 0; --type) {
        const auto kind = kind_of(rules, type);
        if (whole[type] == 0) continue;
        share[type] = scale(2 * std::int64_t{part.*kind} * whole[type] + left.*kind, 1, 2 * std::int64_t{left.*kind});
        left.*kind -= whole[type];
        part.*kind -= share[type];
    }
    return share;
}

Result<Counts> read_counts(const Rules& rules, Troops plain, std::span<const TroopCount> named) {
    const auto is_within = [](std::int64_t men) { return men >= -max_troops && men <= max_troops; };
    const auto too_many = [] { return bad_input("at most ", max_troops, " troops of each kind can be named"); };
    if (!is_between(plain, -max_troops, max_troops)) return too_many();
    Counts counts = plain_counts(rules, plain);
    for (const TroopCount& men : named) {
        const Result<int> type = find_troop_type(rules, men.name);
        if (!type) return type.error();
        if (!is_within(std::int64_t{counts[*type]} + men.count)) return too_many();
        counts[*type] += men.count;
    }
    if (!is_between(sum_by_kind(rules, counts), -max_troops, max_troops)) return too_many();
    return counts;
}

std::optional<Counts> pick_from(const Rules& rules, const Counts& have, Counts wanted) {
    Troops lacking;
    for (int type = 0; type < count_of(have); ++type) {
        if (wanted[type] <= have[type]) continue;
        if (type >= plain_types) return std::nullopt;
        lacking.*troop_kinds[type] = wanted[type] - have[type];
        wanted[type] = have[type];
    }
    const Counts rest = have + negated(wanted);
    if (!is_between(sum_by_kind(rules, rest) - lacking, 0, INT32_MAX)) return std::nullopt;
    return wanted + share_of(rules, rest, lacking);
}

std::vector<TroopCount> roster_of(const Rules& rules, const Counts& counts) {
    std::vector<TroopCount> roster;
    for (int type = 0; type < count_of(counts); ++type) {
        if (counts[type] != 0) roster.push_back({rules.troops[type].name, counts[type]});
    }
    return roster;
}

std::string describe_troops(const Rules& rules, const Counts& counts) {
    std::vector<std::string> parts;
    constexpr std::array singulars{"foot soldier", "archer", "rider"};
    for (int type = 0; type < count_of(counts); ++type) {
        const std::string& name = rules.troops[type].name;
        if (counts[type] == 1)
            parts.push_back(type < plain_types ? concat("one ", singulars[type]) : "one of the " + name);
        if (counts[type] > 1) parts.push_back(concat(counts[type], " ", name));
    }
    return parts.empty() ? "no men" : listed(parts, 8);
}

std::int64_t might_of(const Rules& rules, const Counts& counts, Troops worth) {
    std::int64_t might = 0;
    for (int type = 0; type < count_of(counts); ++type)
        might += std::int64_t{counts[type]} * rules.troops[type].strength * (worth.*kind_of(rules, type));
    return might / 100;
}

int strength_in_men(const Rules& rules, const Counts& counts) {
    return scale(might_of(rules, counts, {100, 115, 135}), 1, 100);
}

}  // namespace realmgen::war
