// New houses, and arms that keep the rule of tincture.
#include <algorithm>
#include <array>

#include "base/lists.hpp"
#include "campaign/generated/fields.hpp"
#include "campaign/people/people.hpp"
#include "campaign/words.hpp"
#include "names/namer.hpp"

namespace realmgen::war {
namespace {

Tincture draw_metal(Random& random) { return random.chance(50) ? Tincture::gold : Tincture::silver; }

/// Red and blue were always the commonest, and purple rare.
Tincture draw_color(Random& random) {
    using enum Tincture;
    return random.pick(std::array{red, red, red, blue, blue, blue, black, black, green, green, purple});
}

Tincture draw_contrast(Random& random, Tincture ground) {
    return ground <= Tincture::silver ? draw_color(random) : draw_metal(random);
}

std::string blazon_of(const Arms& arms) {
    constexpr std::array tinctures{"or", "argent", "gules", "azure", "vert", "sable", "purpure"};
    const auto word = [&](Tincture tincture) { return tinctures[static_cast<std::size_t>(tincture)]; };
    const std::string field = capitalised(word(arms.field)) + ", ";
    const std::string band = concat("a ", name_of(arms.ordinary));
    const std::string painted_band = concat(band, " ", word(arms.ordinary_tincture));
    if (arms.charge == Charge::none) return field + painted_band;

    const std::string_view noun = arms.charge == Charge::star   ? "mullet"
                                  : arms.charge == Charge::ring ? "annulet"
                                                                : name_of(arms.charge);
    std::string figures = concat(arms.charge == Charge::ring ? "an " : "a ", noun);
    if (arms.charge_count > 1) figures = so_many(arms.charge_count, arms.charge == Charge::fish ? "fishe" : noun);
    figures += concat(" ", word(arms.charge_tincture));
    if (arms.ordinary == Ordinary::none) return field + figures;
    if (arms.charges_on_ordinary) return concat(field, "on ", painted_band, " ", figures);
    if (arms.ordinary == Ordinary::chief) return concat(field, figures, ", ", painted_band);
    // A tincture that two things share is named once, after both.
    return concat(field, arms.ordinary_tincture == arms.charge_tincture ? band : painted_band, " between ", figures);
}

/// As many as fill the spaces that the ordinary leaves, or that fit on it.
int draw_charge_count(Random& random, const Arms& arms) {
    if (arms.charges_on_ordinary) return arms.ordinary >= Ordinary::cross ? 1 : 3;
    switch (arms.ordinary) {
        case Ordinary::none: return random.chance(60) ? 1 : 3;
        case Ordinary::chief: return 1;
        case Ordinary::pale:
        case Ordinary::bend: return 2;
        case Ordinary::cross:
        case Ordinary::saltire: return 4;
        default: return 3;
    }
}

}  // namespace

Arms invent_arms(Random& random) {
    Arms arms;
    arms.field = random.chance(40) ? draw_metal(random) : draw_color(random);
    if (random.chance(70)) {
        arms.ordinary = static_cast<Ordinary>(random.between(1, count_of(value_names(Ordinary{})) - 1));
        arms.ordinary_tincture = draw_contrast(random, arms.field);
    }
    if (arms.ordinary == Ordinary::none || random.chance(70)) {
        arms.charge = static_cast<Charge>(random.between(1, count_of(value_names(Charge{})) - 1));
        arms.charges_on_ordinary = arms.ordinary != Ordinary::none && random.chance(35);
        arms.charge_tincture = draw_contrast(random, arms.charges_on_ordinary ? arms.ordinary_tincture : arms.field);
        arms.charge_count = draw_charge_count(random, arms);
    }
    arms.blazon = blazon_of(arms);
    return arms;
}

HouseId found_house(Sim& sim, NationId homeland) {
    // There are some 2,600 arms, so a draw soon finds one that none of these has.
    constexpr std::size_t remembered = 500;
    std::vector<House>& all = sim.state.houses;
    const std::span<const House> recent = std::span(all).last(std::min(all.size(), remembered));
    Random random = sim.random();
    Namer namer(remembered);
    for (const House& other : recent) namer.reserve(other.name);
    for (int id = std::max(count_of(sim.state.commanders) - 100, 0); id < count_of(sim.state.commanders); ++id)
        namer.reserve(sim.person(id).name);
    House house{draw_name(sim, namer, random, homeland), {}, sim.day()};
    const auto bears_them = [&](const House& other) { return other.arms.blazon == house.arms.blazon; };
    do house.arms = invent_arms(random);
    while (any_of(recent, bears_them));
    all.push_back(std::move(house));
    return count_of(all) - 1;
}

}  // namespace realmgen::war
