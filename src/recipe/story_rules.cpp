#include "recipe/story_rules.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "base/errors.hpp"
#include "base/grid.hpp"
#include "base/hash.hpp"
#include "base/lists.hpp"
#include "names/culture.hpp"
#include "names/name_set.hpp"

namespace realmgen {
namespace {

constexpr int longest_heightmap_side = 32768;

/// Remembers the first mistake.
class StoryCheck {
public:
    StoryCheck(const Recipe& recipe, const Settings& settings)
        : recipe_(recipe), settings_(settings), names_(recipe.settlements.size()) {}

    Status run() {
        for (int id = 0; id < count_of(recipe_.nations); ++id) check_nation(recipe_.nations[id], id);
        for (int id = 0; id < count_of(recipe_.settlements); ++id) check_settlement(recipe_.settlements[id], id);
        for (int id = 0; id < count_of(recipe_.sites); ++id) check_site(recipe_.sites[id], id);
        check_words(recipe_.words, "[words]");
        check_counts();
        if (recipe_.heightmap) check_heightmap(*recipe_.heightmap);
        return status_;
    }

private:
    template <class... Parts>
    void refuse_if(bool wrong, const Parts&... parts) {
        if (wrong && status_) status_ = bad_input(parts...);
    }

    static std::string label(std::string_view table, int id, const std::string& name) {
        const std::string entry = concat("[[", table, "]] number ", id + 1);
        return name.empty() || !is_utf8(name) ? entry : concat(entry, " (", name, ")");
    }

    void check_text(const std::string& text, const std::string& whose) {
        refuse_if(!is_utf8(text) || text.size() > longest_name, whose, " has a name that is not UTF-8 text of at most ",
                  longest_name, " bytes");
        refuse_if(!text.empty() && trim(text).empty(), whose, " has a name that is only spaces");
    }

    void claim_name(const std::string& name, const std::string& whose) {
        check_text(name, whose);
        refuse_if(!name.empty() && !names_.insert(name), whose, " repeats the name ", name,
                  "; every name must differ, regardless of case");
    }

    void claim_tile(std::optional<Point> at, const std::string& whose) {
        if (!at) return;
        const Extent map{settings_.width, settings_.height};
        refuse_if(!map.contains(*at), whose, " is pinned at ", *at, ", off the map of ", map.width, "x", map.height,
                  " tiles; move it or enlarge the map");
        const auto [earlier, is_first] = tiles_.emplace(std::pair(at->x, at->y), whose);
        refuse_if(!is_first, earlier->second, " and ", whose, " are both pinned at ", *at, "; move one");
    }

    void check_words(const WordLists& words, const std::string& whose) {
        for (const auto* list : {&words.names, &words.prefixes, &words.suffixes}) {
            refuse_if(count_of(*list) > max_words, whose, " has a list of more than ", max_words, " words");
            for (const std::string& word : *list) check_text(word, whose);
        }
        refuse_if(words.prefixes.empty() != words.suffixes.empty(), whose,
                  " needs both prefixes and suffixes, or neither");
    }

    void check_nation(const NationRule& rule, int id) {
        const std::string whose = label("nation", id, rule.name.empty() ? rule.capital : rule.name);
        claim_name(rule.name, whose);
        claim_name(rule.capital, whose);
        claim_tile(rule.at, whose);
        check_words(rule.words, whose);
        std::vector<std::string_view> cultures(culture_count());
        for (int culture = 0; culture < culture_count(); ++culture) cultures[culture] = culture_name(culture);
        refuse_if(!rule.culture.empty() &&
                      std::find(cultures.begin(), cultures.end(), lower_case(rule.culture)) == cultures.end(),
                  whose, " has an unknown culture; use ", list_alternatives(cultures));
    }

    void check_settlement(const SettlementRule& rule, int id) {
        const std::string whose = label("settlement", id, rule.name);
        refuse_if(rule.kind != SettlementKind::castle && rule.kind != SettlementKind::village, whose,
                  " must be a castle or a village; give a capital in its [[nation]]");
        claim_name(rule.name, whose);
        claim_tile(rule.at, whose);
        if (!rule.nation) return;
        const bool exists = *rule.nation >= 0 && *rule.nation < settings_.capitals;
        refuse_if(!exists, whose, " belongs to nation ", *rule.nation, ", but nations run from 0 to ",
                  settings_.capitals - 1);
        refuse_if(
            exists && rule.kind == SettlementKind::castle && is_nomadic(recipe_, settings_.capitals, *rule.nation),
            whose, " is a castle of nation ", *rule.nation, ", which is nomadic; nomads hold no castles");
    }

    void check_site(const SiteRule& rule, int id) {
        const std::string whose = label("site", id, rule.name.empty() ? rule.kind : rule.name);
        refuse_if(trim(rule.kind).empty(), whose, " needs a kind, such as \"dungeon\"");
        check_text(rule.kind, whose);
        claim_name(rule.name, whose);
        claim_tile(rule.at, whose);
        sites_ += std::max(rule.count, 0);
        refuse_if(rule.count < 0 || sites_ > max_sites, whose, " has a count of ", rule.count,
                  "; there can be from 0 to ", max_sites, " sites in all");
        refuse_if(rule.count != 1 && (rule.at || !rule.name.empty()), whose,
                  " has a name or a place, so its count must be 1");
        refuse_if(rule.spacing && (*rule.spacing < 0 || *rule.spacing > 2 * max_map_side), whose,
                  " needs a spacing from 0 to ", 2 * max_map_side);
        refuse_if(any_of(rule.terrain, [](Terrain kind) { return kind > Terrain::snow; }), whose,
                  " has an unknown terrain");
    }

    void check_counts() {
        const auto check_room = [&](SettlementKind kind, std::string_view name, int total, int most) {
            const int listed = count_of(rules_for(recipe_, kind));
            refuse_if(listed > (total == automatic ? most : total), "the recipe lists ", listed, " ", name,
                      ", but settlements.", name, " allows ", total == automatic ? most : total,
                      "; raise it or list fewer");
        };
        refuse_if(count_of(recipe_.sites) > max_sites, "the recipe has more than ", max_sites, " [[site]] entries");
        check_room(SettlementKind::capital, "capitals", settings_.capitals, max_capitals);
        check_room(SettlementKind::castle, "castles", settings_.castles, max_castles);
        check_room(SettlementKind::village, "villages", settings_.villages, max_villages);
        refuse_if(
            settings_.only_nomads && (settings_.castles > 0 || !rules_for(recipe_, SettlementKind::castle).empty()),
            "there are castles, but only nomads to hold them; make a nation settled, or have no castles "
            "(settlements.castles = 0)");
    }

    void check_heightmap(const Heightmap& heightmap) {
        for (const std::string* text : {&heightmap.file, &heightmap.hash}) {
            refuse_if(!is_utf8(*text) || text->size() > max_text_bytes,
                      "the heightmap's file name or hash is not UTF-8 text of at most ", max_text_bytes, " bytes");
        }
        const int sea_level = heightmap.sea_level.value_or(0);
        refuse_if(sea_level < 0 || sea_level > UINT16_MAX, "the heightmap's sea level is ", sea_level,
                  "; use one from 0 to 65535");
        if (!heightmap.samples || !status_) return;
        const std::vector<std::uint16_t>& samples = *heightmap.samples;
        const bool fits = std::min(heightmap.width, heightmap.height) >= 1 &&
                          std::max(heightmap.width, heightmap.height) <= longest_heightmap_side &&
                          samples.size() == static_cast<std::size_t>(heightmap.width) * heightmap.height;
        refuse_if(!fits, "the heightmap has ", samples.size(), " samples, which does not fit its size of ",
                  heightmap.width, "x", heightmap.height);
        refuse_if(fits && std::adjacent_find(samples.begin(), samples.end(), std::not_equal_to<>()) == samples.end(),
                  "the heightmap ", heightmap.file,
                  " is one height all over, so it shows no land; use an image with both low and high ground");
    }

    const Recipe& recipe_;
    const Settings& settings_;
    NameSet names_;
    std::map<std::pair<int, int>, std::string> tiles_;
    std::int64_t sites_ = 0;
    Status status_;
};

}  // namespace

Status check_story(const Recipe& recipe, const Settings& settings) { return StoryCheck(recipe, settings).run(); }

bool is_nomadic(const Recipe& recipe, int nation_count, NationId nation) {
    const std::vector<NationRule>& rules = recipe.nations;
    if (none_of(rules, [](const NationRule& rule) { return rule.nomadic.has_value(); })) {
        return nation_count > 1 && nation == nation_count - 1;
    }
    return nation < count_of(rules) && rules[nation].nomadic.value_or(false);
}

std::vector<SettlementRule> rules_for(const Recipe& recipe, SettlementKind kind) {
    std::vector<SettlementRule> rules;
    if (kind == SettlementKind::capital) {
        for (const NationRule& nation : recipe.nations)
            rules.push_back({kind, nation.capital, std::nullopt, nation.at});
        return rules;
    }
    std::copy_if(recipe.settlements.begin(), recipe.settlements.end(), std::back_inserter(rules),
                 [kind](const SettlementRule& rule) { return rule.kind == kind; });
    return rules;
}

std::string hash_of_samples(const Heightmap& heightmap) {
    const std::uint64_t hash = hash_combine(hash_bytes(std::as_bytes(std::span(*heightmap.samples))), heightmap.width);
    return hash_to_text(heightmap.sea_level ? hash_combine(hash, *heightmap.sea_level) : hash);
}

}  // namespace realmgen
