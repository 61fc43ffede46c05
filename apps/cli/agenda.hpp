// Which lines of an orders file a campaign has still to be given, and when. Every run of the campaign may get the same
// file, and each line is given once.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "campaign/given_order.hpp"
#include "formats/json/orders_jsonl.hpp"

namespace realmgen::cli {

class Agenda {
public:
    /// Leaves out the orders whose time is past, and those that the campaign has been given.
    Agenda(std::vector<WrittenOrder> orders, const Campaign& campaign);

    /// Strikes off the next order that is due now. Null if there is none.
    const WrittenOrder* take_due(const Campaign& campaign);
    /// When the next order falls due. Verdicts have no hour, since they wait for a battle.
    std::optional<int> next_hour() const;

    /// What earlier runs gave, and then what has been struck off.
    const std::vector<GivenOrder>& given() const { return given_; }
    /// Both in rising order.
    std::vector<int> lines_skipped() const { return lines_of(skipped_); }
    std::vector<int> lines_left() const;

private:
    /// Of indices into all_.
    using Queue = std::deque<int>;

    bool has_verdict_for(const Campaign& campaign) const;
    void sort_by_hour(Queue& queue, int least_hour) const;
    std::vector<int> lines_of(const Queue& queue) const;

    std::vector<WrittenOrder> all_;
    Queue orders_;
    Queue verdicts_;  ///< Each resolve_battle waits here, from its day on, for a battle.
    Queue skipped_;
    std::vector<GivenOrder> given_;
};

}  // namespace realmgen::cli
