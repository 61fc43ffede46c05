#include "campaign_report.hpp"

#include <fmt/format.h>

#include <iostream>
#include <numeric>

#include "base/hash.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "campaign/generated/fields.hpp"
#include "formats/json/campaign_json.hpp"
#include "report.hpp"

namespace realmgen::cli {
namespace {

std::string standing_of(NationId nation, const std::vector<Realm>& realms, const Campaign& campaign) {
    if (!realms[nation].alive) return "fallen";
    std::string text;
    for (const Stance stance : {Stance::war, Stance::alliance}) {
        std::string lead = concat(text.empty() ? "" : "; ", stance == Stance::war ? "at war with " : "allied with ");
        for (const NationId other : nations_in(stance, nation, campaign))
            text += std::exchange(lead, ", ") + realms[other].name;
    }
    if (text.empty()) text = "at peace";
    return realms[nation].vassal ? concat(text, "; vassal of ", realms[realms[nation].overlord].name) : text;
}

/// The largest nation first.
Table balance_rows(const Campaign& campaign) {
    const std::vector<Realm> realms = campaign.realms();
    const std::span<const Settlement> places = campaign.world().settlements();
    std::vector<NationId> ranking(realms.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    sort_stably(ranking, [&](NationId a, NationId b) { return realms[a].settlements > realms[b].settlements; });
    Table rows{{"id", "nation", "capital", "seats", "settlements", "troops", "treasury", "ruler", "standing"}};
    for (const NationId id : ranking) {
        const Realm& realm = realms[id];
        // Risings come and go, and the chronicle has told of them.
        if (!realm.alive && id >= count_of(campaign.world().nations())) continue;
        const auto figure = [&](std::int64_t number) { return realm.alive ? concat(number) : "-"; };
        rows.push_back({concat(id), concat(realm.name, realm.nomadic ? " (nomadic)" : ""),
                        realm.alive ? places[realm.capital].name : "-", figure(realm.seats), figure(realm.settlements),
                        figure(realm.troops), figure(realm.treasury),
                        realm.ruler ? concat(realm.ruler->title, " ", realm.ruler->name) : "-",
                        standing_of(id, realms, campaign)});
    }
    return rows;
}

std::vector<std::string> side_row(const char* role, const BattleSide& side, const Campaign& campaign) {
    std::string who = side.garrison ? "the garrison" : "";
    for (const ArmyId id : side.armies) {
        const std::optional<Army> army = campaign.army(id);
        if (army) who += concat(who.empty() ? "" : ", ", campaign.commander(army->commander)->name, " (army ", id, ")");
    }
    return {role, side.nation == no_id ? "no nation" : campaign.realm(side.nation)->name,
            concat(side.troops.foot, " foot, ", side.troops.archers, " archers, ", side.troops.horse, " horse"), who};
}

}  // namespace

void Chronicle::tell(const Event& event, bool ordered) {
    if (!event.notable && !ordered && !all_events_) {
        const std::optional<Army> army = campaign_.army(event.army);
        if (!army || !army->controlled) return;
    }
    if (std::string season = *campaign_.season(event.day); season != season_) {
        std::cout << (season_.empty() ? "" : "\n") << season << "\n";
        season_ = std::move(season);
    }
    print_line(fmt::format("  day {:<4}  {}", event.day, event.text));
}

void Chronicle::close() const {
    if (!season_.empty()) std::cout << "\n";
    print_balance(campaign_);
}

void print_balance(const Campaign& campaign) {
    std::cout << "The balance of power on day " << campaign.day() << " ("
              << lower_case(*campaign.season(campaign.day())) << "), hash " << hash_to_text(campaign.hash()) << "\n";
    print_table(balance_rows(campaign), "><<>>>><<");
    if (const std::optional<Battle> battle = campaign.pending_battle()) {
        std::cout << concat("\nA battle (", name_of(battle->kind), ") is pending at ", battle->at, "\n");
        print_table(
            {side_row("attackers", battle->attackers, campaign), side_row("defenders", battle->defenders, campaign)},
            "<<<<");
    }
}

void print_armies(const Campaign& campaign) {
    const std::vector<Realm> realms = campaign.realms();
    const std::vector<Commander> commanders = campaign.commanders();
    const World& world = campaign.world();
    Table rows{{"army", "commander", "nation", "troops", "tile", "near", "mission"}};
    for (const Army& army : campaign.armies()) {
        const std::string free_kind = army.bandits ? "(bandits)" : army.role == Role::caravan ? "(caravan)" : "(free)";
        const SettlementId target = army.target_settlement;
        rows.push_back({concat(army.id), commanders[army.commander].name,
                        army.nation == no_id ? free_kind : realms[army.nation].name, concat(army.troops.total()),
                        concat(army.at), world.settlements()[world.nearest_settlement(army.at).value_or(0)].name,
                        concat(name_of(army.mission), target == no_id ? "" : ": " + world.settlements()[target].name)});
    }
    print_table(rows, "><<><<<");
}

}  // namespace realmgen::cli
