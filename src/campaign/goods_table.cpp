#include "campaign/goods_table.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/grid.hpp"
#include "world/fields.hpp"

namespace realmgen::war {
namespace {

constexpr int usual_demand = 3;

Status read_good_field(Good& good, const TableEntry& entry) {
    if (entry.field == "price") return entry.read(good.price, 1, 10'000);
    if (entry.field == "demand") return entry.read(good.demand, 1, 1000);
    if (entry.field == "food") return entry.read(good.food, 0, 1);
    if (entry.field == "abundance") return entry.read(good.abundance, 1, 100);
    good.terrain = entry.words();
    if (count_of(good.terrain) <= max_terrain_types && is_utf8(entry.written)) return {};
    return bad_input(entry.key, ": name at most ", max_terrain_types, " terrain types, with commas between them");
}

Status add_good_setting(std::map<std::string, Good>& by_name, std::string_view key, std::string_view written) {
    const Result<TableEntry> entry = table_entry(good_table, key, written);
    if (!entry) return entry.error();
    Good& good = by_name.try_emplace(entry->name, Good{entry->name, 0, usual_demand, false, {}}).first->second;
    if (count_of(by_name) > max_goods) return bad_input("there can be at most ", max_goods, " goods");
    return read_good_field(good, *entry);
}

}  // namespace

Status check_good_setting(const std::string& key, const std::string& value) {
    std::map<std::string, Good> alone;
    return add_good_setting(alone, key, value);
}

std::vector<Good> usual_goods() {
    return {
        {"cattle", 75, 6, true, {"steppe", "hills"}},
        {"fish", 60, 10, true, {"sea", "lake", "river"}},
        {"furs", 375, 2, false, {"forest", "snow"}, 25},
        {"grain", 45, 30, true, {"grassland", "river"}},
        {"horses", 400, 2, false, {"steppe"}, 60},
        {"ore", 275, 4, false, {"mountain", "hills"}, 45},
        {"salt", 225, 3, false, {"desert", "swamp", "sea"}, 25},
        {"timber", 75, 10, false, {"forest"}},
        {"wine", 250, 3, false, {"grassland", "hills"}, 20},
        {"wool", 150, 5, false, {"hills", "steppe"}, 70},
    };
}

Result<std::vector<Good>> read_goods(const std::map<std::string, std::string>& settings) {
    std::map<std::string, Good> by_name;
    for (const auto& [key, written] : settings) {
        if (const Status read = add_good_setting(by_name, key, written); !read) return read.error();
    }
    std::vector<Good> goods;
    for (auto& [name, good] : by_name) {
        if (good.price == 0 || good.terrain.empty()) {
            return bad_input("the good ", name, " needs a ", good.price == 0 ? "price" : "terrain",
                             ". The goods that are given replace the whole table, so each is described in full");
        }
        goods.push_back(std::move(good));
    }
    return goods;
}

void write_goods(const std::vector<Good>& goods, std::map<std::string, std::string>& settings) {
    for (const Good& good : goods) {
        const std::array values{concat(good.price), with_commas(good.terrain), concat(good.demand),
                                concat(good.food ? 1 : 0), concat(good.abundance)};
        for (std::size_t at = 0; at < values.size(); ++at)
            settings.emplace(concat(good_table.noun, ".", good.name, ".", good_fields[at]), values[at]);
    }
}

Status check_goods(const std::vector<Good>& goods, std::span<const TerrainType> types) {
    std::vector<std::string> names{std::string(river_word)};
    for (const TerrainType& type : types) names.push_back(lower_case(type.name));
    // A world from JSON may have renamed the built-in types.
    for (const std::string_view name : value_names(Terrain{})) names.emplace_back(name);
    for (const Good& good : goods) {
        for (const std::string& word : good.terrain) {
            if (std::find(names.begin(), names.end(), word) != names.end()) continue;
            const std::vector<std::string_view> known(names.begin(), names.end());
            return bad_input("the good ", good.name, " comes from '", word, "', which is no terrain of this world; ",
                             "did you mean ", nearest_word(word, known), "?");
        }
    }
    return {};
}

}  // namespace realmgen::war
