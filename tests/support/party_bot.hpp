// A simple player of a party. It uses only the public API, and of that only what its party can know.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "realmgen/campaign.hpp"

namespace realmgen::test {

class PartyBot {
public:
    enum class Temper : std::uint8_t {
        careful,
        reckless,  ///< It takes any work, fights every fight and keeps nothing back for wages or food.
    };

    /// Founds a party of twelve at that settlement.
    PartyBot(Campaign& campaign, SettlementId start, Temper temper);

    /// Plays to the end of the day, or of the party. `step` runs the clock for an hour.
    void play_day(const std::function<std::vector<Event>()>& step);
    void play_day() {
        play_day([this] { return campaign_.step(); });
    }

    ArmyId id() const { return id_; }
    bool is_alive() const { return campaign_.party(id_).has_value(); }
    /// Work that it could take on, within a week's march.
    std::vector<Contract> work_nearby() const;

    std::map<ContractKind, int> completed;
    /// It hears every event, of orders and of the clock.
    std::function<void(const std::vector<Event>&)> listener;

private:
    bool give(Order order);
    void hear(const std::vector<Event>& events);
    void face_battle(const Battle& battle);
    void do_business(SettlementId place);
    void hire(SettlementId place);
    bool would_take(const Contract& offer, const Party& party) const;
    bool follow_contract(const Party& party);
    bool seek_fief(const Party& party);
    void seek_work();
    void decide();
    Point position() const { return campaign_.army(id_)->at; }

    Campaign& campaign_;
    Temper temper_;
    ArmyId id_ = no_id;
    std::map<ContractId, ContractKind> taken_;
    std::map<SettlementId, int> last_visits_;
    bool has_news_ = true;
};

}  // namespace realmgen::test
