// realmgen search
#include "search.hpp"

#include <algorithm>
#include <iostream>
#include <mutex>

#include "arguments.hpp"
#include "base/errors.hpp"
#include "base/hash.hpp"
#include "base/lists.hpp"
#include "clashes.hpp"
#include "formats/images/png.hpp"
#include "metrics.hpp"
#include "output_notes.hpp"
#include "progress_bar.hpp"
#include "realmgen/generate.hpp"
#include "recipe_notes.hpp"
#include "render/jobs.hpp"
#include "report.hpp"
#include "staged_files.hpp"

namespace realmgen::cli {
namespace {

constexpr int least_columns = 5;

/// Nothing here depends on the order in which the seeds finish.
struct Findings {
    std::vector<Match> top;  ///< The best first.
    int matched = 0;
    int refused = 0;
    std::uint64_t first_refused = UINT64_MAX;
    Error first_refusal;
    std::vector<double> least;  ///< By metric, over all worlds.
    std::vector<double> most;
};

bool ranks_before(const Query& query, const Match& one, const Match& other) {
    if (!query.best || one.values[*query.best] == other.values[*query.best]) return one.seed < other.seed;
    return (one.values[*query.best] < other.values[*query.best]) == query.least_is_best;
}

void add_world(Findings& found, const Query& query, Match match) {
    if (found.least.empty()) found.least = found.most = match.values;
    for (int metric = 0; metric < count_of(match.values); ++metric) {
        found.least[metric] = std::min(found.least[metric], match.values[metric]);
        found.most[metric] = std::max(found.most[metric], match.values[metric]);
    }
    const auto passes = [&](const Filter& filter) { return filter.holds(match.values[filter.metric], filter.limit); };
    if (!all_of(query.filters, passes)) return;
    ++found.matched;
    const auto is_better = [&](const Match& other) { return ranks_before(query, other, match); };
    const auto place = std::partition_point(found.top.begin(), found.top.end(), is_better);
    found.top.insert(place, std::move(match));
    if (count_of(found.top) > query.top) found.top.pop_back();
}

void add_refusal(Findings& found, std::uint64_t seed, const Error& error) {
    ++found.refused;
    if (seed > found.first_refused) return;
    found.first_refused = seed;
    found.first_refusal = {error.kind, concat("seed ", seed, ": ", error.message)};
}

Result<Match> try_seed(const Query& query, std::uint64_t seed) {
    const Result<World> world = generate_seed(query, seed);
    if (!world) return world.error();
    return Match{seed, world->hash(), measure_world(data_of(*world))};
}

Findings search(const Query& query) {
    Findings found;
    std::mutex mutex;
    share_out(query.seed_count, query.threads, "seeds", [&](int index) {
        const std::uint64_t seed = query.first_seed + index;
        Result<Match> match = try_seed(query, seed);
        const std::lock_guard lock(mutex);
        if (!match) return add_refusal(found, seed, match.error());
        add_world(found, query, *std::move(match));
    });
    return found;
}

void print_findings(const Query& query, const Findings& found) {
    const std::vector<int> shown = query.shown_metrics(least_columns);
    Table rows{{"seed"}};
    for (const int metric : shown) rows[0].emplace_back(metrics()[metric].name);
    for (const Match& match : found.top) {
        rows.push_back({concat(match.seed)});
        for (const int metric : shown) rows.back().push_back(metric_text(metric, match.values[metric]));
    }
    if (!found.top.empty()) print_table(rows, std::string(rows[0].size(), '>'));
    std::cout << found.matched << " of " << counted(query.seed_count, "seed") << " matched";
    if (found.matched > query.top) std::cout << "; --top shows " << query.top;
    std::cout << "\n";
}

void write_match(JsonWriter& json, const Match& match) {
    json.object(Layout::one_line, [&] {
        json.key("seed").value(concat(match.seed));
        json.key("hash").value(hash_to_text(match.hash));
        json.key("metrics").object(Layout::one_line, [&] {
            for (int metric = 0; metric < count_of(metrics()); ++metric) {
                json.key(metrics()[metric].name).literal(metric_text(metric, match.values[metric]));
            }
        });
    });
}

void print_findings_json(const Query& query, const Findings& found) {
    JsonWriter json(std::cout);
    json.object(Layout::item_a_line, [&] {
        json.key("edition").value(query.recipe.edition);
        json.key("searched").value(query.seed_count);
        json.key("matched").value(found.matched);
        json.key("refused").value(found.refused);
        json.key("results").array(Layout::item_a_line, [&] {
            for (const Match& match : found.top) write_match(json, match);
        });
    });
}

void print_notes(const Query& query, const Findings& found) {
    if (found.refused > 0) {
        print_note(concat(counted(found.refused, "seed"), " gave no world, first ", found.first_refusal.message));
    }
    print_unused_settings(query.recipe);
    if (!query.recipe.edits.empty()) print_moved_edits(query.recipe);
    if (query.recipe.heightmap) {
        const Result<World> world = generate_seed(query, found.top.empty() ? query.first_seed : found.top[0].seed);
        if (world) print_sea_level(query.recipe, *world);
    }
    if (found.matched > 0) return;
    for (const int metric : query.shown_metrics(0)) {
        std::cerr << metrics()[metric].name << " ran from " << metric_text(metric, found.least[metric]) << " to "
                  << metric_text(metric, found.most[metric]) << "\n";
    }
}

Status check_sheet_path(const std::string& path) {
    if (lower_case(path).ends_with(".png")) return check_writable(path);
    return bad_input(path, ": search writes only a contact sheet; use .png, or --json for the figures");
}

}  // namespace

Result<World> generate_seed(const Query& query, std::uint64_t seed) {
    Recipe recipe = query.recipe;
    recipe.seed = concat(seed);
    return generate(recipe);
}

void share_out(int count, int threads, std::string_view label, FunctionRef<void(int)> work) {
    ProgressBar bar(count);
    workers_on(std::min(threads, count)).run(count, [&](int index) {
        bar.start_step(label);
        work(index);
    });
}

Status run_search(const Arguments& arguments) {
    const Result<Query> query = read_query(arguments);
    if (!query) return query.error();
    PictureSources sources;
    const Result<PictureOptions> picture = choose_picture(arguments.output.picture, &sources.style_files);
    if (!picture) return picture.error();
    if (picture->look == Look::hexcrawl)
        return bad_input("a contact sheet is too small for hexes; use --look atlas, ink or tiles");
    const std::vector<std::string>& paths = arguments.output.paths;
    for (const std::string& path : paths) {
        if (Status usable = check_sheet_path(path); !usable) return usable;
    }
    if (Status apart = check_clashes(arguments, {&query->recipe, sources}); !apart) return apart;
    const Result<View> thumbnail = frame_thumbnail(*query, *picture);
    if (!paths.empty() && !thumbnail) return thumbnail.error();

    const Findings found = search(*query);
    if (found.refused == query->seed_count) {
        return Error{found.first_refusal.kind, concat("no seed gave a world; ", found.first_refusal.message)};
    }
    print_notes(*query, found);
    // The figures come first, so that a sheet that fails does not lose a long search.
    (arguments.json ? print_findings_json : print_findings)(*query, found);
    if (paths.empty()) return print_idle_picture_options(arguments.output.picture), Status{};
    if (found.top.empty()) return impossible(paths[0], " was not written, since no seed matched");
    const Image sheet = draw_contact_sheet(*query, found.top, *picture, *thumbnail);
    StagedFiles staged;
    for (const std::string& path : paths) {
        Status added = staged.add(path, [&](std::ostream& out) {
            write_png(out, sheet, workers_on(query->threads));
            return Status{};
        });
        if (!added) return added;
    }
    Status written = staged.commit();
    if (written) print_written(paths);
    return written;
}

}  // namespace realmgen::cli
