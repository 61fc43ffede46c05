// A campaign in words, on stdout.
#pragma once

#include <string>

#include "realmgen/campaign.hpp"

namespace realmgen::cli {

/// Prints events under their seasons.
class Chronicle {
public:
    Chronicle(const Campaign& campaign, bool all_events) : campaign_(campaign), all_events_(all_events) {}

    /// Beside what is notable, it tells what an order caused and what the player's own armies do.
    void tell(const Event& event, bool ordered);
    /// The balance of power, with a blank line after any events.
    void close() const;

private:
    const Campaign& campaign_;
    bool all_events_;
    std::string season_;
};

/// The date, the hash, each nation's strength, wars and allies, and any pending battle.
void print_balance(const Campaign& campaign);
void print_armies(const Campaign& campaign);

}  // namespace realmgen::cli
