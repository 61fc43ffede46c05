// realmgen simulate
#include <unistd.h>

#include <iostream>

#include "arguments.hpp"
#include "base/errors.hpp"
#include "campaign/campaign_access.hpp"
#include "campaign_report.hpp"
#include "campaign_run.hpp"
#include "clashes.hpp"
#include "disk.hpp"
#include "formats/json/campaign_json.hpp"
#include "formats/toml/campaign_toml.hpp"
#include "inputs.hpp"
#include "output_notes.hpp"
#include "progress_bar.hpp"
#include "render/film/campaign_film.hpp"
#include "report.hpp"
#include "unicode/unicode.hpp"

namespace realmgen::cli {
namespace {

/// All that a run needs, known to be sound.
struct Plan {
    Campaign campaign;
    int first_day = 0;
    int last_day = 0;
    Outputs outputs;
    Agenda agenda;
    std::vector<std::string> notes;  ///< On the file of orders.
    std::string unknown_member;
};

/// Each is judged alone first, so that a mistake is told with its line.
Result<std::map<std::string, std::string>> choose_settings(const Arguments& arguments) {
    const std::optional<std::string>& path = arguments.campaign.config;
    Result<std::vector<WrittenEntry>> entries = path ? read_campaign_toml(*path, disk()) : std::vector<WrittenEntry>{};
    if (!entries) return entries.error();
    const Result<std::vector<WrittenEntry>> assigned = read_assignments(arguments.recipe.assignments);
    if (!assigned) return assigned.error();
    entries->insert(entries->end(), assigned->begin(), assigned->end());
    if (const Status own = refuse_keys_of(settings(), "generate", *entries); !own) return own.error();
    std::map<std::string, std::string> chosen;
    for (const WrittenEntry& entry : *entries) {
        if (const Status sound = war::check_setting(entry.key, entry.value); !sound) {
            return bad_input(entry.origin.starts_with("--set") ? "--set" : entry.origin, ": ", sound.error().message,
                             ". For the list, run: realmgen settings --campaign");
        }
        chosen[lower_case(composed(entry.key))] = composed(entry.value);
    }
    return chosen;
}

Result<Campaign> open_campaign(const Arguments& arguments, Save& save) {
    const char* flag = arguments.campaign.config              ? "--config"
                       : arguments.recipe.assignments.empty() ? nullptr
                                                              : "--set";
    if (save.campaign && flag != nullptr) {
        return bad_input(flag, ": the campaign in ", arguments.input, " has begun, and keeps its settings; drop ", flag,
                         ", or start again from the world");
    }
    if (save.campaign) return std::move(*save.campaign);
    const Result<std::map<std::string, std::string>> chosen = choose_settings(arguments);
    if (!chosen) return chosen.error();
    return Campaign::start(save.world, *chosen);
}

Result<int> choose_last_day(std::string_view written, int today) {
    const std::optional<std::uint64_t> days = parse_digits(trim(written));
    const int most = war::last_day - today;
    if (days && *days <= static_cast<std::uint64_t>(most)) return today + static_cast<int>(*days);
    return bad_input("--days ", written, ": give a whole number from 0 to ", most, "; a year is ", days_per_year);
}

Status check_files(const Arguments& arguments, const Outputs& outputs, const Save& save) {
    if (const std::optional<std::string>& events = arguments.campaign.events) {
        if (events->empty()) return bad_input("--events needs a file name");
        if (Status writable = check_writable(*events); !writable) return writable;
    }
    return check_clashes(arguments, use_of(outputs, nullptr, members_passed_over(save)));
}

Result<Plan> make_plan(const Arguments& arguments) {
    Result<Save> save = read_save(arguments.input);
    if (!save) return save.error();
    Result<Campaign> campaign = open_campaign(arguments, *save);
    if (!campaign) return campaign.error();
    const Result<int> last_day = choose_last_day(arguments.campaign.days, campaign->day());
    if (!last_day) return last_day.error();
    Result<Outputs> outputs = plan_outputs(arguments, data_of(campaign->world()).extent);
    if (!outputs) return outputs.error();
    if (const Status sound = check_files(arguments, *outputs, *save); !sound) return sound.error();
    const std::optional<std::string>& path = arguments.campaign.orders;
    const Source source = file_or_standard_input(path.value_or(""));
    Result<OrdersFile> file = path ? read_orders(source.name, campaign->troop_types(), source.host) : OrdersFile{};
    if (!file) return file.error();
    // Or else a long run would be lost. An order may yet add the terrain type that a key names.
    if (const Status known = path ? Status{} : outputs->check_tileset(campaign->world()); !known) return known.error();
    Agenda agenda(std::move(file->orders), *campaign);
    const int today = campaign->day();
    return Plan{std::move(*campaign), today, *last_day, std::move(*outputs), std::move(agenda), std::move(file->notes),
                save->unknown_member};
}

/// Those who follow a run. Each is there only if it was asked for.
struct Audience {
    Audience(const Arguments& arguments, const Plan& plan) {
        if (!arguments.json) chronicle.emplace(plan.campaign, arguments.campaign.all_events);
        if (plan.outputs.has(".gif")) time_lapse.emplace(plan.campaign);
        if (const auto& path = arguments.campaign.events) events.emplace(files.open(*path), plan.campaign);
    }

    void hear(const Event& event, int line) {
        if (chronicle) chronicle->tell(event, line != 0);
        if (time_lapse) time_lapse->hear(event);
        if (events) events->write(event, line);
        if (event.type == order_refused && refusals++ == 0) first_refusal = event.text;
    }

    std::optional<Chronicle> chronicle;
    std::optional<CampaignFilm> time_lapse;
    StagedFiles files;
    std::optional<EventWriter> events;
    int refusals = 0;
    std::string first_refusal;
};

void run_days(Plan& plan, Audience& audience) {
    Campaign& campaign = plan.campaign;
    CampaignRun run(campaign, plan.agenda, [&](const Event& event, int line) { audience.hear(event, line); });
    // A chronicle on the terminal shows the progress itself, and a bar would break its lines.
    std::optional<ProgressBar> bar;
    if (!audience.chronicle || isatty(STDOUT_FILENO) == 0) bar.emplace(plan.last_day - campaign.day());
    for (int day = campaign.day(); day <= plan.last_day && run.run_until(day); ++day) {
        if (audience.time_lapse) audience.time_lapse->watch(campaign);
        if (bar && day < plan.last_day) bar->start_step("days");
    }
    CampaignAccess::set_given_orders(campaign, plan.agenda.given());
}

Contents contents_of(const Plan& plan, const Audience& audience) {
    return {plan.campaign.world(), &plan.campaign, audience.time_lapse ? &*audience.time_lapse : nullptr};
}

void print_notes(const Arguments& arguments, const Plan& plan, const Audience& audience) {
    for (const std::string& note : plan.notes) print_note(note);
    if (const std::vector<int> skipped = plan.agenda.lines_skipped(); !skipped.empty()) {
        print_note(concat(counted(count_of(skipped), "order"), " skipped as past or given already (the first on line ",
                          skipped[0], "): this run began on day ", plan.first_day,
                          ", and days count from the campaign's start"));
    }
    if (audience.refusals > 0)
        print_note(concat(counted(audience.refusals, "order"), " refused. ", audience.first_refusal));
    const int today = plan.campaign.day();
    if (plan.campaign.pending_battle()) {
        print_note(concat("stopped on day ", today, ", with ", counted(plan.last_day - today, "day"),
                          R"( to go: a claimed battle is pending. To go on, add the order {"day": )", today,
                          R"(, "order": "resolve_battle"})",
                          plan.outputs.has(".realm") ? " and simulate the save" : ""));
    }
    if (const std::vector<int> lines_left = plan.agenda.lines_left(); !lines_left.empty()) {
        print_note(concat(counted(count_of(lines_left), "order"), " not given (the first on line ", lines_left[0],
                          "): the run ended first. A save keeps no orders, so give the next run this file too"));
    }
    if (arguments.campaign.events) print_written({*arguments.campaign.events});
    print_closing_notes(arguments.output, plan.outputs, contents_of(plan, audience), plan.unknown_member);
    if (arguments.json && arguments.campaign.all_events)
        print_note("--all-events has no effect, since --json prints no chronicle; use --events FILE");
}

}  // namespace

Status run_simulate(const Arguments& arguments) {
    Result<Plan> plan = make_plan(arguments);
    if (!plan) return plan.error();
    Audience audience(arguments, *plan);
    run_days(*plan, audience);
    Status written = plan->outputs.write_under_bar(contents_of(*plan, audience), std::move(audience.files));
    if (!written) return written;
    if (audience.chronicle) {
        audience.chronicle->close();
    } else {
        JsonWriter json(std::cout);
        write_json(json, plan->campaign);
    }
    print_notes(arguments, *plan, audience);
    return {};
}

}  // namespace realmgen::cli
