// From the options of realmgen search to a Query.
#include <algorithm>

#include "arguments.hpp"
#include "base/errors.hpp"
#include "metrics.hpp"
#include "search.hpp"

namespace realmgen::cli {
namespace {

constexpr int most_seeds = 10'000'000;
constexpr int usual_top = 12;
constexpr int most_top = 100'000;
/// Each thread holds a world, so by default huge maps get fewer threads.
constexpr int most_tiles_at_once = 8192 * 8192;

struct Comparison {
    std::string_view sign;
    bool (*holds)(double value, double limit);
};

/// A sign comes before any that it starts with.
constexpr auto comparisons = std::to_array<Comparison>({
    {">=", [](double value, double limit) { return value >= limit; }},
    {"<=", [](double value, double limit) { return value <= limit; }},
    {"!=", [](double value, double limit) { return value != limit; }},
    {"==", [](double value, double limit) { return value == limit; }},
    {"=", [](double value, double limit) { return value == limit; }},
    {">", [](double value, double limit) { return value > limit; }},
    {"<", [](double value, double limit) { return value < limit; }},
});

Status read_seeds(std::string_view text, Query& query) {
    const std::size_t dots = text.find("..");
    const auto first = parse_digits(trim(text.substr(0, dots)));
    const auto last = dots == std::string_view::npos ? first : parse_digits(trim(text.substr(dots + 2)));
    if (!first || !last) return bad_input("--seeds ", text, ": write two whole numbers as A..B, such as 1..100");
    if (*last < *first) return bad_input("--seeds ", text, ": put the lower seed first");
    if (*last - *first >= most_seeds) return bad_input("--seeds ", text, ": search at most ", most_seeds, " at a time");
    query.first_seed = *first;
    query.seed_count = static_cast<int>(*last - *first) + 1;
    return {};
}

std::optional<double> parse_limit(std::string_view text) {
    if (text.ends_with('%')) text.remove_suffix(1);
    return parse_decimal(text);
}

Result<Filter> read_filter(std::string_view text) {
    const std::size_t start = std::min(text.find_first_of("<>=!"), text.size());
    const std::string_view rest = text.substr(start);
    for (const Comparison& comparison : comparisons) {
        if (!rest.starts_with(comparison.sign)) continue;
        const Result<int> metric = find_metric(text.substr(0, start));
        if (!metric) return bad_input("--where ", text, ": ", metric.error().message);
        if (const auto limit = parse_limit(trim(rest.substr(comparison.sign.size())))) {
            return Filter{*metric, comparison.holds, *limit};
        }
    }
    return bad_input("--where ", text, ": write a metric, one of >= <= > < = != and a number, such as 'lakes>=3'. ",
                     "The quotes keep the shell from taking > and <");
}

Status read_best(std::string_view text, Query& query) {
    query.least_is_best = text.starts_with('-');
    const Result<int> metric = find_metric(text.substr(query.least_is_best ? 1 : 0));
    if (!metric) return bad_input("--best ", text, ": ", metric.error().message);
    query.best = *metric;
    return {};
}

}  // namespace

std::vector<int> Query::shown_metrics(int least) const {
    std::vector<int> shown;
    const auto add = [&](int metric) {
        if (std::find(shown.begin(), shown.end(), metric) == shown.end()) shown.push_back(metric);
    };
    if (best) add(*best);
    for (const Filter& filter : filters) add(filter.metric);
    for (const std::string_view name : {"balance", "lakes", "islands", "longest_river", "road_length"}) {
        if (count_of(shown) < least) add(*find_metric(name));
    }
    return shown;
}

Result<Query> read_query(const Arguments& arguments) {
    const SearchArguments& search = arguments.search;
    const Result<ChosenRecipe> chosen = choose_recipe(arguments.recipe, true);
    if (!chosen) return chosen.error();
    Query query;
    query.recipe = chosen->recipe;
    query.top = usual_top;
    const Result<int> threads = choose_threads(arguments);
    if (!threads) return threads.error();
    query.threads =
        arguments.threads ? *threads : std::min(*threads, most_tiles_at_once / map_size(query.recipe).area());
    Status status = read_seeds(search.seeds, query);
    if (status && search.best) status = read_best(trim(*search.best), query);
    if (status && search.top) status = read_count("--top", *search.top, most_top, query.top);
    if (!status) return status.error();
    query.top = std::min(query.top, query.seed_count);
    for (const std::string& text : search.filters) {
        const Result<Filter> filter = read_filter(text);
        if (!filter) return filter.error();
        query.filters.push_back(*filter);
    }
    return query;
}

}  // namespace realmgen::cli
