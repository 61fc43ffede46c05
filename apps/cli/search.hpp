// The parts of realmgen search: what is asked, what is found, and the contact sheet.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/function_ref.hpp"
#include "commands.hpp"
#include "render/picture.hpp"

namespace realmgen::cli {

struct Filter {
    int metric = 0;
    bool (*holds)(double value, double limit) = nullptr;
    double limit = 0;
};

struct Query {
    Recipe recipe;
    std::uint64_t first_seed = 0;
    int seed_count = 0;
    std::vector<Filter> filters;
    std::optional<int> best;  ///< A metric.
    bool least_is_best = false;
    int top = 0;
    int threads = 1;

    /// The metrics that it ranks and filters by, each once, and then others of general interest, up to `least` in all.
    std::vector<int> shown_metrics(int least) const;
};

Result<Query> read_query(const Arguments& arguments);

struct Match {
    std::uint64_t seed = 0;
    std::uint64_t hash = 0;
    std::vector<double> values;  ///< By metric.
};

Result<World> generate_seed(const Query& query, std::uint64_t seed);

/// Calls work(index) once for each index below `count`, in any order, under a progress bar.
void share_out(int count, int threads, std::string_view label, FunctionRef<void(int)> work);

/// Refuses a sheet that could be too large. It needs no world, so it can run before the search.
Result<View> frame_thumbnail(const Query& query, const PictureOptions& picture);
Image draw_contact_sheet(const Query& query, std::span<const Match> matches, const PictureOptions& picture,
                         const View& thumbnail);

}  // namespace realmgen::cli
