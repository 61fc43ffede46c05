// Each nation, with its arms, its rulers and its neighbours.
#include <numeric>
#include <set>

#include "art/heraldry/shield.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "formats/book/chapters.hpp"
#include "formats/book/locators.hpp"
#include "formats/images/web_parts.hpp"
#include "formats/text/markup.hpp"
#include "render/style/inks.hpp"
#include "world/fields.hpp"

namespace realmgen::book {
namespace {

constexpr int shield_pixels = 240;

/// What the map shows of a living nation.
struct Territory {
    std::set<NationId> neighbours{};  ///< As the map numbers them.
    std::array<int, terrain_count> tiles{};
};

std::vector<Territory> survey_territories(const Gazetteer& facts) {
    const WorldData& world = facts.world;
    std::vector<Territory> territories(world.nations.size());
    for_each_point(world.extent, [&](Point at) {
        const std::optional<NationId> owner = facts.knows(at) ? owner_at(world, at) : std::nullopt;
        if (!owner || is_water(world.terrain[at])) return;
        Territory& territory = territories[*owner];
        ++territory.tiles[static_cast<std::size_t>(world.terrain[at])];
        for_each_side(world.extent, at, [&](Point next, int /*side*/) {
            if (world.region[next] == world.region[at] || !facts.knows(next)) return;
            if (const NationId other = owner_at(world, next).value_or(*owner); other != *owner)
                territory.neighbours.insert(other);
        });
    });
    return territories;
}

std::string describe_land(const Territory& territory) {
    constexpr std::array<std::string_view, terrain_count> words{"grassland", "forest", "mountains", "",      "",
                                                                "hills",     "steppe", "desert",    "marsh", "snow"};
    constexpr int least_share = 8;  // One in so many tiles.
    std::set<std::pair<int, std::string_view>> shares;
    const int all = std::accumulate(territory.tiles.begin(), territory.tiles.end(), 0);
    for (int kind = 0; kind < terrain_count; ++kind) {
        if (territory.tiles[kind] > all / least_share) shares.emplace(-territory.tiles[kind], words[kind]);
    }
    std::vector<std::string> kinds;
    kinds.reserve(shares.size());
    for (const auto& [tiles, word] : shares) kinds.emplace_back(word);
    return kinds.empty() ? "" : "Mostly " + listed(kinds);
}

std::string describe_ruler(const Gazetteer& facts, const Ruler& ruler) {
    const Commander& person = facts.people[ruler.commander];
    std::vector<std::string> traits;
    for (const Trait trait : person.traits)
        traits.emplace_back(trait == Trait::engineer ? "a builder" : name_of(trait));
    return concat(escaped(concat(ruler.title, " ", ruler.name)), ", aged ",
                  (facts.campaign->day() - ruler.born) / days_per_year, traits.empty() ? "" : ", ", listed(traits),
                  ruler.crowned > 0 ? concat(". Crowned in year ", year_of(ruler.crowned)) : "");
}

std::string describe_court(const Gazetteer& facts, const Ruler& ruler) {
    const auto person = [&](CommanderId id) {
        if (id == no_id || facts.people[id].status == CommanderStatus::dead) return std::string();
        return concat(escaped(facts.people[id].name), ", aged ",
                      (facts.campaign->day() - facts.people[id].born) / days_per_year);
    };
    const HouseId house = facts.people[ruler.commander].house;
    return fact("Ruler", describe_ruler(facts, ruler)) + fact("Consort", person(facts.people[ruler.commander].spouse)) +
           fact("Heir", person(ruler.heir)) +
           (house == no_id ? ""
                           : fact("House", concat(escaped(ruler.house), ". <i>",
                                                  escaped(facts.houses[house].arms.blazon), "</i>")));
}

std::string describe_ties(const Gazetteer& facts, NationId id, const Territory& territory) {
    std::vector<std::string> neighbours;
    std::vector<std::string> foes;
    std::vector<std::string> allies;
    std::vector<std::string> subjects;
    for (NationId number = 0; number < count_of(facts.living); ++number) {
        const NationId other = facts.living[number];
        if (other == id || facts.nations[other].is_secret) continue;
        const std::string name = Gazetteer::link(facts.nations[other]);
        const Stance stance = facts.campaign != nullptr ? facts.campaign->relation(id, other)->stance : Stance::peace;
        if (territory.neighbours.contains(number)) neighbours.push_back(name);
        if (stance != Stance::peace) (stance == Stance::war ? foes : allies).push_back(name);
        if (facts.realms[other].overlord == id) subjects.push_back(name);
    }
    const Realm& realm = facts.realms[id];
    const bool pays = realm.overlord != no_id && !facts.nations[realm.overlord].is_secret;
    return fact("Neighbours", neighbours.empty() && !facts.is_for_players ? "None by land" : listed(neighbours)) +
           fact("At war with", listed(foes)) + fact("Allied with", listed(allies)) +
           fact("Tribute from", listed(subjects)) +
           fact(realm.vassal ? "Vassal of" : "Tribute to", pays ? Gazetteer::link(facts.nations[realm.overlord]) : "");
}

std::string describe_holdings(const Gazetteer& facts, NationId id) {
    std::array<std::vector<std::string>, 4> by_kind;
    std::int64_t people = 0;
    for (const SettlementId place : facts.order) {
        if (facts.holdings[place].nation != id) continue;
        by_kind[static_cast<std::size_t>(facts.world.settlements[place].kind)].push_back(
            Gazetteer::link(facts.places[place]));
        people += facts.holdings[place].population;
    }
    const Realm& realm = facts.realms[id];
    const bool is_counted = people > 0 && !facts.is_for_players;
    return fact("Capital", listed(by_kind[0])) + fact(realm.nomadic ? "Seats" : "Castles", listed(by_kind[1])) +
           fact(realm.nomadic ? "Camps" : "Villages", listed(by_kind[2])) +
           fact("People",
                is_counted ? concat(figure_of(people), ", with ", figure_of(realm.troops), " under arms") : "");
}

std::string annals_of_nation(const Gazetteer& facts, NationId id) {
    constexpr std::array<std::string_view, 3> kinds{"ruler_", "nation_", "succession_war"};
    std::vector<std::pair<int, std::string>> lines;
    for (const Event& event : facts.history.events) {
        const bool is_of_kind = any_of(kinds, [&](std::string_view kind) { return event.type.starts_with(kind); });
        if (event.actor == id && (is_of_kind || event.type == "horde_risen"))
            lines.emplace_back(event.day, facts.linked(event.text, &facts.nations[id]));
    }
    const std::string annals = annals_of(std::move(lines));
    return annals.empty() ? "" : "<h4>Its rulers, by the year</h4>\n" + annals;
}

std::string wars_of_nation(const Gazetteer& facts, NationId id) {
    std::vector<std::string> wars;
    for (const War& war : facts.wars) {
        const auto takes_part = [id](const Event* event) {
            return event->type == "war_declared" && (event->actor == id || event->target == id);
        };
        if (any_of(war.events, takes_part)) wars.push_back(Gazetteer::link(war.entry));
    }
    return fact("Wars", listed(wars));
}

std::string tell_living(const Gazetteer& facts, NationId id, const Territory& territory, const std::string& locator) {
    const Realm& realm = facts.realms[id];
    const HouseId house = realm.ruler ? facts.people[realm.ruler->commander].house : no_id;
    const std::string shield =
        house == no_id ? ""
                       : concat("<img class=\"arms\" alt=\"", escaped(facts.houses[house].arms.blazon), "\" src=\"",
                                png_url(draw_shield(facts.houses[house].arms, shield_pixels)), "\">\n");
    return concat(open_entry(facts.nations[id], shield),
                  "<p class=\"lead\" style=\"border-color:", css_color(ink_of(realm.color)), "\">",
                  realm.nomadic ? "A people of tents and herds" : "A settled realm", "</p>\n", locator, "<dl>\n",
                  realm.ruler ? describe_court(facts, *realm.ruler) : "", fact("Land", describe_land(territory)),
                  describe_holdings(facts, id), describe_ties(facts, id, territory), wars_of_nation(facts, id),
                  notes_of(facts, realm.properties), "</dl>\n", annals_of_nation(facts, id), "</article>\n");
}

}  // namespace

std::string tell_nations(const Gazetteer& facts, const MapScene& map) {
    const Locators locators(map);
    const std::vector<Territory> territories = survey_territories(facts);
    std::string html = locators.shared;
    for (NationId number = 0; number < count_of(facts.living); ++number) {
        const NationId id = facts.living[number];
        html +=
            facts.nations[id].is_secret ? "" : tell_living(facts, id, territories[number], locators.nations[number]);
    }
    std::string fallen;
    for (NationId id = 0; id < count_of(facts.realms); ++id) {
        if (!facts.realms[id].alive && !facts.nations[id].is_secret)
            fallen += concat(open_entry(facts.nations[id]), "<dl>", wars_of_nation(facts, id), "</dl>\n",
                             annals_of_nation(facts, id), "</article>\n");
    }
    return fallen.empty() ? html
                          : concat(html, "<div class=\"fallen\"><h2>Fallen nations</h2>\n<div class=\"columns\">\n",
                                   fallen, "</div></div>\n");
}

}  // namespace realmgen::book
