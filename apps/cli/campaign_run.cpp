#include "campaign_run.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "campaign/words.hpp"

namespace realmgen::cli {

CampaignRun::CampaignRun(Campaign& campaign, std::vector<WrittenOrder> orders, Listener listener)
    : campaign_(campaign), listener_(std::move(listener)) {
    for (WrittenOrder& written : orders) {
        (written.order.kind == OrderKind::resolve_battle ? verdicts_ : orders_).push_back(std::move(written));
    }
}

bool CampaignRun::run_until(int day) {
    const int end = day * hours_per_day;
    give_due_orders();
    while (!campaign_.pending_battle() && campaign_.elapsed_hours() < end) {
        const int stop = orders_.empty() ? end : std::min(end, orders_.front().hour);
        for (const Event& event : campaign_.step(stop - campaign_.elapsed_hours())) listener_(event, 0);
        give_due_orders();
    }
    return !campaign_.pending_battle();
}

std::vector<int> CampaignRun::lines_left() const {
    std::vector<int> lines;
    for (const auto* queue : {&orders_, &verdicts_}) {
        for (const WrittenOrder& written : *queue) lines.push_back(written.line);
    }
    std::sort(lines.begin(), lines.end());
    return lines;
}

void CampaignRun::give_due_orders() {
    for (;;) {
        if (!verdicts_.empty() && verdicts_.front().hour / hours_per_day <= campaign_.day() &&
            campaign_.pending_battle()) {
            give_first(verdicts_);
        } else if (!orders_.empty() && orders_.front().hour <= campaign_.elapsed_hours()) {
            give_first(orders_);
        } else {
            return;
        }
    }
}

void CampaignRun::give_first(std::deque<WrittenOrder>& queue) {
    const WrittenOrder written = std::move(queue.front());
    queue.pop_front();
    const Result<Order> order = look_up_names(written, campaign_);
    const Result<std::vector<Event>> events = order ? campaign_.order(*order) : order.error();
    if (events) {
        for (const Event& event : *events) listener_(event, written.line);
        return;
    }
    Event refusal;
    refusal.day = campaign_.day();
    refusal.type = order_refused;
    refusal.reason = events.error().message;
    refusal.text = concat("The order on line ", written.line, " (", name_of(written.order.kind),
                          ") is refused: ", refusal.reason, refusal.reason.ends_with('?') ? "" : ".");
    refusal.notable = true;
    listener_(refusal, written.line);
}

}  // namespace realmgen::cli
