// A campaign on hexes.
#include "campaign/campaign_access.hpp"
#include "hex/hex_data.hpp"
#include "names/culture.hpp"

namespace realmgen {

Result<HexMap> make_hexes(const Campaign& campaign, const HexOptions& options) {
    Result<hexes::HexData> map = hexes::derive_hexes(campaign.world(), options);
    if (!map) return map.error();
    const war::State& state = CampaignAccess::state(campaign);
    map->day = campaign.day();
    for (NationId id = 0; id < count_of(state.realms); ++id) {
        const war::RealmState& realm = state.realms[id];
        if (id == count_of(map->nations)) map->nations.emplace_back().culture = culture_name(realm.culture);
        map->nations[id] = {realm.name,      realm.capital, realm.nomadic, realm.color, map->nations[id].culture,
                            realm.properties};
    }
    for (SettlementId id = 0; id < count_of(state.holdings); ++id) {
        Settlement& place = map->settlements[id];
        const Holding& holding = state.holdings[id];
        place.nation = holding.nation;
        place.liege = holding.liege == no_id ? std::nullopt : std::optional(holding.liege);
        if (is_seat(place))
            place.kind = state.realms[holding.nation].capital == id ? SettlementKind::capital : SettlementKind::castle;
    }
    return HexAccess::seal(*std::move(map));
}

}  // namespace realmgen
