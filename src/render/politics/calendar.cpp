#include "render/politics/calendar.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "campaign/campaign_access.hpp"

namespace realmgen {

Calendar::Calendar(const Campaign& campaign)
    : mild_days_(days_per_year - CampaignAccess::state(campaign).rules.winter_days) {}

std::string Calendar::season_of(int day) const {
    constexpr std::array seasons{"Spring", "Summer", "Autumn", "Winter"};
    constexpr int mild_seasons = 3;
    const int season = std::min(day % days_per_year * mild_seasons / mild_days_, mild_seasons);
    return concat(seasons[season], ", year ", day / days_per_year + 1);
}

}  // namespace realmgen
