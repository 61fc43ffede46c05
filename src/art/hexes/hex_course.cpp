#include "art/hexes/hex_course.hpp"

namespace realmgen {

std::vector<HexArm> arms_of(const std::array<Vec2, hexes::hex_sides>& corners, int links, bool is_river,
                            int stretches) {
    constexpr float run_in = 0.44F;
    const float aside = is_river ? 0.16F : 0;
    // A river crosses every side at a slant, so that even a straight one meanders.
    const float slant = is_river ? 0.24F : 0;
    std::vector<HexArm> arms;
    Vec2 guides;
    for (int side = 0; side < hexes::hex_sides; ++side) {
        if ((links >> side & 1) == 0) continue;
        const Vec2 along = corners[(side + 1) % hexes::hex_sides] - corners[side];
        // Facing sides run opposite ways round, and must agree on where they are crossed.
        const Vec2 end = corners[side] + along * (side % 2 == 0 ? 0.5F + aside : 0.5F - aside);
        arms.push_back({side, {end, end + Vec2{-along.y, along.x} * run_in + along * slant}});
        guides = guides + arms.back().points[1];
    }
    const Vec2 hub =
        arms.size() < 2 ? (corners[0] + corners[3]) * 0.5F : guides * (1 / static_cast<float>(arms.size()));
    for (HexArm& arm : arms) {
        const Vec2 end = arm.points[0];
        const Vec2 guide = arm.points[1];
        arm.points.clear();
        for (int step = 0; step <= stretches; ++step) {
            const float part = static_cast<float>(step) / static_cast<float>(stretches);
            arm.points.push_back(end * ((1 - part) * (1 - part)) + guide * (2 * part * (1 - part)) +
                                 hub * (part * part));
        }
    }
    return arms;
}

}  // namespace realmgen
