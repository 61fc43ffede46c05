#include "agenda.hpp"

#include <algorithm>
#include <set>

#include "campaign/campaign_access.hpp"

namespace realmgen::cli {
namespace {

bool is_verdict(const WrittenOrder& written) { return written.order.kind == OrderKind::resolve_battle; }
int day_of(const WrittenOrder& written) { return written.hour / hours_per_day; }

bool is_past(const WrittenOrder& written, const Campaign& campaign) {
    if (is_verdict(written)) return false;
    return written.any_hour ? day_of(written) < campaign.day() : written.hour < campaign.elapsed_hours();
}

}  // namespace

Agenda::Agenda(std::vector<WrittenOrder> orders, const Campaign& campaign)
    : all_(std::move(orders)), given_(CampaignAccess::given_orders(campaign)) {
    // A line that stands twice in the file is given twice.
    std::multiset<std::uint64_t> unmatched;
    for (const GivenOrder& given : given_) unmatched.insert(given.fingerprint);
    for (int index = 0; index < count_of(all_); ++index) {
        const WrittenOrder& written = all_[index];
        const bool done = !unmatched.extract(fingerprint_of(written)).empty() || is_past(written, campaign);
        (done ? skipped_ : is_verdict(written) ? verdicts_ : orders_).push_back(index);
    }
    sort_by_hour(orders_, campaign.elapsed_hours());
    sort_by_hour(verdicts_, 0);

    // A game that answers each stop with a new file writes the same verdict again for a second battle on one day. To
    // skip that would stop its clock for good.
    const auto is_todays_verdict = [&](int index) {
        return is_verdict(all_[index]) && day_of(all_[index]) == campaign.day();
    };
    if (campaign.pending_battle() && !has_verdict_for(campaign) &&
        std::all_of(skipped_.begin(), skipped_.end(), is_todays_verdict)) {
        verdicts_.insert(verdicts_.end(), skipped_.begin(), skipped_.end());
        skipped_.clear();
        sort_by_hour(verdicts_, 0);
    }
}

const WrittenOrder* Agenda::take_due(const Campaign& campaign) {
    const bool verdict = has_verdict_for(campaign) && campaign.pending_battle();
    if (!verdict && next_hour().value_or(INT32_MAX) > campaign.elapsed_hours()) return nullptr;
    Queue& queue = verdict ? verdicts_ : orders_;
    const WrittenOrder& written = all_[queue.front()];
    queue.pop_front();
    given_.push_back({fingerprint_of(written), verdict ? war::last_day : day_of(written)});
    return &written;
}

std::optional<int> Agenda::next_hour() const {
    return orders_.empty() ? std::nullopt : std::optional(all_[orders_.front()].hour);
}

std::vector<int> Agenda::lines_left() const {
    Queue left = orders_;
    left.insert(left.end(), verdicts_.begin(), verdicts_.end());
    return lines_of(left);
}

bool Agenda::has_verdict_for(const Campaign& campaign) const {
    return !verdicts_.empty() && day_of(all_[verdicts_.front()]) <= campaign.day();
}

void Agenda::sort_by_hour(Queue& queue, int least_hour) const {
    const auto rank = [&](int index) { return std::pair(std::max(all_[index].hour, least_hour), index); };
    std::sort(queue.begin(), queue.end(), [&](int one, int other) { return rank(one) < rank(other); });
}

std::vector<int> Agenda::lines_of(const Queue& queue) const {
    std::vector<int> lines;
    lines.reserve(queue.size());
    for (const int index : queue) lines.push_back(all_[index].line);
    std::sort(lines.begin(), lines.end());
    return lines;
}

}  // namespace realmgen::cli
