// What lies behind a Campaign.
#pragma once

#include <memory>
#include <vector>

#include "campaign/given_order.hpp"
#include "campaign/history/annals.hpp"
#include "campaign/sim.hpp"

namespace realmgen {

struct Campaign::Parts {
    Parts(std::shared_ptr<const war::Theatre> shared, war::State own, war::Annals past)
        : theatre(std::move(shared)),
          world(theatre->handle),
          router(*theatre),
          state(std::move(own)),
          annals(std::move(past)) {}

    war::Sim sim(std::vector<Event>& events) { return {*theatre, router, roster, state, events}; }
    /// For questions, which tell nothing.
    war::Sim query() { return sim(untold); }
    bool is_nation(NationId id) const { return id >= 0 && id < count_of(state.realms); }

    Army snapshot(const war::ArmyState& army);
    /// Gives the theatre of the old world, which must outlive any look at that.
    std::shared_ptr<const war::Theatre> move_to(World changed);
    bool is_time_for_works() const;
    void do_works(std::vector<Event>& events, std::vector<Transfer>& transfers);
    std::vector<Event> run(std::int64_t minutes);

    std::shared_ptr<const war::Theatre> theatre;
    World world;  ///< The theatre's, in a place that a reference can keep to.
    war::Router router;
    war::State state;
    war::Roster roster{state};
    war::Annals annals;
    std::vector<GivenOrder> given_orders;
    std::vector<Event> untold;
};

}  // namespace realmgen
