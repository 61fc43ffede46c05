// Splits work into jobs for the host's ParallelFor. The split never depends on how many threads there are.
#pragma once

#include <algorithm>
#include <utility>

#include "base/function_ref.hpp"
#include "base/grid.hpp"
#include "realmgen/parallel.hpp"

namespace realmgen {

/// Jobs may run at once, so each writes only what no other touches. A job must not use its Workers.
class Workers {
public:
    Workers() = default;
    explicit Workers(ParallelFor parallel_for) : parallel_for_(std::move(parallel_for)) {}

    /// Calls job(index) for each index below `count`.
    void run(int count, FunctionRef<void(int)> job) const;

    /// Calls visit(index) for each index below `count`, where one call is too little for a job.
    template <class Visit>
    void for_each_item(int count, const Visit& visit) const {
        constexpr int batch = 2048;
        run((count + batch - 1) / batch, [&](int job) {
            for (int index = job * batch; index < std::min((job + 1) * batch, count); ++index) visit(index);
        });
    }

    /// Rows from `top` up to `bottom`.
    struct Band {
        int index = 0;
        int top = 0;
        int bottom = 0;
    };

    /// Enough to keep many cores busy, but none so small that starting it costs more than it saves.
    static int band_count(Extent extent) {
        constexpr int least_tiles = 1 << 16;
        constexpr int most_bands = 32;
        return std::clamp(extent.area() / least_tiles, 1, std::min(most_bands, extent.height));
    }

    /// Calls job(band) for bands that together cover the rows of `extent`.
    void for_each_band(Extent extent, FunctionRef<void(Band)> job) const;

private:
    ParallelFor parallel_for_;
};

}  // namespace realmgen
