// Seats that are cut off from the rest of their nation.
#include <algorithm>
#include <map>

#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::war {
namespace {

constexpr int months_to_give_up = 4;

/// The nation that holds most of the seats around it. no_id if none of those would take it.
NationId surrounding_nation(const Sim& sim, SettlementId seat, const std::vector<bool>& is_exclave) {
    std::map<NationId, int> counts;
    for (const SettlementId other : sim.theatre.borders[seat]) {
        const NationId nation = sim.holder(other);
        if (nation != sim.holder(seat) && !is_exclave[other]) counts[nation] += sim.realm(nation).nomadic ? 1 : 3;
    }
    const auto most =
        std::max_element(counts.begin(), counts.end(), [](auto a, auto b) { return a.second < b.second; });
    return most == counts.end() ? no_id : most->first;
}

}  // namespace

std::vector<NationId> owners_of(const Sim& sim) { return {sim.state.holders.begin(), sim.state.holders.end()}; }

std::vector<bool> find_exclaves(const Sim& sim, const std::vector<NationId>& owners, NationId only) {
    struct Piece {
        int weight = 0;
        SettlementId first = no_id;
    };
    std::vector<SettlementId> piece_of(owners.size(), no_id);
    std::map<std::pair<NationId, SettlementId>, Piece> heartlands;  // By nation and landmass.
    std::vector<SettlementId> open;
    for (const SettlementId first : sim.theatre.seats) {
        if (piece_of[first] != no_id || (only != no_id && owners[first] != only)) continue;
        Piece piece{0, first};
        piece_of[first] = first;
        for (open = {first}; !open.empty();) {
            const SettlementId seat = open.back();
            open.pop_back();
            // The capital outweighs two other seats.
            piece.weight += sim.realm(owners[seat]).capital == seat ? 5 : 2;
            for (const SettlementId next : sim.theatre.borders[seat]) {
                if (owners[next] != owners[first] || piece_of[next] != no_id) continue;
                piece_of[next] = first;
                open.push_back(next);
            }
        }
        Piece& heartland = heartlands[{owners[first], sim.theatre.landmass[first]}];
        if (piece.weight > heartland.weight) heartland = piece;
    }
    std::vector<bool> is_exclave(owners.size());
    std::vector<bool> is_heartland(owners.size());
    for (const auto& [where, heartland] : heartlands) is_heartland[heartland.first] = true;
    for (const SettlementId seat : sim.theatre.seats)
        is_exclave[seat] = piece_of[seat] != no_id && !is_heartland[piece_of[seat]];
    return is_exclave;
}

void tidy_exclaves(Sim& sim) {
    const std::vector<bool> is_exclave = find_exclaves(sim, owners_of(sim));
    for (const SettlementId seat : sim.theatre.seats) {
        HoldingState& holding = sim.holding(seat);
        const NationId nation = holding.nation;
        // What the game or the recipe has arranged is meant to be so.
        const bool is_arranged =
            holding.granted || sim.realm(nation).controlled || (sim.place(seat).pinned && holding.former == no_id);
        if (!is_exclave[seat] || is_arranged) holding.months_cut_off = 0;
        if (!is_exclave[seat] || is_arranged || sim.realm(nation).seats == 1) continue;
        holding.months_cut_off = std::min(holding.months_cut_off + 1, months_to_give_up);
        const NationId master = surrounding_nation(sim, seat, is_exclave);
        if (holding.months_cut_off < months_to_give_up || master == no_id || sim.at_war(nation)) continue;
        const std::string who =
            sim.is_alive(holding.lord) && !is_ruler(sim, holding.lord) && sim.person(holding.lord).seat == seat
                ? full_style(sim, holding.lord)
                : sim.place(seat).name;
        const Aftermath aftermath(sim, sim.tell_one_of("settlement_defected",
                                                       {"Cut off from the rest of $1, $2 does homage to $3",
                                                        "With no road left to $1, $2 goes over to $3"},
                                                       sim.realm(nation).name, who, sim.realm(master).name)
                                           .by(master)
                                           .against(nation)
                                           .naming(holding.lord)
                                           .about(seat)
                                           .notable()
                                           .as_cause());
        if (holding.lord != no_id && !is_ruler(sim, holding.lord) && sim.person(holding.lord).nation == nation)
            change_allegiance(sim, holding.lord, master);
        holding.rightful = master;
        transfer_seat(sim, seat, master);
    }
}

}  // namespace realmgen::war
