// The battlefields of a campaign.
#include "base/errors.hpp"
#include "base/grid.hpp"
#include "realmgen/battlefield.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen {

Result<Battlefield> make_battlefield(const Campaign& campaign, Point tile, const BattlefieldOptions& options) {
    Result<Battlefield> field = make_battlefield(campaign.world(), tile, options);
    if (!field) return field;
    const std::optional<SettlementId> place = campaign.world().tile(tile).value_or(Tile{}).settlement;
    const std::optional<NationId> owner = place ? campaign.holdings()[*place].nation : campaign.owner(tile);
    if (owner) field->livery = campaign.realms()[*owner].color;
    return field;
}

Result<Battlefield> make_battlefield(const Campaign& campaign, std::optional<int> size) {
    const std::optional<Battle> battle = campaign.pending_battle();
    if (!battle) return impossible("no battle is pending; claim battles first, and step until one comes");
    BattlefieldOptions options{.ambush = battle->kind == BattleKind::ambush, .size = size};
    if (const Point way = battle->from - battle->at; way != Point{}) {
        options.from =
            static_cast<Side>(side_toward({}, std::abs(way.x) > std::abs(way.y) ? Point{way.x, 0} : Point{0, way.y}));
    }
    return make_battlefield(campaign, battle->at, options);
}

}  // namespace realmgen
