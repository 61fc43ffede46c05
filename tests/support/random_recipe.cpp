#include "support/random_recipe.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <set>

#include "base/random.hpp"
#include "base/text.hpp"
#include "world/world_data.hpp"

namespace realmgen::test {
namespace {

/// Each order of magnitude is as likely as another.
int draw_any_magnitude(Random& random, int least, int most) {
    const int bits = random.between(0, static_cast<int>(std::bit_width(static_cast<unsigned>(most - least))));
    return least + random.between(0, std::min((1 << bits) - 1, most - least));
}

Extent draw_extent(Random& random, int longest) {
    const auto sides = [&](int most_width, int most_height) {
        const int width = random.between(16, std::min(most_width, longest));
        return Extent{width, random.between(16, std::min(most_height, longest))};
    };
    const int lot = random.below(1000);
    if (lot < 2) return sides(1400, 1400);
    if (lot < 6) return sides(24, longest);
    if (lot < 10) return sides(longest, 24);
    if (lot < 60) return sides(400, 400);
    if (lot < 140) return sides(32, 600);
    if (lot < 220) return sides(600, 32);
    if (lot < 320) return sides(20, 20);
    return lot < 550 ? sides(64, 64) : sides(170, 170);
}

std::string draw_value(Random& random, const Setting& info, bool extreme) {
    if (info.type == SettingType::choice) return std::string(random.pick(info.choices));
    if (info.type == SettingType::seed) return concat(random.next64());
    if (extreme && random.chance(40)) {
        return concat(random.pick(std::array{info.minimum, info.minimum + 1, info.maximum - 1, info.maximum}));
    }
    // Most of a count's or a distance's range cannot fit on a small map.
    const int most = !extreme && info.key.starts_with("settlements.") ? std::min(info.maximum, 40) : info.maximum;
    if (random.chance(50)) return concat(draw_any_magnitude(random, info.minimum, most));
    return concat(random.between(info.minimum, extreme ? most : (info.minimum + most) / 2));
}

void draw_settings(Random& random, Recipe& recipe) {
    const bool extreme = random.chance(40);
    const int share = random.pick(std::array{5, 15, 30});
    for (const Setting& info : settings()) {
        if (info.key.starts_with("map.") || !random.chance(info.type == SettingType::choice ? 25 : share)) continue;
        recipe.settings[std::string(info.key)] = draw_value(random, info, extreme);
    }
}

/// Pins come close together, so that they crowd each other, and on the map's edges.
class RandomPins {
public:
    RandomPins(Random& random, Extent map) : random_(random), map_(map), last_(random.point_in(map)) {}

    std::optional<Point> next() {
        const int lot = random_.below(100);
        if (lot < 30) return std::nullopt;
        if (lot < 60) return last_ = random_.point_in(map_);
        if (lot < 90) return last_ = map_.clamp(last_ + random_.point_in({7, 7}) - Point{3, 3});
        return last_ = map_.clamp(random_.point_in({3 * map_.width, 3 * map_.height}) - Point{map_.width, map_.height});
    }

private:
    Random& random_;
    Extent map_;
    Point last_;
};

WordLists draw_words(Random& random) {
    const std::array<std::string, 8> words{"Ash", "ash", "A", "sh", "Île", "王", "<b>&\"", std::string(200, 'w')};
    WordLists lists;
    for (int count = random.below(4); count > 0; --count) lists.names.push_back(random.pick(words));
    for (int count = random.below(4); count > 0; --count) {
        lists.prefixes.push_back(random.pick(words));
        lists.suffixes.push_back(random.pick(words));
    }
    return lists;
}

SiteRule draw_site(Random& random, RandomPins& pins) {
    SiteRule rule{.kind = random.chance(50) ? "lair" : "ruin"};
    rule.at = pins.next();
    if (random.chance(15)) rule.spacing = draw_any_magnitude(random, 0, 100);
    if (rule.at) return rule;
    rule.count = draw_any_magnitude(random, 0, 60);
    if (random.chance(70)) rule.terrain.push_back(static_cast<Terrain>(random.below(terrain_count)));
    if (random.chance(70)) rule.terrain.push_back(Terrain::grassland);
    return rule;
}

void draw_story(Random& random, Extent map, Recipe& recipe) {
    RandomPins pins(random, map);
    for (int count = random.below(6); count > 0; --count) {
        NationRule& rule = recipe.nations.emplace_back();
        rule.at = pins.next();
        if (random.chance(20)) rule.nomadic = random.chance(50);
        if (random.chance(20)) rule.capital = concat("Ash", count);
        if (random.chance(10)) rule.words = draw_words(random);
    }
    for (int count = random.below(random.chance(10) ? 30 : 7); count > 0; --count) {
        SettlementRule& rule = recipe.settlements.emplace_back();
        rule.kind = random.chance(50) ? SettlementKind::castle : SettlementKind::village;
        rule.at = pins.next();
        if (random.chance(50)) rule.nation = random.below(3);
        if (random.chance(20)) rule.name = count == 1 ? "Ash" : concat("Elm", count);
    }
    for (int count = random.below(5); count > 0; --count) recipe.sites.push_back(draw_site(random, pins));
    if (random.chance(20)) recipe.words = draw_words(random);
}

/// Sites and pins by the hundred, whose ways in meet each other.
void draw_crowd(Random& random, Extent map, Recipe& recipe) {
    SiteRule crowd{.kind = "hoard", .count = random.between(0, std::min(map.area() / 25, 100'000))};
    for (const Terrain terrain : {Terrain::sea, Terrain::lake, Terrain::mountain, Terrain::grassland}) {
        if (random.chance(60)) crowd.terrain.push_back(terrain);
    }
    recipe.sites.push_back(crowd);
    std::set<std::pair<int, int>> taken;
    for (int count = draw_any_magnitude(random, 0, std::min(map.area() / 25, 300)); count > 0; --count) {
        const Point at = random.point_in(map);
        if (!taken.emplace(at.x, at.y).second) continue;
        if (random.chance(70)) {
            recipe.sites.push_back({.kind = "shrine", .at = at});
        } else {
            recipe.settlements.push_back({.kind = SettlementKind::village, .at = at});
        }
    }
}

/// Shapes with wide flats, cliffs and ties, which generated land never has.
Heightmap draw_heightmap(Random& random, Extent map) {
    const Point sides = random.point_in({90, 90});
    const Extent size = random.chance(40) ? map : Extent{sides.x + 1, sides.y + 1};
    const int shape = random.below(6);
    const int period = random.between(1, 12);
    const int top = random.pick(std::array{1, 255, 65535});
    const Point peak = random.point_in(size);
    auto samples = std::make_shared<std::vector<std::uint16_t>>();
    for_each_point(size, [&](Point at) {
        const int cone = top - top * manhattan_distance(at, peak) / (size.width + size.height);
        const std::array heights{random.between(0, top),
                                 (at.x / period + at.y / period) % 2 * top,
                                 at == peak ? top : 0,
                                 top * at.x / size.width,
                                 cone,
                                 chessboard_distance(at, peak) / period % 2 * cone};
        samples->push_back(static_cast<std::uint16_t>(heights[shape]));
    });
    return {size.width, size.height, samples};
}

/// Of every base and size, and often impassable, so that they crowd each other and wall places in.
void draw_terrain_types(Random& random, Recipe& recipe) {
    int percent_left = 100;
    for (int count = random.between(1, 4); count > 0; --count) {
        TerrainTypeRule& rule = recipe.terrain_types.emplace_back();
        rule.name = concat("waste ", count);
        rule.base = static_cast<Terrain>(random.below(terrain_count));
        if (random.chance(70)) rule.passable = random.chance(40);
        if (rule.passable.value_or(false)) rule.cost = draw_any_magnitude(random, 1, 250);
        if (random.chance(70)) rule.color = Color{200, static_cast<std::uint8_t>(random.below(256)), 40};
        rule.percent = draw_any_magnitude(random, 0, percent_left);
        percent_left -= rule.percent;
        if (rule.percent > 0) rule.climate = static_cast<ClimateKind>(random.below(6));
    }
}

bool has_story(const Recipe& recipe) {
    return !recipe.nations.empty() || !recipe.settlements.empty() || !recipe.sites.empty() ||
           recipe.words != WordLists{} || !recipe.terrain_types.empty();
}

Recipe draw_recipe(int seed, Extent map, Random& random) {
    Recipe recipe{.preset = std::string(random.pick(presets()).name), .seed = concat(seed)};
    recipe.settings = {{"map.width", concat(map.width)}, {"map.height", concat(map.height)}};
    if (random.chance(75)) draw_settings(random, recipe);
    if (random.chance(25)) draw_story(random, map, recipe);
    if (random.chance(8)) recipe.heightmap = draw_heightmap(random, map);
    if (random.chance(5)) draw_crowd(random, map, recipe);
    if (random.chance(25)) recipe.edition = random.between(1, latest_edition - 1);
    if (random.chance(12)) draw_terrain_types(random, recipe);
    return recipe;
}

}  // namespace

Recipe random_recipe(int seed, int longest_side) {
    Random random(seed, "random recipe");
    const Extent map = draw_extent(random, longest_side);
    return draw_recipe(seed, map, random);
}

Recipe random_recipe(int seed, Extent map) {
    Random random(seed, "random recipe");
    return draw_recipe(seed, map, random);
}

bool is_plain(const Recipe& recipe) { return recipe.settings.size() == 2 && !has_story(recipe) && !recipe.heightmap; }

std::string command_for(const Recipe& recipe) {
    std::string command =
        concat("realmgen generate --edition ", recipe.edition, " --preset ", recipe.preset, " --seed ", recipe.seed);
    for (const auto& [key, value] : recipe.settings) command += concat(" --set ", key, "=", value);
    if (has_story(recipe)) command += " # with a story";
    if (recipe.heightmap) command += " # with a heightmap";
    return command;
}

}  // namespace realmgen::test
