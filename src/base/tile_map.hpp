// Values for a few of a map's tiles, where a whole layer would take too long to clear.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/grid.hpp"

namespace realmgen {

/// A number for each of a few tiles: a hash table without an allocation for each entry.
class TileNumbers {
public:
    static constexpr int none = -1;

    explicit TileNumbers(std::size_t expected) : slots_(std::bit_ceil(4 * expected)) {}

    /// `none` at first. Valid until the next call.
    int& operator[](int tile) {
        if (4 * used_ > slots_.size()) {
            for (const Slot& old : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
                if (old.tile != none) slots_[slot_of(old.tile)] = old;
            }
        }
        Slot& slot = slots_[slot_of(tile)];
        used_ += std::exchange(slot.tile, tile) == none ? 1 : 0;
        return slot.number;
    }

    int find(int tile) const { return slots_[slot_of(tile)].number; }

private:
    struct Slot {
        int tile = none;
        int number = none;
    };

    std::size_t slot_of(int tile) const {
        constexpr std::uint32_t golden_ratio = 0x9E3779B9;
        auto index = static_cast<std::size_t>(
            std::uint64_t{static_cast<std::uint32_t>(tile) * golden_ratio} * slots_.size() >> 32);
        while (slots_[index].tile != tile && slots_[index].tile != none) index = (index + 1) & (slots_.size() - 1);
        return index;
    }

    std::vector<Slot> slots_;
    std::size_t used_ = 0;
};

/// It lists its entries in the order in which they were added, which is the same on every platform.
template <class Value>
class TileMap {
public:
    struct Entry {
        Point at;
        Value value;
    };

    explicit TileMap(std::size_t expected = 64) : places_(expected + 1) {}

    /// The entry's place in the list. If there is none, one is added with a fresh value.
    int place_of(Point at) {
        int& place = places_[key_of(at)];
        if (place == TileNumbers::none) {
            place = size();
            entries_.push_back({at, Value{}});
        }
        return place;
    }

    /// Valid until an entry is added.
    Value& operator[](Point at) { return entry(place_of(at)).value; }

    /// False, with nothing changed, if the tile has an entry already.
    bool add(Point at, Value value = {}) {
        const int last = size();
        if (place_of(at) != last) return false;
        entries_.back().value = std::move(value);
        return true;
    }

    /// Null if there is none.
    const Value* find(Point at) const {
        const int place = places_.find(key_of(at));
        return place == TileNumbers::none ? nullptr : &entries_[place].value;
    }

    bool contains(Point at) const { return find(at) != nullptr; }
    int size() const { return count_of(entries_); }
    Entry& entry(int place) { return entries_[place]; }
    const std::vector<Entry>& entries() const { return entries_; }

private:
    static int key_of(Point at) { return at.y * 16411 + at.x; }

    TileNumbers places_;
    std::vector<Entry> entries_;
};

struct NoValue {};
using TileSet = TileMap<NoValue>;

/// A set with a bit for each tile of the map, which is quicker than a TileSet once it holds many.
class TileBits {
public:
    explicit TileBits(Extent map) : map_(map), bits_(map.area()) {}

    bool contains(Point at) const { return bits_[map_.index(at)]; }
    /// False if it was there already.
    bool add(Point at) {
        if (contains(at)) return false;
        bits_[map_.index(at)] = true;
        return true;
    }

private:
    Extent map_;
    std::vector<bool> bits_;
};

/// `tiles`, and then those that they lead to by steps for which can_step(from, to, side) holds, nearest first. It stops
/// once it has `most`.
template <class CanStep>
std::vector<Point> spread_over(Extent map, std::vector<Point> tiles, CanStep can_step, int most = INT32_MAX) {
    TileSet seen;
    for (const Point at : tiles) seen.add(at);
    for (int next = 0; next < count_of(tiles) && count_of(tiles) < most; ++next) {
        const Point from = tiles[next];
        for_each_side(map, from, [&](Point to, int side) {
            if (can_step(from, to, side) && seen.add(to)) tiles.push_back(to);
        });
    }
    return tiles;
}

}  // namespace realmgen
