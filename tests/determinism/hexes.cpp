#include "edition_1.hpp"
#include "findings.hpp"
#include "realmgen/realmgen.hpp"

namespace realmgen {

void find_hexes(Findings& findings) {
    for (const char* preset : {"continent", "archipelago", "classic"}) {
        const World world = *generate(recipe(preset, "22", 112, 96));
        const Battlefield field = *make_battlefield(world, world.settlements()[0].at);
        const std::string subject = concat("hexes-", preset);
        findings.this_release.push_back(
            {subject, "pointy", hash_to_text(make_hexes(world, {2, HexTop::pointy})->hash())});
        findings.this_release.push_back({subject, "flat", hash_to_text(make_hexes(world, {3, HexTop::flat})->hash())});
        findings.this_release.push_back({subject, "field", hash_to_text(make_hexes(field, {2})->hash())});
    }
}

}  // namespace realmgen
