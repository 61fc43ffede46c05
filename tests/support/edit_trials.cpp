#include "support/edit_trials.hpp"

#include "campaign/campaign_access.hpp"
#include "campaign/check/invariants.hpp"
#include "support/random_edits.hpp"

namespace realmgen::test {
namespace {

std::string spell_edit(const Edit& edit) {
    std::string text(name_of(edit.action));
    for (const std::optional<int> id : {edit.settlement, edit.nation, edit.region, edit.river, edit.feature, edit.site})
        text += id ? concat(" ", *id) : " -";
    text += concat(" ", edit.name, edit.kind, edit.terrain, " radius ", edit.radius, " by ", edit.by);
    for (const std::optional<Point> at : {edit.at, edit.from, edit.to}) text += at ? concat(" ", *at) : "";
    for (const Point at : edit.path.empty() ? edit.via : edit.path) text += concat(" ", at);
    return text;
}

/// Each old row is still there, and keeps its name unless it is the `chosen` one.
template <class Row>
bool keeps_names(const std::vector<Row>& before, const std::vector<Row>& after, std::optional<int> chosen,
                 const Edit& edit) {
    for (int id = 0; id < count_of(before); ++id) {
        if (id >= count_of(after) || (before[id].name != after[id].name && (chosen != id || edit.name.empty())))
            return false;
    }
    return true;
}

template <class Row>
bool keeps_places(const std::vector<Row>& before, const std::vector<Row>& after, std::optional<int> chosen,
                  const Edit& edit) {
    for (int id = 0; id < count_of(before); ++id) {
        if (before[id].at != after[id].at && (chosen != id || edit.action != EditAction::move)) return false;
    }
    return true;
}

void mark_around(Layer<bool>& marks, Point middle, int reach) {
    for_each_within(marks.extent(), middle, reach, [&](Point at, int /*distance*/) { marks[at] = true; });
}

/// Within twice the radius and four tiles of a stroke that shapes the land.
Layer<bool> reach_of(Extent map, const Edit& edit) {
    Layer<bool> near(map);
    if (edit.action < EditAction::paint || edit.action > EditAction::smooth) return near;
    const std::vector<Point> points = edit.at ? std::vector{*edit.at} : edit.path;
    Point from = points.front();
    for (const Point to : points) {
        const int steps = std::max(chessboard_distance(from, to), 1);
        for (int step = 0; step <= steps; ++step)
            mark_around(near, from + Point{(to.x - from.x) * step / steps, (to.y - from.y) * step / steps},
                        2 * edit.radius + 4);
        from = to;
    }
    return near;
}

std::string breach_among_tiles(const WorldData& before, const WorldData& after, const Edit& edit, Area reported) {
    const Layer<bool> near = reach_of(before.extent, edit);
    std::string breach;
    for_each_point(before.extent, [&](Point at) {
        const bool changed_ground =
            before.typed_terrain()[at] != after.typed_terrain()[at] || before.moisture[at] != after.moisture[at];
        if (changed_ground && !near[at]) breach = concat("the terrain changed at ", at);

        bool may_shift = near[at] || after.terrain[at] == Terrain::lake;
        if (before.elevation[at] != after.elevation[at]) {
            for_each_within(before.extent, at, 3, [&](Point bed, int /*distance*/) {
                may_shift = may_shift || (before.river[bed] | after.river[bed]) != 0;
            });
            if (!may_shift) breach = concat("the height changed at ", at);
        }
        const bool changed = changed_ground || before.elevation[at] != after.elevation[at] ||
                             before.region[at] != after.region[at] || before.road[at] != after.road[at] ||
                             before.river[at] != after.river[at];
        if (changed && !lies_in(at, reported)) breach = concat("the report's area leaves out ", at);
    });
    return breach;
}

std::string first_fault(const World& world) {
    const std::vector<Fault> faults = check_world(world);
    return faults.empty() ? "" : faults.front().rule + ": " + faults.front().message;
}

std::string judge_edit(const World& before, const World& after, const Edit& edit, const Result<EditReport>& report,
                       EditTally& tally) {
    if (!report) {
        ++tally.refused;
        const bool is_same =
            before.hash() == after.hash() && before.recipe().edits.size() == after.recipe().edits.size();
        return is_same && !report.error().message.empty() ? "" : "a refusal changed the world, or gave no reason";
    }
    ++tally.made[name_of(edit.action)];
    if (report->changes.empty() || report->changes.front().repair)
        return "the report does not begin with what was asked";
    const std::string fault = first_fault(after);
    return fault.empty() ? breach_of_locality(before, after, edit, report->area) : fault;
}

/// Its save and its recipe both give it back.
std::string judge_keeping(const World& world) {
    const Result<World> loaded = load_world(save(world));
    if (!loaded) return "its save is refused: " + loaded.error().message;
    if (loaded->hash() != world.hash() || loaded->recipe().edits != world.recipe().edits)
        return "its save holds another world";
    const Result<World> again = generate(world.recipe());
    if (!again) return "its recipe is refused: " + again.error().message;
    return again->hash() == world.hash() ? "" : "its recipe gives another world";
}

std::string judge_campaign(const Campaign& campaign) {
    const Status sound = war::check_invariants(CampaignAccess::theatre(campaign), CampaignAccess::state(campaign));
    if (!sound) return sound.error().message;
    for (const Army& army : campaign.armies()) {
        if (!campaign.world().tile(army.at).value_or(Tile{}).walkable)
            return concat("an army is stranded at ", army.at);
    }
    return "";
}

}  // namespace

std::string breach_of_locality(const World& before, const World& after, const Edit& edit, Area reported) {
    const WorldData& old = data_of(before);
    const WorldData& now = data_of(after);
    const bool named = keeps_names(old.settlements, now.settlements, edit.settlement, edit) &&
                       keeps_names(old.nations, now.nations, edit.nation, edit) &&
                       keeps_names(old.regions, now.regions, edit.region, edit) &&
                       keeps_names(old.rivers, now.rivers, edit.river, edit) &&
                       keeps_names(old.features, now.features, edit.feature, edit) &&
                       keeps_names(old.sites, now.sites, edit.site, edit);
    if (!named) return "another place was renamed, or an id shifted";
    if (!keeps_places(old.settlements, now.settlements, edit.settlement, edit) ||
        !keeps_places(old.sites, now.sites, edit.site, edit))
        return "another place moved";
    return breach_among_tiles(old, now, edit, reported);
}

std::string try_random_edits(const World& world, int seed, int count, EditTally& tally) {
    RandomEdits edits(seed);
    Editor editor(world);
    for (int number = 0; number < count; ++number) {
        const World before = editor.world();
        const Edit edit = edits.next(before);
        const Result<EditReport> report = editor.apply(edit);
        const std::string problem = judge_edit(before, editor.world(), edit, report, tally);
        if (!problem.empty()) return concat("edit ", number, ", ", spell_edit(edit), ": ", problem);
    }

    const std::vector<std::uint8_t> last = save(editor.world());
    while (editor.undo()) {
    }
    if (save(editor.world()) != save(world)) return "undoing all gives another world";
    while (editor.redo()) {
    }
    return save(editor.world()) == last ? judge_keeping(editor.world()) : "redoing all gives another world";
}

std::string try_random_edits(Campaign campaign, int seed, int count, EditTally& tally) {
    RandomEdits edits(seed);
    Campaign twin = campaign;
    for (int number = 0; number < count; ++number) {
        // The twin goes on from a save now and then, and must keep in step.
        if (number % 25 == 0) {
            const Result<Campaign> loaded = load_campaign(save(campaign));
            if (!loaded) return concat("before edit ", number, " its save is refused: ", loaded.error().message);
            twin = *loaded;
        }
        const World before = campaign.world();
        const std::uint64_t hash = campaign.hash();
        const Edit edit = edits.next(before, count_of(campaign.realms()));
        const Result<EditReport> report = campaign.edit(edit);
        std::string problem = judge_edit(before, campaign.world(), edit, report, tally);
        if (!report && campaign.hash() != hash) problem = "a refusal changed the campaign";
        if (problem.empty()) problem = judge_campaign(campaign);

        const bool follows = static_cast<bool>(twin.edit(edit)) == static_cast<bool>(report);
        for (Campaign* each : {&campaign, &twin}) each->step(problem.empty() ? 7 + number % 5 * 60 : 0);
        if (problem.empty()) problem = judge_campaign(campaign);
        if (problem.empty() && (!follows || twin.hash() != campaign.hash())) problem = "its save goes another way";
        if (!problem.empty()) return concat("edit ", number, ", ", spell_edit(edit), ": ", problem);
    }
    return judge_keeping(campaign.world());
}

}  // namespace realmgen::test
