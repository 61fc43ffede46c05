#include "edit/editor/carry_out.hpp"

#include "edit/actions/actions.hpp"
#include "edit/repairs/repairs.hpp"
#include "world/fields.hpp"
#include "world/limits.hpp"

namespace realmgen::editing {
namespace {

/// Each repair relies on those before it, and breaks none of them.
Status repair(Job& job, const Edit& edit) {
    repair_rivers(job, edit.action != EditAction::remove_river);
    repair_regions(job, edit.action == EditAction::claim ? edit.region : std::nullopt);
    repair_lieges(job);
    repair_roads(job);
    if (Status reachable = repair_access(job, edit.action != EditAction::cut_road); !reachable) return reachable;
    repair_routes(job);
    repair_records(job);
    return {};
}

void record(Job& job, const Edit& edit) {
    if (!job.world.gave_way(edited_concession)) {
        job.concede(edited_concession,
                    "The world was changed by edits, so its recipe's counts, spacing, shares, pins "
                    "and rules for a fair start no longer hold.");
    }
    job.trade([kept = std::optional(edit)](WorldData& data) mutable {
        std::vector<Edit>& edits = data.recipe.edits;
        if (kept) return edits.push_back(*std::exchange(kept, std::nullopt));
        kept = std::move(edits.back());
        edits.pop_back();
    });

    // Neither the steps of its making nor a campaign that it was saved with fits the world any more.
    if (!job.world.recording.empty())
        job.trade([kept = Recording()](WorldData& data) mutable { data.recording.swap(kept); });
    job.erase_where(&WorldData::foreign_chunks, [&](const ForeignChunk& chunk) {
        if (tag_of(chunk) == campaign_tag && job.realm_names.empty())
            job.tell_repair(
                "The world is parted from the campaign that it was saved with. To keep that, edit the campaign");
        return tag_of(chunk) == campaign_tag || tag_of(chunk) == given_orders_tag;
    });
}

}  // namespace

Result<EditReport> carry_out(World& world, const Settings& settings, const Edit& edit, RealmNames realm_names,
                             Patch* patch) {
    if (const Status formed = check_edit(data_of(world), edit); !formed) return formed.error();
    if (constexpr int most = most_items(ListOf<Edit>{}); count_of(data_of(world).recipe.edits) >= most)
        return impossible("a world can have at most ", most, " edits");

    WorldData& data = WorldAccess::sole_data(world);
    Job job(data, settings, realm_names);
    Status status = act(job, edit);
    if (status) status = repair(job, edit);
    if (status) record(job, edit);

    auto [replaced, report] = job.finish();
    if (!status) {
        replaced.undo(data);
        return status.error();
    }
    WorldAccess::refresh(world, replaced.moves_settlements);
    if (patch != nullptr) *patch = std::move(replaced);
    return std::move(report);
}

Result<World> replay_edits(WorldData fresh, const Settings& settings) {
    const std::vector<Edit> edits = std::exchange(fresh.recipe.edits, {});
    const std::string promised = lower_case(trim(fresh.recipe.edited_hash));
    World world = WorldAccess::seal(std::move(fresh));
    for (int index = 0; index < count_of(edits); ++index) {
        const Result<EditReport> report = carry_out(world, settings, edits[index]);
        if (report) continue;
        return Error{report.error().kind,
                     concat("the recipe's edit number ", index + 1, " cannot be made: ", report.error().message)};
    }

    if (edits.empty() || promised.empty() || promised == hash_to_text(world.hash())) return world;
    WorldAccess::sole_data(world).concessions.push_back(
        {std::string(missed_hash_concession),
         "The edits give another world than they did when the recipe was written. Either this release "
         "repairs differently, or the recipe has been changed. A .realm file keeps a world exactly."});
    return world;
}

}  // namespace realmgen::editing
