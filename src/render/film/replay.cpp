#include "render/film/replay.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/artwork/rasterizer.hpp"
#include "render/compose/map_picture.hpp"
#include "render/raw_layers.hpp"
#include "render/style/inks.hpp"
#include "render/symbols/symbols.hpp"

namespace realmgen {

Replay::Replay(const WorldData& finished) : finished_(finished), so_far_(finished), claimed_(finished.extent) {
    so_far_.terrain.fill(Terrain::grassland);
    so_far_.own_terrain.fill(Terrain::grassland);
    so_far_.road.fill(0);
    so_far_.river.fill(0);
    so_far_.rivers.clear();
    so_far_.routes.clear();
}

int Replay::apply(const RecordedStep& step) {
    if (step.kind != StepKind::settlement && step.kind != StepKind::growth) ground_.reset();
    if (step.kind == StepKind::elevation || step.kind == StepKind::terrain || step.kind == StepKind::opening)
        relief_.reset();
    switch (step.kind) {
        case StepKind::elevation: return finished_.extent.area();
        case StepKind::settlement: settlements_ = step.id + 1; return 1;
        case StepKind::route: add_road(finished_.routes[step.id]); return count_of(so_far_.routes.back().path);
        case StepKind::river:
            for (const Point at : so_far_.rivers.emplace_back(finished_.rivers[step.id]).path)
                so_far_.river[at] = finished_.river[at];
            return count_of(so_far_.rivers.back().path);
        case StepKind::terrain:
        case StepKind::opening:
        case StepKind::growth: break;
    }
    return apply_runs(step);
}

int Replay::apply_runs(const RecordedStep& step) {
    int changed = 0;
    for (const TileRun& run : step.runs) {
        for (Point at = run.start; at.x < run.start.x + run.length; ++at.x) {
            if (step.kind == StepKind::growth) {
                claimed_[at] = true;
            } else {
                const auto type = static_cast<Terrain>(run.value);
                if (std::exchange(so_far_.typed_terrain()[at], type) == type) continue;
                so_far_.terrain[at] = so_far_.base_of(type);
            }
            if (step.kind == StepKind::opening) opened_.push_back(at);
            ++changed;
        }
    }
    return changed;
}

void Replay::add_road(const Route& route) {
    so_far_.routes.push_back(route);
    for (std::size_t k = 1; k < route.path.size(); ++k) {
        so_far_.road[route.path[k - 1]] |= side_bit(side_toward(route.path[k - 1], route.path[k]));
        so_far_.road[route.path[k]] |= side_bit(side_toward(route.path[k], route.path[k - 1]));
    }
}

Image Replay::draw_ground(const MapScene& scene, const Workers& workers) {
    Artwork land = compose_land(scene);
    for (Element& element : land.elements) {
        auto* underlay = std::get_if<Underlay>(&element.content);
        // Tile art has its rivers and roads in it.
        if (underlay == nullptr || !underlay->is_smooth) continue;
        if (!relief_) relief_ = painted_once(*underlay, land.page.size, workers);
        *underlay = *relief_;
    }
    return rasterize(land, workers);
}

Brush Replay::draw(StepKind kind, View view, const PictureOptions& options) {
    view.overlays.borders = false;
    const MapScene scene{so_far_, view, options.style()};
    if (!ground_) ground_ = std::make_shared<const Image>(draw_ground(scene, options.workers));
    Brush brush(view.size());
    kind == StepKind::growth ? brush.underlay(tinted_regions(view)) : brush.underlay(ground_);
    draw_settlements(brush, scene, kind == StepKind::settlement);
    if (kind == StepKind::opening) draw_openings(brush, view);
    return brush;
}

Underlay Replay::tinted_regions(const View& view) const {
    return {[this, view, ground = ground_](Band& band, Box part) {
        constexpr int opacity = 150;
        const int right = part.corner.x + part.size.width;
        for (int y = part.corner.y; y < part.corner.y + part.size.height; ++y) {
            int region = -1;
            Rgba color;
            for (Point at{part.corner.x, y}; at.x < right; ++at.x) {
                const Point tile = tile_under(view, at);
                if (claimed_[tile] && finished_.region[tile] != region) {
                    region = finished_.region[tile];
                    color = region_color(finished_, finished_.region[tile]);
                }
                band.image[at - band.box.corner] = claimed_[tile] ? mix((*ground)[at], color, opacity) : (*ground)[at];
            }
        }
    }};
}

void Replay::draw_settlements(Brush& brush, const MapScene& scene, bool with_liege_lines) const {
    const View& view = scene.view;
    const std::span<const Settlement> placed = std::span(finished_.settlements).first(settlements_);
    const float root = std::sqrt(view.scale);
    const std::array sizes{std::clamp(15 * root, 16.0F, 48.0F), std::min(4.5F * view.scale, 32.0F),
                           std::min(2.2F * view.scale, 20.0F)};
    for (const Settlement& vassal : placed) {
        if (!with_liege_lines || !vassal.liege) continue;
        const Color color = finished_.nations[vassal.nation].color;
        const float width = std::min(view.scale * (is_seat(vassal) ? 0.6F : 0.35F), 2.5F);
        brush.line(view.centre_of(vassal.at), view.centre_of(finished_.settlements[*vassal.liege].at), width);
        brush.paint(mix(ink_of(color), {0, 0, 0}, 50));
    }
    // Capitals come first in the list, and are drawn on top.
    for (auto settlement = placed.rbegin(); settlement != placed.rend(); ++settlement) {
        const Nation& nation = finished_.nations[settlement->nation];
        const float size = sizes[static_cast<std::size_t>(settlement->kind)];
        if (size < 2 || !view.shows(settlement->at)) continue;
        draw_symbol(brush, scene.style,
                    {view.centre_of(settlement->at), size, settlement->kind, nation.nomadic, nation.color});
    }
}

void Replay::draw_openings(Brush& brush, const View& view) const {
    constexpr Rgba glow{255, 255, 255, 190};
    constexpr Rgba mark{220, 30, 30};
    const float radius = std::max(view.scale * 0.7F, 2.5F);
    for (const Point at : opened_) brush.disc(view.centre_of(at), radius + 6);
    brush.paint(glow);
    for (const Point at : opened_) brush.disc(view.centre_of(at), radius);
    brush.paint(mark);
}

}  // namespace realmgen
