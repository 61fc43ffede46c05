// realmgen edit
#include <iostream>

#include "arguments.hpp"
#include "base/errors.hpp"
#include "base/hash.hpp"
#include "clashes.hpp"
#include "disk.hpp"
#include "formats/json/edits_jsonl.hpp"
#include "inputs.hpp"
#include "output_notes.hpp"
#include "progress_bar.hpp"
#include "report.hpp"
#include "world/fields.hpp"

namespace realmgen::cli {
namespace {

struct LineChange {
    int line = 0;
    Change change;
};

/// Stops at the first edit that is refused. `target` is an Editor or a Campaign.
Result<std::vector<LineChange>> apply_file(const std::vector<WrittenEdit>& edits, const std::string& path,
                                           auto& target) {
    std::vector<LineChange> changes;
    ProgressBar bar(count_of(edits));
    for (const WrittenEdit& written : edits) {
        bar.start_step("edits");
        Result<EditReport> report = apply_written(written, target);
        if (!report) {
            return Error{report.error().kind, concat(path, ", line ", written.line, " (", name_of(written.edit.action),
                                                     "): ", report.error().message)};
        }
        for (Change& change : report->changes) changes.push_back({written.line, std::move(change)});
    }
    return changes;
}

void print_changes(const std::vector<LineChange>& changes, std::uint64_t hash) {
    for (const auto& [line, change] : changes)
        print_line(concat("line ", line, change.repair ? ", repair: " : ": ", change.text));
    print_line("hash " + hash_to_text(hash));
}

void print_changes_json(const std::vector<LineChange>& changes, std::uint64_t hash) {
    JsonWriter json(std::cout);
    json.object(Layout::item_a_line, [&] {
        json.key("hash").value(hash_to_text(hash));
        json.key("changes").array(Layout::item_a_line, [&] {
            for (const LineChange& each : changes) {
                json.object(Layout::one_line, [&] {
                    json.key("line").value(each.line);
                    json.key("text").value(each.change.text);
                    json.key("repair").value(each.change.repair);
                });
            }
        });
    });
}

}  // namespace

Status run_edit(const Arguments& arguments) {
    Result<Save> save = read_save(arguments.input);
    if (!save) return save.error();
    const Result<Outputs> outputs = plan_outputs(arguments, {save->world.width(), save->world.height()});
    if (!outputs) return outputs.error();
    const FileUse use = use_of(*outputs, nullptr, members_passed_over(*save));
    if (Status apart = check_clashes(arguments, use); !apart) return apart;
    const Source source = file_or_standard_input(arguments.edits);
    const Result<std::vector<WrittenEdit>> edits = read_edits(source.name, source.host);
    if (!edits) return edits.error();

    std::optional<Campaign>& campaign = save->campaign;
    Editor editor(std::move(save->world));
    const Result<std::vector<LineChange>> changes =
        campaign ? apply_file(*edits, source.name, *campaign) : apply_file(*edits, source.name, editor);
    if (!changes) return changes.error();

    const Contents contents{campaign ? campaign->world() : editor.world(), campaign ? &*campaign : nullptr};
    if (Status written = outputs->write_under_bar(contents); !written) return written;
    (arguments.json ? print_changes_json : print_changes)(*changes,
                                                          campaign ? campaign->hash() : contents.world.hash());
    if (edits->empty()) print_note(concat(source.name, " has no edits, so nothing was changed"));
    if (arguments.output.paths.empty()) print_note("no file written; add -o edited.realm or -o edited.png");
    print_closing_notes(arguments.output, *outputs, contents, save->unknown_member);
    return {};
}

}  // namespace realmgen::cli
