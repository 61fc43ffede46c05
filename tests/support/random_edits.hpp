// Edits drawn at random: mostly sensible, and aimed at what is easy to break. It needs only the core.
#pragma once

#include "base/random.hpp"
#include "base/text.hpp"
#include "world/fields.hpp"

namespace realmgen::test {

/// The same on every platform, so it draws once a statement.
class RandomEdits {
public:
    explicit RandomEdits(int seed) : random_(seed, "edits") {}

    /// A campaign may have more nations than its world.
    Edit next(const World& world, int nation_count = 0) {
        world_ = &data_of(world);
        nation_count_ = std::max(nation_count, count_of(world.nations()));
        constexpr std::array weighted{EditAction::paint, EditAction::paint, EditAction::paint, EditAction::raise,
                                      EditAction::found, EditAction::move,  EditAction::claim};
        Edit edit;
        edit.action = random_.chance(45) ? random_.pick(weighted)
                                         : static_cast<EditAction>(random_.below(count_of(value_names(edit.action))));
        fill(edit);
        return edit;
    }

private:
    /// Out of range if the table is empty.
    int id_in(const auto& table) { return random_.below(std::max(count_of(table), 1)); }

    Point near(Point at, int reach) {
        return world_->extent.clamp(at + random_.point_in({2 * reach + 1, 2 * reach + 1}) - Point{reach, reach});
    }

    Point tile_of_any(const auto& table) {
        const std::vector<Point>* path = table.empty() ? nullptr : &random_.pick(table).path;
        return path == nullptr || path->empty() ? random_.point_in(world_->extent) : random_.pick(*path);
    }

    /// Often by a settlement, a road, a river or the edit before.
    Point tile() {
        switch (random_.below(6)) {
            case 0: return last_ = near(random_.pick(world_->settlements).at, 3);
            case 1: return last_ = tile_of_any(world_->routes);
            case 2: return last_ = tile_of_any(world_->rivers);
            case 3: return last_ = near(last_, 5);
            default: return last_ = random_.point_in(world_->extent);
        }
    }

    std::vector<Point> tiles_after(Point at, int count) {
        std::vector<Point> tiles;
        for (; count > 0; --count) tiles.push_back(at = near(at, 14));
        return tiles;
    }

    void add_brush(Edit& edit, Point at) {
        edit.radius = random_.chance(5) ? random_.between(8, 24) : random_.below(7);
        if (random_.chance(60)) return static_cast<void>(edit.at = at);
        edit.path = tiles_after(at, random_.between(1, 4));
        edit.path.insert(edit.path.begin(), at);
    }

    void add_place(Edit& edit) {
        switch (random_.below(8)) {
            case 0: edit.nation = random_.below(nation_count_); break;
            case 1: edit.region = id_in(world_->regions); break;
            case 2: edit.river = id_in(world_->rivers); break;
            case 3: edit.feature = id_in(world_->features); break;
            case 4: edit.site = id_in(world_->sites); break;
            default: edit.settlement = id_in(world_->settlements);
        }
    }

    SettlementId settlement() {
        return random_.chance(50) ? random_.pick(world_->regions).seat : id_in(world_->settlements);
    }

    std::string name() {
        return random_.chance(15) ? random_.pick(world_->settlements).name : concat("Name ", random_.below(5000));
    }

    void fill_founding(Edit& edit) {
        if (random_.chance(35)) {
            edit.settlement = settlement();
        } else {
            edit.at = tile();
        }
        if (random_.chance(30)) edit.name = name();
        if (edit.action != EditAction::found) return;
        edit.kind = random_.pick(std::array{"village", "village", "castle", "castle", "shrine"});
        if (random_.chance(30)) edit.nation = random_.below(nation_count_);
    }

    void fill_move(Edit& edit) {
        if (!world_->sites.empty() && random_.chance(20)) {
            edit.site = id_in(world_->sites);
        } else {
            edit.settlement = settlement();
        }
        const Point from = edit.site ? world_->sites[*edit.site].at : world_->settlements[*edit.settlement].at;
        edit.at = random_.chance(70) ? near(from, 6) : tile();
    }

    void fill_way(Edit& edit) {
        edit.from =
            edit.action == EditAction::road && random_.chance(50) ? random_.pick(world_->settlements).at : tile();
        edit.via = tiles_after(*edit.from, random_.below(3));
        if (edit.action != EditAction::road) return;
        edit.to = random_.chance(50) ? random_.pick(world_->settlements).at : tile();
        if (random_.chance(50)) edit.kind = "trail";
    }

    void fill(Edit& edit) {
        switch (edit.action) {
            case EditAction::rename: edit.name = name(); return add_place(edit);
            case EditAction::set_properties:
                edit.properties.push_back({concat("key ", random_.below(3)), "a note"});
                if (random_.chance(20)) edit.properties.back().value.clear();
                return add_place(edit);
            case EditAction::move: return fill_move(edit);
            case EditAction::found:
            case EditAction::found_nation: return fill_founding(edit);
            case EditAction::hand_over: edit.nation = random_.below(nation_count_); [[fallthrough]];
            case EditAction::raze:
            case EditAction::move_capital: edit.settlement = settlement(); return;
            case EditAction::recolor:
                edit.nation = random_.below(nation_count_);
                edit.color = Color{static_cast<std::uint8_t>(random_.below(256)), 40, 90};
                return;
            case EditAction::claim: {
                const Point at = tile();
                edit.region = world_->region[near(at, 4)] % count_of(world_->regions);
                return add_brush(edit, at);
            }
            case EditAction::paint:
                edit.terrain = random_.chance(45) ? random_.pick(std::array{"lake", "sea", "mountain"})
                                                  : random_.pick(world_->terrain_types).name;
                return add_brush(edit, tile());
            case EditAction::raise:
                edit.by = random_.pick(std::array{-30000, -6000, -900, 700, 5000, 25000});
                [[fallthrough]];
            case EditAction::smooth: return add_brush(edit, tile());
            case EditAction::river:
            case EditAction::road: return fill_way(edit);
            case EditAction::remove_river: edit.at = tile_of_any(world_->rivers); return;
            case EditAction::add_terrain_type:
                edit.name = concat("type ", random_.below(20));
                edit.base = static_cast<Terrain>(random_.below(terrain_count));
                edit.passable = random_.chance(60);
                if (*edit.passable) edit.cost = random_.between(1, 60);
                return;
            case EditAction::cut_road: edit.at = tile_of_any(world_->routes); return;
        }
    }

    Random random_;
    const WorldData* world_ = nullptr;
    int nation_count_ = 0;
    Point last_;
};

}  // namespace realmgen::test
