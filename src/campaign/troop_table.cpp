#include "campaign/troop_table.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "campaign/ranks.hpp"
#include "names/culture.hpp"
#include "world/fields.hpp"

namespace realmgen::war {
namespace {

/// For a wage or a speed: that of the base.
constexpr int as_its_base = -1;

std::vector<TroopType> usual_troop_types() {
    using enum TroopKind;
    using enum SettlementKind;
    const std::vector<std::string> drilled{"birch", "jade", "lantern", "marble", "shire", "tarn", "vineyard"};
    const std::vector<std::string> clannish{"dune", "fjord", "glen", "reef"};
    return {
        {"crossbowmen", archers, 170, 45, as_its_base, castle, {"dune", "jade", "marble", "tarn", "vineyard"}, 10},
        {"horse archers", horse, 130, 45, 95, village, {"steppe"}},
        {"house guards", foot, 200, 50, as_its_base, castle, clannish, 10},
        {"knights", horse, 240, 110, 70, capital, {"fjord", "glen", "marble", "reef", "shire", "tarn", "vineyard"}, 30},
        {"lancers", horse, 170, 70, as_its_base, castle, {"birch", "dune", "jade", "lantern", "steppe"}, 20},
        {"longbowmen",
         archers,
         160,
         40,
         as_its_base,
         village,
         {"birch", "fjord", "glen", "lantern", "reef", "shire"},
         10},
        {"men-at-arms", foot, 190, 45, as_its_base, castle, drilled, 10},
        {"raiders", foot, 125, 20, 60, village, clannish},
        {"spearmen", foot, 130, 20, as_its_base, village, drilled},
    };
}

template <class Enum>
Status read_word(const TableEntry& entry, Enum& into, std::span<const std::string_view> words) {
    const auto found = std::find(words.begin(), words.end(), lower_case(trim(entry.written)));
    if (found == words.end()) return bad_input(entry.key, " must be ", list_alternatives(words));
    into = static_cast<Enum>(found - words.begin());
    return {};
}

Status read_cultures(const TableEntry& entry, std::vector<std::string>& into) {
    std::vector<std::string_view> known(culture_count());
    for (int culture = 0; culture < culture_count(); ++culture) known[culture] = culture_name(culture);
    for (const std::string& word : entry.words()) {
        if (std::find(known.begin(), known.end(), word) == known.end())
            return bad_input(entry.key, ": each must be ", list_alternatives(known));
        if (std::find(into.begin(), into.end(), word) == into.end()) into.push_back(word);
    }
    return {};
}

Status read_troop_field(TroopType& type, const TableEntry& entry) {
    static constexpr auto kinds = value_names(TroopKind{});
    static constexpr auto places = value_names(SettlementKind{});
    if (std::find(kinds.begin(), kinds.end(), entry.name) != kinds.end())
        return bad_input(entry.key, ": '", entry.name, "' is the name of a plain type; give yours another");
    if (entry.field == "base") return read_word(entry, type.base, kinds);
    if (entry.field == "hired_at") return read_word(entry, type.hired_at, std::span(places).first(3));
    if (entry.field == "strength") return entry.read(type.strength, 1, 5000);
    if (entry.field == "wage") return entry.read(type.wage, 0, 100'000);
    if (entry.field == "speed") return entry.read(type.speed, 1, 1000);
    if (entry.field == "min_standing") return entry.read(type.min_standing, 0, 1000);
    if (entry.field == "share") return entry.read(type.share, 0, 100);
    if (entry.field == "cultures") return read_cultures(entry, type.cultures);
    type.name = trim(entry.written);
    if (lower_case(type.name) == entry.name) return {};
    return bad_input(entry.key, " can only spell '", entry.name, "' in other capitals");
}

Result<std::vector<TroopType>> read_own_types(const std::map<std::string, std::string>& settings) {
    std::map<std::string, std::pair<TroopType, bool>> by_name;
    for (const auto& [key, written] : settings) {
        const Result<TableEntry> entry = table_entry(troop_table, key, written);
        if (!entry) return entry.error();
        const TroopType fresh{.name = entry->name, .wage = as_its_base, .speed = as_its_base};
        auto& [type, has_base] = by_name.try_emplace(entry->name, fresh, false).first->second;
        if (count_of(by_name) > max_troop_types - plain_types)
            return bad_input("a game can have at most ", max_troop_types - plain_types, " troop types of its own");
        if (const Status read = read_troop_field(type, *entry); !read) return read.error();
        has_base = has_base || entry->field == "base";
    }
    std::vector<TroopType> types;
    std::array<int, plain_types> shares{};
    for (auto& [name, row] : by_name) {
        auto& [type, has_base] = row;
        if (!has_base) {
            return bad_input("the troop ", name, " needs a base: foot, archers or horse. The troops that are given ",
                             "replace the whole table, so each is described in full");
        }
        if ((shares[index_of(type.base)] += type.share) > 100)
            return bad_input("the shares of the troops whose base is ", name_of(type.base), " add up to more than 100");
        types.push_back(std::move(type));
    }
    return types;
}

}  // namespace

Result<std::vector<TroopType>> read_troop_types(const Rates& rates,
                                                const std::map<std::string, std::string>& settings) {
    Result<std::vector<TroopType>> own = settings.empty() ? usual_troop_types() : read_own_types(settings);
    if (!own) return own;
    std::vector<TroopType> types{
        {"foot", TroopKind::foot, 100, rates.foot_upkeep, rates.foot_pace},
        {"archers", TroopKind::archers, 100, rates.archer_upkeep, rates.foot_pace},
        {"horse", TroopKind::horse, 100, rates.horse_upkeep, rates.horse_pace, SettlementKind::castle},
    };
    for (TroopType& type : *own) {
        if (type.wage == as_its_base) type.wage = types[index_of(type.base)].wage;
        if (type.speed == as_its_base) type.speed = types[index_of(type.base)].speed;
        types.push_back(std::move(type));
    }
    return types;
}

Status check_troop_setting(const std::string& key, const std::string& value) {
    const Result<TableEntry> entry = table_entry(troop_table, key, value);
    TroopType alone;
    return entry ? read_troop_field(alone, *entry) : entry.error();
}

void write_troop_types(const std::vector<TroopType>& types, std::map<std::string, std::string>& settings) {
    for (const TroopType& type : std::span(types).subspan(plain_types)) {
        const std::array values{
            type.name,          concat(name_of(type.base)),     concat(type.strength),      concat(type.wage),
            concat(type.speed), concat(name_of(type.hired_at)), with_commas(type.cultures), concat(type.min_standing),
            concat(type.share)};
        for (std::size_t at = 0; at < values.size(); ++at)
            settings.emplace(concat(troop_table.noun, ".", lower_case(type.name), ".", troop_fields[at]), values[at]);
    }
}

}  // namespace realmgen::war
