#include "edit/job.hpp"

#include "base/lists.hpp"

namespace realmgen::editing {

void Job::touch(Point at) {
    const int last = before_.size();
    if (before_.place_of(at) == last) before_.entry(last).value = state_at(world, at);
}

TileState Job::before(Point at) const {
    const TileState* kept = before_.find(at);
    return kept != nullptr ? *kept : state_at(world, at);
}

void Job::set_elevation(Point at, int height) {
    const auto clamped = static_cast<std::uint16_t>(std::clamp<int>(height, 0, UINT16_MAX));
    if (world.elevation[at] == clamped) return;
    touch(at);
    world.elevation[at] = clamped;
}

void Job::set_terrain(Point at, Terrain type) {
    if (world.typed_terrain()[at] == type) return;
    touch(at);
    world.typed_terrain()[at] = type;
    world.terrain[at] = world.base_of(type);
}

void Job::set_region(Point at, int region) {
    if (world.region[at] == region) return;
    touch(at);
    world.region[at] = static_cast<std::uint16_t>(region);
}

void Job::trade(Patch::Trade change) { trades_.emplace_back(std::move(change))(world); }

void Job::mark_place(Point at) {
    marked_.push_back(at);
    occupied_.reset();
}

bool Job::is_occupied(Point at) {
    if (!occupied_) {
        occupied_.emplace(world.settlements.size() + world.sites.size());
        for (const Settlement& settlement : world.settlements) {
            if (!is_ruin(settlement)) occupied_->add(settlement.at);
        }
        for (const Site& site : world.sites) occupied_->add(site.at);
    }
    return occupied_->contains(at);
}

void Job::concede(std::string_view rule, std::string reason, std::optional<Point> at) {
    append(&WorldData::concessions, Concession{std::string(rule), std::move(reason), at});
}

void Job::add_change(Change change) {
    // Several repairs near one village would have the same words.
    const auto is_same = [&](const Change& told) { return told.text == change.text; };
    if (none_of(changes_, is_same)) changes_.push_back(std::move(change));
}

std::pair<Patch, EditReport> Job::finish() {
    Patch patch{{}, std::move(trades_), {}, !marked_.empty()};
    for (const auto& entry : before_.entries()) {
        if (entry.value == state_at(world, entry.at)) continue;
        patch.tiles.push_back(entry);
        patch.area = widened(patch.area, entry.at);
    }
    patch.tiles.shrink_to_fit();
    for (const Point at : marked_) patch.area = widened(patch.area, at);

    EditReport report{{}, patch.area};
    for (const bool repairs : {false, true}) {
        for (const Change& change : changes_) {
            if (change.repair == repairs) report.changes.push_back(change);
        }
    }
    return {std::move(patch), std::move(report)};
}

std::string tiles_in_words(int count) { return counted(count, "tile"); }

std::string whereabouts(const WorldData& world, Point at) {
    const Settlement* nearest = &world.settlements.front();
    for (const Settlement& other : world.settlements) {
        if (distance_squared(other.at, at) < distance_squared(nearest->at, at)) nearest = &other;
    }
    return concat("near ", nearest->name);
}

}  // namespace realmgen::editing
