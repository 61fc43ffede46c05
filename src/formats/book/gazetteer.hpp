// What a book knows, and may tell: the facts of a world or a campaign, and the entry that each name leads to.
#pragma once

#include <map>

#include "base/name_index.hpp"
#include "render/shown.hpp"

namespace realmgen::book {

struct Entry {
    std::string name;
    std::string anchor;  ///< Empty if the book has nothing on it but a line in the index.
    std::string kind;
    std::optional<Point> at{};
    bool is_secret = false;  ///< A players' copy must not even name it.
    int number = 0;          ///< By which the index of a printed book refers to it.
};

struct War {
    Entry entry;
    std::vector<const Event*> events;  ///< The declaration first.
};

struct Gazetteer {
    /// `played` is null for a world. Its book has the rulers and markets that a campaign would begin with.
    Gazetteer(const Shown& shown, const Campaign* played, const PictureOptions& options);
    Gazetteer(const Gazetteer&) = delete;
    Gazetteer& operator=(const Gazetteer&) = delete;
    ~Gazetteer() = default;

    bool knows(Point tile) const { return known.size() == 0 || known[tile]; }
    /// The name of the first river that has one, on the tile or next to it. Empty if there is none.
    std::string_view river_by(Point tile) const;
    /// As HTML, with a link if it has an entry.
    static std::string link(const Entry& entry);
    /// A sentence as HTML, with a link on each name but that of `own`. Empty if it would tell a secret.
    std::string linked(std::string_view text, const Entry* own = nullptr) const;

    const WorldData& world;  ///< As the map has it, in which the living nations are numbered anew.
    const Layer<bool>& known;
    std::optional<Campaign> first_day;
    const Campaign* campaign;  ///< Null only for a world on which none can start.
    bool is_for_players;

    std::vector<Realm> realms;
    std::vector<NationId> living;  ///< From the map's nations to `realms`.
    std::vector<Holding> holdings;
    std::vector<Commander> people;
    std::vector<House> houses;
    History history;

    std::vector<Entry> nations;  ///< By `realms`.
    std::vector<Entry> places;
    std::vector<Entry> sites;
    std::vector<Entry> landmarks;
    std::vector<War> wars;
    /// Each nation's seats, each followed by its villages. The ruins come last.
    std::vector<SettlementId> order;

private:
    void list_places(const Shown& shown);
    void list_nations();
    void list_landmarks(const Shown& shown);
    void index_rivers();
    void list_wars();
    void number_entries();

    std::vector<Entry> secrets_;
    /// The first named river, by the index of the tile.
    std::map<int, int> river_on_;
    NameIndex<const Entry*> names_;
};

}  // namespace realmgen::book
