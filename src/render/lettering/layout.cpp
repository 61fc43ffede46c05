#include "render/lettering/layout.hpp"

#include "render/lettering/placers.hpp"

namespace realmgen {
namespace {

constexpr float frame_width = 12;
constexpr float least_framed_side = 400;

void add_frame(Sheet& sheet) {
    if (std::min(sheet.page.width(), sheet.page.height()) < least_framed_side) return;
    sheet.layout.frame = std::round(frame_width * sheet.unit);
    sheet.page = sheet.page.grown(-sheet.layout.frame);
}

}  // namespace

PageLayout lay_out(const WorldData& world, const View& view, Backdrop backdrop) {
    Sheet sheet(world, view, backdrop);
    const bool atlas = backdrop == Backdrop::atlas;
    if (atlas && view.overlays.legend) add_frame(sheet);
    const auto capitals = place_symbols(sheet, SettlementKind::capital);
    if (atlas && view.overlays.legend) place_panels(sheet);
    const auto castles = place_symbols(sheet, SettlementKind::castle);
    const auto villages = place_symbols(sheet, SettlementKind::village);
    const auto sites = place_site_symbols(sheet);
    if (view.overlays.labels) {
        name_places(sheet, capitals);
        name_nations(sheet);
        name_places(sheet, castles);
        name_features(sheet, FeatureKind::sea);
        if (atlas) name_features(sheet, FeatureKind::range);
        name_places(sheet, sites);
        name_places(sheet, villages);
        name_features(sheet, FeatureKind::bay);
    }
    if (view.overlays.labels && atlas) {
        for (const FeatureKind kind :
             {FeatureKind::lake, FeatureKind::island, FeatureKind::desert, FeatureKind::forest})
            name_features(sheet, kind);
        if (view.overlays.rivers) name_rivers(sheet);
    }
    if (atlas) {
        for (const SettlementKind kind : {SettlementKind::capital, SettlementKind::castle, SettlementKind::village})
            place_dots(sheet, kind);
        place_site_dots(sheet);
    }
    return std::move(sheet.layout);
}

}  // namespace realmgen
