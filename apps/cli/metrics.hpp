// The figures by which a search compares worlds. docs/search.md lists them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/status.hpp"

namespace realmgen {
struct WorldData;
}

namespace realmgen::cli {

struct WorldFacts;

struct Metric {
    std::string_view name;
    std::string_view help;
    double (*measure)(const WorldFacts&) = nullptr;
    int decimals = 0;
};

std::span<const Metric> metrics();

/// Its place in metrics().
Result<int> find_metric(std::string_view name);

/// One for each of metrics(), rounded as it is printed, so that a filter agrees with what the user sees.
std::vector<double> measure_world(const WorldData& world);

std::string metric_text(int metric, double value);

}  // namespace realmgen::cli
