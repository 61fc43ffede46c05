#include "campaign_run.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "campaign/generated/fields.hpp"

namespace realmgen::cli {

bool CampaignRun::run_until(int day) {
    const int end = day * hours_per_day;
    give_due_orders();
    while (!campaign_.pending_battle() && campaign_.elapsed_hours() < end) {
        const int stop = std::min(end, agenda_.next_hour().value_or(end));
        for (const Event& event : campaign_.step(stop - campaign_.elapsed_hours())) listener_(event, 0);
        give_due_orders();
    }
    return !campaign_.pending_battle();
}

void CampaignRun::give_due_orders() {
    while (const WrittenOrder* written = agenda_.take_due(campaign_)) give(*written);
}

void CampaignRun::give(const WrittenOrder& written) {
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
