// Meets a count of settlements exactly, under a spacing, or says why it cannot.
#pragma once

#include <functional>
#include <limits>
#include <vector>

#include "base/status.hpp"
#include "generate/draft.hpp"

namespace realmgen {

struct Quota {
    SettlementKind kind;
    int count;
    int roomy_spacing;  ///< Where an automatic spacing starts.
};

using Zone = std::function<bool(Point)>;

inline constexpr int no_group = -1;
inline constexpr int any_score = std::numeric_limits<int>::min();

struct Candidate {
    Point at;
    int score = 0;
    int group = no_group;
};

/// Where a kind of settlement would like to stand. With no preferences, any passable tile is as good as another.
struct Preferences {
    std::vector<Candidate> candidates;  ///< Best first.
    std::vector<int> promised;          ///< By group: how many of its candidates go before all others.
    int good_score = any_score;         ///< Candidates below it wait until the good ones are crowded.
    Zone shunned;                       ///< Used only when nothing else is left.
};

/// A settlement on the very edge is half hidden in most games, so this rim is only a last resort.
int edge_margin(Extent extent);
int passable_area(const WorldDraft& draft);

/// Adds the settlements to the world, and notes the spacing that they keep.
Status place(WorldDraft& draft, const Quota& quota, const Preferences& preferences = {});

/// The setting, or `usual` as far as the story allows.
int castle_count(const WorldDraft& draft, int usual);

/// The setting, or three for each castle.
int village_count(const WorldDraft& draft);

}  // namespace realmgen
