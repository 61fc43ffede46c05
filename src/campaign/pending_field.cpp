// The battlefield of a campaign's pending battle.
#include "base/errors.hpp"
#include "base/grid.hpp"
#include "realmgen/battlefield.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen {

Result<Battlefield> make_battlefield(const Campaign& campaign, std::optional<int> size) {
    const std::optional<Battle> battle = campaign.pending_battle();
    if (!battle) return impossible("no battle is pending; claim battles first, and step until one comes");
    BattlefieldOptions options{.ambush = battle->kind == BattleKind::ambush, .size = size};
    if (const Point way = battle->from - battle->at; way != Point{}) {
        options.from =
            static_cast<Side>(side_toward({}, std::abs(way.x) > std::abs(way.y) ? Point{way.x, 0} : Point{0, way.y}));
    }
    return make_battlefield(campaign.world(), battle->at, options);
}

}  // namespace realmgen
