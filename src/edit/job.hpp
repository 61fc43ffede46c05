// One edit in progress. Every change goes through here, so that it can be taken back, and so that the repairs know
// where to look.
#pragma once

#include "base/errors.hpp"
#include "base/random.hpp"
#include "edit/patch.hpp"
#include "realmgen/editor.hpp"
#include "recipe/settings.hpp"

namespace realmgen::editing {

template <class Row>
using Table = std::vector<Row> WorldData::*;

/// The names of a campaign's nations, which no place may be given. Empty outside a campaign. An edit knows nothing else
/// of the campaign, so the world's recipe still gives that world.
using RealmNames = std::span<const std::string>;

class Job {
public:
    Job(WorldData& edited, const Settings& resolved, RealmNames realms)
        : world(edited), settings(resolved), realm_names(realms) {}

    WorldData& world;
    const Settings& settings;
    const RealmNames realm_names;

    // Tiles.

    /// Call it before writing to any layer there.
    void touch(Point at);
    bool is_touched(Point at) const { return before_.contains(at); }
    /// As it was when the edit began.
    TileState before(Point at) const;

    /// The touched tiles for which matches(at, before) holds.
    template <class Matches>
    std::vector<Point> touched_where(Matches matches) const {
        std::vector<Point> found;
        for (const auto& [at, state] : before_.entries()) {
            if (matches(at, state)) found.push_back(at);
        }
        return found;
    }

    void set_elevation(Point at, int height);
    void set_terrain(Point at, Terrain type);
    void set_region(Point at, int region);

    // Tables.

    /// Makes the change at once.
    void trade(Patch::Trade change);

    /// For changing. Valid until the table grows.
    template <class Row>
    Row& row(Table<Row> table, int id) {
        trade([=, kept = (world.*table)[id]](WorldData& data) mutable { std::swap((data.*table)[id], kept); });
        return (world.*table)[id];
    }

    /// Gives the row's id.
    template <class Row>
    int append(Table<Row> table, Row added) {
        const int id = count_of(world.*table);
        toggle<Row>(table, id, std::move(added));
        return id;
    }

    /// Only for tables whose rows have no ids.
    template <class Row, class Matches>
    void erase_where(Table<Row> table, Matches matches) {
        for (int index = count_of(world.*table) - 1; index >= 0; --index) {
            if (matches((world.*table)[index])) toggle<Row>(table, index, std::nullopt);
        }
    }

    // Places.

    /// Call it once a settlement or a site has come to a tile, left it, or changed its kind.
    void mark_place(Point at);
    const std::vector<Point>& marked_places() const { return marked_; }
    /// By a site, or by a settlement that is no ruin.
    bool is_occupied(Point at);

    // The report.

    template <class... Parts>
    void tell(const Parts&... parts) {
        add_change({concat(parts..., "."), false});
    }

    template <class... Parts>
    void tell_repair(const Parts&... parts) {
        add_change({concat(parts..., "."), true});
    }

    void concede(std::string_view rule, std::string reason, std::optional<Point> at = {});

    /// It depends on the recipe's seed and the label alone, so an edit gives the same result whenever it is made.
    Random random(std::string_view label) const { return {settings.seed_of(Seed::land), label}; }

    /// Hands over what was changed, and ends the job.
    std::pair<Patch, EditReport> finish();

private:
    /// Puts `absent` into the table, or with none takes the row out.
    template <class Row>
    void toggle(Table<Row> table, int index, std::optional<Row> absent) {
        trade([table, index, kept = std::move(absent)](WorldData& data) mutable {
            const auto place = (data.*table).begin() + index;
            if (kept) {
                (data.*table).insert(place, *std::exchange(kept, std::nullopt));
            } else {
                kept = std::move(*place);
                (data.*table).erase(place);
            }
        });
    }

    void add_change(Change change);

    TileMap<TileState> before_{256};
    std::vector<Patch::Trade> trades_;
    std::vector<Point> marked_;
    std::optional<TileSet> occupied_;
    std::vector<Change> changes_;
};

/// "1 tile", "12 tiles".
std::string tiles_in_words(int count);

/// "near Orrin".
std::string whereabouts(const WorldData& world, Point at);

}  // namespace realmgen::editing
