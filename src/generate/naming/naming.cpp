// Names for nations, settlements, regions, rivers and the features of the land.
#include <algorithm>
#include <numeric>
#include <utility>

#include "algo/nearest_index.hpp"
#include "generate/naming/features.hpp"
#include "generate/naming/landmarks.hpp"
#include "generate/stages.hpp"
#include "names/namer.hpp"

namespace realmgen {
namespace {

constexpr std::string_view classic_nomad_capital = "Hiwa";

/// Plain noise has no landscape worth naming, or naming anything after.
bool has_landscape(const WorldDraft& draft) { return draft.settings.terrain_method != TerrainMethod::noise; }

/// Deals the settled nations' cultures out again from north to south, so that no palm-fringed name lies in the snow.
void suit_to_climate(const WorldData& world, std::vector<int>& cultures) {
    std::vector<std::pair<int, NationId>> by_latitude;
    std::vector<std::pair<int, int>> by_warmth;
    for (NationId id = 0; id < count_of(world.nations); ++id) {
        if (world.nations[id].nomadic) continue;
        by_latitude.emplace_back(world.settlements[world.nations[id].capital].at.y, id);
        by_warmth.emplace_back(culture_warmth(cultures[id]), cultures[id]);
    }
    // With more nations than cultures, this would make neighbours of all that sound alike.
    if (count_of(by_warmth) > nomad_culture) return;
    std::sort(by_latitude.begin(), by_latitude.end());
    std::sort(by_warmth.begin(), by_warmth.end());
    for (int rank = 0; rank < count_of(by_warmth); ++rank) cultures[by_latitude[rank].second] = by_warmth[rank].second;
}

/// No two nations sound alike until the cultures run out.
std::vector<int> choose_cultures(const WorldDraft& draft, Random& random) {
    const WorldData& world = draft.world;
    std::vector<int> settled(nomad_culture);
    std::iota(settled.begin(), settled.end(), 0);
    random.shuffle(settled);
    std::vector<int> cultures;
    cultures.reserve(world.nations.size());
    for (const Nation& nation : world.nations) {
        cultures.push_back(nation.nomadic ? nomad_culture : settled[cultures.size() % settled.size()]);
    }
    if (has_landscape(draft)) suit_to_climate(world, cultures);
    return cultures;
}

/// By settlement. They go by the land as it was before any way was carved to a village, which must rename no castle.
std::vector<Landmark> find_landmarks(WorldDraft& draft) {
    WorldData& world = draft.world;
    std::vector<Landmark> landmarks(world.settlements.size(), Landmark::none);
    if (!has_landscape(draft)) return landmarks;
    const auto toggle_carving = [&world] {
        for (CarvedTile& tile : world.carved) std::swap(world.terrain[tile.at], tile.former);
    };
    toggle_carving();
    for (SettlementId id = 0; id < count_of(landmarks); ++id)
        landmarks[id] = landmark_at(world, world.settlements[id].at);
    toggle_carving();
    return landmarks;
}

class Naming {
public:
    explicit Naming(WorldDraft& draft)
        : draft_(draft),
          world_(draft.world),
          random_(draft.random("names")),
          cultures_(choose_cultures(draft, random_)),
          landmarks_(find_landmarks(draft)),
          namer_(world_.nations.size() + world_.settlements.size() + world_.regions.size() + world_.rivers.size()) {
        namer_.reserve(classic_nomad_capital);
    }

    void name_nations() {
        for (NationId id = 0; id < draft_.capital_count(); ++id) {
            Nation& nation = world_.nations[id];
            const bool is_hiwa = nation.nomadic && draft_.settings.nomad_capital == NomadCapitalName::hiwa;
            nation.culture = culture_name(cultures_[id]);
            nation.name = namer_.nation(random_, cultures_[id]);
            world_.settlements[nation.capital].name =
                is_hiwa ? std::string(classic_nomad_capital)
                        : namer_.capital(random_, cultures_[id], landmarks_[nation.capital]);
        }
    }

    void name_castles_and_regions() {
        for (Region& region : world_.regions) {
            Settlement& seat = world_.settlements[region.seat];
            const int culture = cultures_[seat.nation];
            if (seat.kind == SettlementKind::castle)
                seat.name = namer_.castle(random_, culture, landmarks_[region.seat]);
            region.name = namer_.region(random_, culture, seat.name);
        }
    }

    /// Each in the culture of the nation that holds it, or else of the nearest seat.
    void name_landscape() {
        NearestIndex seats(world_.extent, draft_.seat_count());
        for (const Region& region : world_.regions) seats.insert(world_.settlements[region.seat].at, region.seat);
        const auto culture_at = [&](Point at) {
            const std::optional<NationId> owner = owner_at(world_, at);
            return cultures_[owner ? *owner : world_.settlements[seats.nearest(at)].nation];
        };
        // In the order of FeatureKind.
        constexpr std::array name_as{&Namer::sea,    &Namer::bay,    &Namer::lake,  &Namer::range,
                                     &Namer::island, &Namer::forest, &Namer::desert};
        Random random = draft_.random("landscape names");
        for (Feature& feature : world_.features) {
            feature.name = (namer_.*name_as[static_cast<std::size_t>(feature.kind)])(random, culture_at(feature.at));
        }
        for (River& river : world_.rivers)
            river.name = namer_.river(random, culture_at(river.path[river.path.size() / 2]));
    }

    void name_villages() {
        for (SettlementId id = draft_.seat_count(); id < count_of(world_.settlements); ++id) {
            Settlement& village = world_.settlements[id];
            const int culture = cultures_[village.nation];
            village.name = world_.nations[village.nation].nomadic ? namer_.camp(random_, culture)
                                                                  : namer_.village(random_, culture, landmarks_[id]);
        }
    }

private:
    const WorldDraft& draft_;
    WorldData& world_;
    Random random_;
    std::vector<int> cultures_;
    std::vector<Landmark> landmarks_;
    Namer namer_;
};

}  // namespace

Status name_everything(WorldDraft& draft) {
    if (has_landscape(draft)) draft.world.features = find_features(draft.world);
    Naming naming(draft);
    naming.name_nations();
    naming.name_castles_and_regions();
    naming.name_landscape();
    // Villages come last, so that their number changes no other name.
    naming.name_villages();
    return {};
}

}  // namespace realmgen
