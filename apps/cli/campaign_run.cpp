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
    while (const WrittenOrder* written = agenda_.take_due(campaign_))
        written->edit ? make(*written->edit, written->line) : give(*written);
}

void CampaignRun::give(const WrittenOrder& written) {
    const Result<Order> order = look_up_names(written, campaign_);
    const Result<std::vector<Event>> events = order ? campaign_.order(*order) : order.error();
    if (!events) return tell_refusal("order", name_of(written.order.kind), written.line, events.error());
    for (const Event& event : *events) listener_(event, written.line);
}

void CampaignRun::make(const WrittenEdit& written, int line) {
    const Result<EditReport> report = apply_written(written, campaign_);
    if (!report) return tell_refusal("edit", name_of(written.edit.action), line, report.error());
    for (const Change& change : report->changes) {
        Event event;
        event.day = campaign_.day();
        event.type = change.repair ? world_repaired : world_edited;
        event.text = change.text;
        event.notable = !change.repair;
        listener_(event, line);
    }
}

void CampaignRun::tell_refusal(std::string_view what, std::string_view kind, int line, const Error& error) {
    Event refusal;
    refusal.day = campaign_.day();
    refusal.type = order_refused;
    refusal.reason = error.message;
    refusal.text = concat("The ", what, " on line ", line, " (", kind, ") is refused: ", refusal.reason,
                          refusal.reason.ends_with('?') ? "" : ".");
    refusal.notable = true;
    listener_(refusal, line);
}

}  // namespace realmgen::cli
