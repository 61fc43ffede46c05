// Each nation as a faint wash, with a band of its colour that fades inward from its borders and, paler, from its
// shores.
#include <limits>
#include <optional>

#include "base/integer_math.hpp"
#include "base/runs.hpp"
#include "render/atlas/edge.hpp"
#include "render/atlas/painting.hpp"
#include "render/raster/wide_vectors.hpp"
#include "render/shapes/realms.hpp"
#include "render/style/inks.hpp"
#include "render/style/pens.hpp"

namespace realmgen::atlas {
namespace {

constexpr int nobody = -1;
constexpr float wash = 0.02F;
constexpr float border_band = 0.7F;
constexpr float shore_band = 0.58F;
constexpr float border_reach = 0.8F;  // Of the section's glow.
constexpr float shore_reach = 0.5F;

constexpr float least_line_weight = 0.8F;
constexpr float line_opacity = 0.85F;

Layer<int> owners_on(const WorldData& world, const Section& section, const Layer<bool>& dry) {
    const Extent size = section.cells.size;
    const Layer<std::uint16_t> regions = cells_of(section, world.region);
    Layer<int> owners = tabulate(size, [&](Point cell) {
        const bool is_held = dry[cell] && regions[cell] != no_region;
        return is_held ? world.settlements[world.regions[regions[cell]].seat].nation : nobody;
    });
    // The rows as they were before the round, with a cell of nobody's at each end.
    std::vector<int> above;
    std::vector<int> middle;
    for (int round = 0; round < cells_offshore; ++round) {
        above.assign(size.width + 2, nobody);
        middle = above;
        for (int y = 0; y < size.height; ++y, above.swap(middle)) {
            int* row = owners.row(y).data();
            std::copy_n(row, size.width, &middle[1]);
            const int* below = y + 1 < size.height ? owners.row(y + 1).data() : &middle[1];
            const bool* is_dry = dry.row(y).data();
            for (int x = 0; x < size.width; ++x) {
                const int beside = std::max(std::max(middle[x], middle[x + 2]), std::max(above[x + 1], below[x]));
                row[x] = row[x] != nobody || is_dry[x] ? row[x] : beside;
            }
        }
    }
    return owners;
}

/// Along one axis.
struct Span {
    int first = std::numeric_limits<int>::max();
    int last = -1;
};

struct Bounds {
    Span columns;
    Span rows;
};

std::vector<Bounds> bounds_of(const Layer<int>& owners, int nation_count) {
    std::vector<Bounds> bounds(nation_count);
    const auto widen = [](Span& span, int at) { span = {std::min(span.first, at), std::max(span.last, at)}; };
    for (int y = 0; y < owners.extent().height; ++y) {
        for_each_run(owners.row(y), [&](int begin, int end, int owner) {
            if (owner == nobody) return;
            widen(bounds[owner].columns, begin);
            widen(bounds[owner].columns, end - 1);
            widen(bounds[owner].rows, y);
        });
    }
    return bounds;
}

/// The part of the section that covers the bounds. It may be empty.
Box pixels_of(const Section& section, const Bounds& bounds) {
    const auto clip = [&](Span cells, int Point::*axis, int length) {
        const auto pixel = [&](int cell) {
            const int at = static_cast<int>(real(cell + section.cells.corner.*axis) * section.cell_pixels);
            return std::clamp(at - (section.origin - section.pixels.corner).*axis, section.pixels.corner.*axis,
                              section.pixels.corner.*axis + length);
        };
        return Span{pixel(cells.first - 2), pixel(cells.last + 3)};
    };
    Span across = clip(bounds.columns, &Point::x, section.pixels.size.width);
    // In whole strips.
    across.first -= (across.first - section.pixels.corner.x) % run_length;
    across.last = std::min(across.first + divide_up(across.last - across.first, run_length) * run_length,
                           section.pixels.corner.x + section.pixels.size.width);
    const Span down = clip(bounds.rows, &Point::y, section.pixels.size.height);
    return {{across.first, down.first}, {across.last - across.first, down.last - down.first}};
}

/// Dark colours are thinned and pale ones deepened, so that every nation's band has about the same weight.
Tint band_color(Color color) {
    constexpr float lightest = 148;
    constexpr float darkest = 122;
    constexpr Tint deepening{0.35F, 0.9F, 0.8F};  // Least from red, so that yellow turns gold and not olive.
    constexpr Tint paper{170, 160, 145};
    constexpr float muting = 0.12F;
    const Tint pigment = blend(tint_of(ink_of(color)), paper, muting);
    const float brightness = 0.3F * pigment.red + 0.59F * pigment.green + 0.11F * pigment.blue;
    if (brightness < darkest) return blend(pigment, {255, 255, 255}, (darkest - brightness) / (255 - brightness));
    return pigment + pigment * deepening * std::min(lightest / brightness - 1, 0.0F);
}

/// Yellow is so near the colour of steppe and sand that its band needs more pigment to show.
float band_boost(Color color) {
    constexpr float most = 0.3F;
    return 1 + most * saturate(real(std::min(color.red, color.green) - color.blue) / 160);
}

/// One owner's share of a section. A pixel goes to the claim that is strongest there, so borders leave no gaps.
struct Claim {
    Section part;  ///< Its strips are also the section's.
    Plane level;
    Plane band;
    Tint pigment;
};
using Claims = std::vector<Claim>;

REALMGEN_WIDE_VECTORS Claims stake_claims(const MapScene& scene, const Section& section, const Ground& ground) {
    const WorldData& world = scene.world;
    const Layer<bool>& dry = ground.dry;
    const Layer<int> owners = owners_on(world, section, dry);
    const std::vector<Bounds> bounds = bounds_of(owners, count_of(world.nations));
    const int reach = section.cells_across(section.glow * border_reach);
    const Layer<bool> sea = mapped(ground.terrain, [](Terrain kind) { return kind == Terrain::sea; });
    const Plane inland = distance_to(sea, true, reach);
    const auto fade = [&](float cells, float share) {
        const float nearness = 1 - saturate((cells - 0.5F) * section.cell_pixels / (section.glow * share));
        return nearness * nearness;
    };
    Claims claims;
    for (int nation = 0; nation < count_of(bounds); ++nation) {
        if (bounds[nation].rows.last < 0) continue;
        const Section part(section.map, section.view, pixels_of(section, bounds[nation]));
        if (part.pixels.size.area() == 0) continue;
        const Point shift = part.cells.corner - section.cells.corner;
        const Layer<bool> held = tabulate(part.cells.size, [&](Point cell) { return owners[cell + shift] == nation; });
        const Layer<bool> foreign =
            tabulate(part.cells.size, [&](Point cell) { return dry[cell + shift] && !held[cell]; });
        const Plane to_border = distance_to(foreign, true, reach);
        const float boost = band_boost(world.nations[nation].color);
        Plane strength = tabulate(part.cells.size, [&](Point cell) {
            const float band = std::max(border_band * fade(to_border[cell], border_reach),
                                        shore_band * fade(inland[cell + shift], shore_reach));
            return std::min((wash + boost * band) * scene.style[Measure::nation_tint], 1.0F);
        });
        claims.push_back({part, outline(held), std::move(strength), band_color(world.nations[nation].color)});
    }
    return claims;
}

/// A claim within one strip.
struct StripClaim {
    StripClaim(const Claim& whole, int first)
        : claim(whole), outline(whole.part, first, whole.level), band(whole.part, first, whole.band, Spline::soft) {}

    /// Of the picture's row `y` in the claim's own part, if it has that.
    std::optional<int> row_of(int y) const {
        const int row = y - claim.part.pixels.corner.y;
        return row >= 0 && row < claim.part.pixels.size.height ? std::optional(row) : std::nullopt;
    }

    const Claim& claim;
    OutlineSampler outline;
    Sampler<float> band;
};

/// The level and slope of one claim on each pixel of a run.
struct ClaimLevel {
    Run level, east, south;
};

/// What the strongest claim makes of each pixel of a run.
struct Tenure {
    Tints pigment;  ///< `extra` is its strength.
    Run inside;     ///< In pixels from the border. It is negative on land that nobody holds.
};

Tenure sole_tenure(StripClaim& holder, int row) {
    constexpr float far = 1000;
    Tenure tenure;
    tenure.pigment.red.fill(holder.claim.pigment.red);
    tenure.pigment.green.fill(holder.claim.pigment.green);
    tenure.pigment.blue.fill(holder.claim.pigment.blue);
    tenure.pigment.extra = holder.band.at(row);
    tenure.inside.fill(far);
    return tenure;
}

Tenure contested_tenure(std::span<StripClaim> claims, int y, float cell_pixels) {
    constexpr float far = 1000;
    Tenure tenure{};
    ClaimLevel winner{};
    winner.level.fill(-1);
    ClaimLevel rival = winner;
    for (StripClaim& claim : claims) {
        const std::optional<int> row = claim.row_of(y);
        if (!row) continue;
        const Run level = claim.outline.level.at(*row);
        if (count_in_run([&](int k) { return level[k] >= -outline_plateau; }) == 0) continue;
        const ClaimLevel own{level, claim.outline.east.at(*row), claim.outline.south.at(*row)};
        const Tints pigment = sole_tenure(claim, *row).pigment;
        const Run lead = run_of([&](int k) { return level[k] - winner.level[k]; });
        const Run second_lead = run_of([&](int k) { return level[k] - rival.level[k]; });
        const auto take = [](Run& into, const Run& from, const Run& where) {
            into = run_of([&, was = into](int k) { return where[k] > 0 ? from[k] : was[k]; });
        };
        for (const auto part : {&ClaimLevel::level, &ClaimLevel::east, &ClaimLevel::south}) {
            take(rival.*part, own.*part, second_lead);
            take(rival.*part, winner.*part, lead);
            take(winner.*part, own.*part, lead);
        }
        for (const auto channel : {&Tints::red, &Tints::green, &Tints::blue, &Tints::extra})
            take(tenure.pigment.*channel, pigment.*channel, lead);
    }
    tenure.inside = run_of([&](int k) {
        // Beside land that nobody holds, the nation's own outline is its border.
        const float rivalry = rival.level[k] < -outline_plateau ? 0 : 1;
        const float near =
            edge_distance(winner.level[k] - rivalry * rival.level[k], winner.east[k] - rivalry * rival.east[k],
                          winner.south[k] - rivalry * rival.south[k], cell_pixels);
        return std::abs(winner.level[k]) > outline_plateau ? winner.level[k] * far : near;
    });
    return tenure;
}

/// Most runs lie deep in one nation.
Tenure tenure_of(std::span<StripClaim> claims, int y, float cell_pixels) {
    for (StripClaim& claim : claims) {
        const std::optional<int> row = claim.row_of(y);
        if (!row) continue;
        const Run level = claim.outline.level.at(*row);
        if (count_in_run([&](int k) { return level[k] > outline_plateau; }) == run_length)
            return sole_tenure(claim, *row);
    }
    return contested_tenure(claims, y, cell_pixels);
}

/// Only the ground's brightness is kept under the pigment, so relief shows and the hue stays clean.
void tint_run(Tints& ground, const Tenure& tenure, const Run& land, Tint ink, float half_width) {
    constexpr float usual_brightness = 200;
    constexpr float relief_showing = 0.55F;
    for (int k = 0; k < run_length; ++k) {
        const float light = 1 + relief_showing * (ground.green[k] * (1 / usual_brightness) - 1);
        const float strength = tenure.inside[k] < 0 ? 0 : tenure.pigment.extra[k];
        const float line =
            line_opacity * saturate(std::min(half_width + 0.5F - std::abs(tenure.inside[k]), 2 * half_width));
        const auto tinted = [&](float bare, float pigment, float inked) {
            const float washed = bare + (pigment * light - bare) * strength;
            return bare + (washed + (inked - washed) * line - bare) * land[k];
        };
        ground.red[k] = tinted(ground.red[k], tenure.pigment.red[k], ink.red);
        ground.green[k] = tinted(ground.green[k], tenure.pigment.green[k], ink.green);
        ground.blue[k] = tinted(ground.blue[k], tenure.pigment.blue[k], ink.blue);
    }
}

REALMGEN_WIDE_VECTORS void paint_claims(const Style& style, const Section& section, const Claims& claims, Band& band) {
    const float half_width = style[Measure::border] * std::max(line_weight(section.view.scale), least_line_weight) / 2;
    const Box pixels = section.pixels;
    for (int x = pixels.corner.x; x < pixels.corner.x + pixels.size.width; x += run_length) {
        const int count = std::min(run_length, pixels.corner.x + pixels.size.width - x);
        std::vector<StripClaim> near;
        for (const Claim& claim : claims) {
            const int first = x - claim.part.pixels.corner.x;
            if (first >= 0 && first < claim.part.pixels.size.width) near.emplace_back(claim, first);
        }
        for (int y = pixels.corner.y; y < pixels.corner.y + pixels.size.height && !near.empty(); ++y) {
            const Point at = Point{x, y} - band.box.corner;
            std::array<std::uint8_t, run_length> dry{};
            std::copy_n(&band.land[at], count, dry.begin());
            if (count_in_run([&](int k) { return dry[k] > inked_land; }) == 0) continue;
            const Run land =
                run_of([&](int k) { return std::max(real(dry[k] - inked_land), 0.0F) * (1.0F / (255 - inked_land)); });
            Tints ground = load_run(&band.image[at], count);
            tint_run(ground, tenure_of(near, y, section.cell_pixels), land, tint_of(style[Hue::border]), half_width);
            store_run(ground, &band.image[at], count);
        }
    }
}

}  // namespace

void paint_nations(const MapScene& scene, const Section& section, const Ground& ground, Band& band) {
    if (std::find(ground.dry.values().begin(), ground.dry.values().end(), true) != ground.dry.values().end())
        paint_claims(scene.style, section, stake_claims(scene, section, ground), band);
}

}  // namespace realmgen::atlas
