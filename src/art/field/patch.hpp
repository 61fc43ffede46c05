// All that the art of a cell may depend on. Cells with equal patches share a tile.
#pragma once

#include <cstdint>

#include "art/tiles/choosers.hpp"
#include "art/tiles/tile_canvas.hpp"

namespace realmgen {

/// Where a pixel lies against an outline.
struct Rim {
    float inside;  ///< Roughly in pixels; negative outside.
    Vec2 outward;  ///< Of unit length, or zero far from the outline.

    /// From 1, facing the light, to -1.
    float light() const { return -0.7F * (outward.x + outward.y); }
};

/// A value at a pixel, and its growth a pixel.
struct Sample {
    float value = 0;
    Vec2 slope;

    Rim rim_at(float threshold) const;
};

struct Patch {
    /// Wobbles and patterns repeat after this many cells.
    static constexpr int period = 2;

    Around<std::uint8_t> cells{};  ///< What these mean is up to each art.
    /// For smooth_rim(): of the nine cells around each cell, how many lie within the outline.
    Around<std::uint8_t> fullness{};
    int style = 0;
    int variant = 0;  ///< Holds the cell's place within the period.
    const Image* tileset = nullptr;

    /// The pixel's place within the period.
    Point place(Point pixel) const {
        return pixel + Point{variant % period * tile_pixels, variant / period % period * tile_pixels};
    }
    /// From -1 to 1, smooth across tiles, with so many bumps to a period.
    float wobble(std::uint32_t seed, Point pixel, int bumps) const;
    float grain(Point pixel) const { return speckle(variant, pixel); }
    /// From the world's tileset.
    Rgba texture(Ground ground, Point pixel) const {
        return (*tileset)[sheet_corner(ground_tiles.id(ground, 0, variant + variant / (period * period))) + pixel];
    }

    /// A quadratic B-spline through value_of(cell). It needs just these nine cells, and joins its neighbours smoothly.
    template <class ValueOf>
    Sample sample(Point pixel, ValueOf value_of) const {
        Around<float> values{};
        for (int cell = 0; cell < count_of(cells); ++cell) values[cell] = static_cast<float>(value_of(cells[cell]));
        return spline(values, pixel);
    }

    /// The outline of the cells for which holds(cell), which wanders by `roughness` pixels.
    template <class Holds>
    Rim rim(Point pixel, Holds holds, float roughness = 0) const {
        return roughened(sample(pixel, holds).rim_at(0.46F), pixel, roughness);
    }

    /// Like rim(), but it eases the steps of a slanting line over twice the length.
    Rim smooth_rim(Point pixel, float roughness) const;

private:
    Rim roughened(Rim rim, Point pixel, float roughness) const;
    static Sample spline(const Around<float>& values, Point pixel);
};

using PatchArt = Rgba (*)(const Patch& patch, Point pixel);

/// For Patch::rim() and Patch::sample().
template <class Kind>
constexpr auto cells_of(Kind kind) {
    return [kind](int cell) { return cell == static_cast<int>(kind); };
}
constexpr bool any_cell(int cell) { return cell != 0; }

}  // namespace realmgen
