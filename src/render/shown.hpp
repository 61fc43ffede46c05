// What a picture or a book may show: the world as it stands, less what a players' copy leaves out.
#pragma once

#include "art/moment.hpp"
#include "hex/hex_data.hpp"
#include "render/picture.hpp"

namespace realmgen {

/// What is left out is not in it at all, so no format can give it away.
struct Shown {
    const WorldData& world() const { return changed ? *changed : data_of(source); }

    World source;
    std::optional<WorldData> changed{};
    std::optional<Moment> moment{};  ///< Of a campaign.
    std::optional<HexMap> hexes{};
    Layer<bool> known{};  ///< It has no tiles unless a party's knowledge was asked for.
};

/// `campaign` may be null.
Result<Shown> select_shown(const World& world, const Campaign* campaign, const PictureOptions& options);

/// Whether the options change the world itself, as the next functions do.
bool alters_world(const PictureOptions& options);
/// Takes the sites out if they are hidden, with the trails that lead only to them, and gives the style's colours.
void alter_world(WorldData& world, const PictureOptions& options);
/// Takes the bandits out with the sites, since they lair there, and gives the style's colours.
void alter_moment(Moment& moment, const PictureOptions& options);
void recolor(std::vector<Realm>& realms, const Style& style);

}  // namespace realmgen
