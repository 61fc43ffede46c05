#include "render/field/field_tiles.hpp"

#include "render/field/field_sheet.hpp"
#include "render/field/survey.hpp"

namespace realmgen {
namespace {

class Chooser {
public:
    explicit Chooser(const Battlefield& field) : survey_(field), stacks_(survey_.extent().area()) {}

    void lay_land() {
        lay(FieldLayer::ground, ground_art, &Survey::ground, 0);
        lay(FieldLayer::terraces, terrace_art, &Survey::terrace, survey_.ledge());
        lay(FieldLayer::crops, crop_art, &Survey::crop, 0);
        lay(FieldLayer::paving, paving_art, &Survey::paving, 0);
        lay(FieldLayer::water, water_art, &Survey::depth, survey_.shore());
        lay(FieldLayer::cliffs, cliff_art, &Survey::cliff_tier, survey_.snowy());
        lay(FieldLayer::hulls, hull_art, &Survey::is_deck, survey_.ships_lie_east());
        lay(FieldLayer::bridges, bridge_art, &Survey::span, survey_.bridges_run_east());
        lay(FieldLayer::deployment, zone_art, &Survey::zone, 0);
    }

    /// Each quarter of a prop has its own layer, which puts the southern props in front.
    void strew() {
        for_each_point(survey_.extent(), [&](Point cell) {
            slot(cell, FieldLayer::details) = survey_.detail(cell);
            const std::optional<Prop> prop = survey_.prop(cell);
            if (!prop) return;
            const Quarters& quarters =
                quarters_of(*prop, static_cast<int>(survey_.roll(Dice::stand, cell) % prop_variants));
            for_each_point(prop_extent, [&](Point part) {
                const Point at = cell + part - Point{0, 1};
                const int index = prop_extent.index(part);
                const auto layer = static_cast<FieldLayer>(static_cast<int>(FieldLayer::props_4) - index);
                if (survey_.extent().contains(at)) slot(at, layer) = quarters[index];
            });
        });
    }

    void build(const Battlefield& field, Rgba livery) {
        Sketch sketch(std::max(field.width, field.height));
        Canvas canvas = sketch.canvas();
        draw_structures(canvas, field, livery);
        for_each_point(survey_.extent(),
                       [&](Point cell) { slot(cell, FieldLayer::structures) = sheet_.cut(sketch, cell); });
    }

    FieldTiles finish() { return {sheet_.image(), std::move(stacks_)}; }

private:
    static constexpr Extent prop_extent{prop_side, prop_side};
    using Quarters = std::array<int, prop_extent.area()>;

    int& slot(Point cell, FieldLayer layer) { return stacks_[survey_.extent().index(cell)][static_cast<int>(layer)]; }

    template <class Reading, class Style>
    void lay(FieldLayer layer, PatchArt art, Reading reading, Style style) {
        constexpr int places = Patch::period * Patch::period;
        const Extent extent = survey_.extent();
        Layer<std::uint8_t> values(extent);
        for_each_point(extent, [&](Point cell) { values[cell] = static_cast<std::uint8_t>((survey_.*reading)(cell)); });
        for_each_point(extent, [&](Point cell) {
            Patch patch{.style = static_cast<int>(style)};
            for_each_point({3, 3}, [&](Point step) {
                patch.cells[step.y * 3 + step.x] = values[extent.clamp(cell + step - Point{1, 1})];
            });
            patch.variant = cell.y % Patch::period * Patch::period + cell.x % Patch::period;
            // Wide stretches of one thing would show the period.
            if (std::count(patch.cells.begin(), patch.cells.end(), values[cell]) == count_of(patch.cells))
                patch.variant += places * static_cast<int>(survey_.roll(Dice::ground, cell) % ground_tiles.variants);
            slot(cell, layer) = sheet_.paint(art, patch);
        });
    }

    const Quarters& quarters_of(Prop prop, int variant) {
        const auto [entry, is_new] = props_.try_emplace({prop, variant});
        Quarters& quarters = entry->second;
        if (!is_new) return quarters;
        Sketch sketch(prop_side);
        Canvas canvas = sketch.canvas();
        draw_prop(canvas, prop, variant);
        for_each_point(prop_extent, [&](Point part) { quarters[prop_extent.index(part)] = sheet_.cut(sketch, part); });
        return quarters;
    }

    Survey survey_;
    FieldSheet sheet_;
    std::vector<FieldStack> stacks_;
    std::map<std::pair<Prop, int>, Quarters> props_;
};

}  // namespace

FieldTiles choose_field_tiles(const Battlefield& field, Rgba livery) {
    Chooser chooser(field);
    chooser.lay_land();
    chooser.strew();
    chooser.build(field, livery);
    return chooser.finish();
}

}  // namespace realmgen
