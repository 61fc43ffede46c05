// A section is painted in narrow strips, each from the top down. A row of a strip is a run. Runs have a fixed length,
// so that the loops over them vectorise, and all that a strip needs stays in the nearest cache.
#pragma once

#include <cstring>
#include <functional>

#include "render/atlas/section.hpp"
#include "render/raster/wide_vectors.hpp"

namespace realmgen::atlas {

using Run = std::array<float, run_length>;

/// A Tint for each pixel of a run.
struct Tints {
    Tint operator[](int k) const { return {red[k], green[k], blue[k], extra[k]}; }
    void set(int k, Tint tint) { red[k] = tint.red, green[k] = tint.green, blue[k] = tint.blue, extra[k] = tint.extra; }

    Run red, green, blue, extra;
};

/// value(k) for each pixel.
inline Run run_of(auto value) {
    Run run;
    for (int k = 0; k < run_length; ++k) run[k] = value(k);
    return run;
}

/// For how many of a run's pixels test(k) holds.
inline int count_in_run(auto test) {
    int count = 0;
    for (int k = 0; k < run_length; ++k) count += test(k) ? 1 : 0;
    return count;
}

/// Both pass over the pixels after `count`.
inline Tints load_run(const Rgba* pixels, int count) {
    std::array<std::uint32_t, run_length> words{};
    count == run_length ? std::memcpy(words.data(), pixels, sizeof words)
                        : std::memcpy(words.data(), pixels, sizeof(Rgba) * count);
    Tints tints;
    for (int k = 0; k < run_length; ++k) {
        // Little-endian, as are all of realmgen's targets.
        const auto channel = [&](int shift) { return real(static_cast<int>(words[k] >> shift & 255)); };
        tints.set(k, {channel(0), channel(8), channel(16)});
    }
    return tints;
}

inline void store_run(const Tints& tints, Rgba* pixels, int count) {
    std::array<std::uint32_t, run_length> words;
    const auto byte = [](float value) {
        return static_cast<std::uint32_t>(static_cast<int>(std::min(value + 0.5F, 255.0F)));
    };
    for (int k = 0; k < run_length; ++k)
        words[k] = byte(tints.red[k]) | byte(tints.green[k]) << 8 | byte(tints.blue[k]) << 16 | 0xFF000000;
    void* const to = pixels;
    count == run_length ? std::memcpy(to, words.data(), sizeof words)
                        : std::memcpy(to, words.data(), sizeof(Rgba) * count);
}

/// Reads a layer of floats or of Tints at the pixels of one strip. Rows that are not asked for cost nothing.
template <class T>
class Sampler {
public:
    using Values = std::conditional_t<std::is_same_v<T, Tint>, Tints, Run>;

    /// `first` is the strip's first column in the section. `cells` and `section` must outlive it.
    Sampler(const Section& section, int first, const Layer<T>& cells, Spline across, Spline down)
        : cells_(cells), columns_(&section.column_taps(across)[first]), rows_(section.row_taps(down).data()) {}
    Sampler(const Section& section, int first, const Layer<T>& cells, Spline spline)
        : Sampler(section, first, cells, spline, spline) {}

    Values at(int y) {
        std::array<float, 4> weights{};
        for (int tap = 0; tap < 4; ++tap) {
            const int row = rows_[y].first + tap;
            if (held_[row & 3] != row) widen(row);
            weights[row & 3] = rows_[y].weights[tap];
        }
        const auto blend_rows = [&](auto plane_of) {
            Run run;
            for (int k = 0; k < run_length; ++k) {
                run[k] = plane_of(widened_[0])[k] * weights[0] + plane_of(widened_[1])[k] * weights[1] +
                         (plane_of(widened_[2])[k] * weights[2] + plane_of(widened_[3])[k] * weights[3]);
            }
            return run;
        };
        if constexpr (std::is_same_v<T, Tint>) {
            return {blend_rows(std::mem_fn(&Tints::red)), blend_rows(std::mem_fn(&Tints::green)),
                    blend_rows(std::mem_fn(&Tints::blue)), blend_rows(std::mem_fn(&Tints::extra))};
        } else {
            return blend_rows([](const Run& run) -> const Run& { return run; });
        }
    }

private:
    REALMGEN_WIDE_VECTORS void widen(int row) {
        held_[row & 3] = row;
        const T* values = cells_.row(row).data();
        std::array<T, run_length> wide;
        for (int k = 0; k < run_length; ++k) {
            const T* from = values + columns_[k].first;
            const std::array<float, 4>& weights = columns_[k].weights;
            wide[k] = from[0] * weights[0] + from[1] * weights[1] + (from[2] * weights[2] + from[3] * weights[3]);
        }
        if constexpr (std::is_same_v<T, Tint>) {
            for (int k = 0; k < run_length; ++k) widened_[row & 3].set(k, wide[k]);
        } else {
            widened_[row & 3] = wide;
        }
    }

    const Layer<T>& cells_;
    const Taps* columns_;
    const Taps* rows_;
    std::array<Values, 4> widened_;  ///< A ring of cell rows, each enlarged to the strip's width.
    std::array<int, 4> held_{-1, -1, -1, -1};
};

}  // namespace realmgen::atlas
