#include "base/workers.hpp"

namespace realmgen {

void Workers::run(int count, FunctionRef<void(int)> job) const {
    if (parallel_for_ && count > 1) return parallel_for_(count, job);
    for (int index = 0; index < count; ++index) job(index);
}

void Workers::for_each_band(Extent extent, FunctionRef<void(Band)> job) const {
    const int count = band_count(extent);
    // Neighbouring bands share huge pages, and threads that fault on one together each clear a copy. So bands
    // are dealt out by a stride, which is prime and above any count.
    const int stride = parallel_for_ ? 37 : 1;
    run(count, [&](int turn) {
        const int index = turn * stride % count;
        job(Band{index, extent.height * index / count, extent.height * (index + 1) / count});
    });
}

}  // namespace realmgen
