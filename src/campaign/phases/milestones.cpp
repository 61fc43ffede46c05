// Firsts and turning points that no single deed brings about.
#include <algorithm>

#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/words.hpp"

namespace realmgen::war {
namespace {

void note_greatest_nation(Sim& sim) {
    const std::vector<RealmState>& all = sim.state.realms;
    const auto id = static_cast<NationId>(
        std::max_element(all.begin(), all.end(),
                         [](const Realm& a, const Realm& b) { return a.settlements < b.settlements; }) -
        all.begin());
    NationId& greatest = sim.state.records.greatest_nation;
    // A lead of a village or two comes and goes with every siege.
    if (greatest != no_id && !sim.at_war(id) && 4 * all[id].settlements > 5 * all[greatest].settlements) {
        sim.tell_one_of("greatest_nation",
                        {"With $1, $2 has overtaken $3 as the greatest power in the land",
                         "The age of $3 is over: $2, with $1, is now first among the nations"},
                        so_many(all[id].seats, "seat"), all[id].name, all[greatest].name)
            .by(id)
            .against(greatest)
            .naming(all[id].reign.ruler)
            .notable();
        greatest = id;
    }
    if (greatest == no_id) greatest = id;
}

void note_greatest_settlement(Sim& sim) {
    constexpr int round_number = 1000;
    const std::vector<HoldingState>& all = sim.state.holdings;
    const auto id = static_cast<SettlementId>(
        std::max_element(all.begin(), all.end(),
                         [](const Holding& a, const Holding& b) { return a.population < b.population; }) -
        all.begin());
    Records& records = sim.state.records;
    const int people = all[id].population;
    const int mark = people / round_number * round_number;
    const bool is_known = records.greatest_settlement != no_id;
    const bool has_overtaken = is_known && people / 5 > all[records.greatest_settlement].population / 4;
    if (is_known && mark > records.largest_town) {
        sim.tell("greatest_settlement", sim.place(id).name, " is the first town to hold ", roughly(mark), " souls")
            .by(all[id].nation)
            .about(id)
            .notable();
    } else if (has_overtaken) {
        sim.tell("greatest_settlement", sim.place(id).name, ", with ", roughly(people), " souls, has outgrown ",
                 sim.place(records.greatest_settlement).name, " as the largest town in the land")
            .by(all[id].nation)
            .about(id)
            .notable();
    }
    if (!is_known || has_overtaken || mark > records.largest_town) records.greatest_settlement = id;
    records.largest_town = std::max(records.largest_town, mark);
}

}  // namespace

void note_milestones(Sim& sim) {
    note_greatest_nation(sim);
    note_greatest_settlement(sim);
}

}  // namespace realmgen::war
