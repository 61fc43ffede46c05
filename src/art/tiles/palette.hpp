// Every colour of the tileset. Light comes from the north-west; shadows lean to blue and lights to yellow.
#pragma once

#include <array>

#include "art/image.hpp"

namespace realmgen::palette {

/// From darkest to lightest.
using Ramp = std::array<Rgba, 5>;

constexpr Rgba faded(Rgba color, int alpha) {
    return {color.red, color.green, color.blue, static_cast<std::uint8_t>(alpha)};
}

inline constexpr Rgba clear{0, 0, 0, 0};
inline constexpr Rgba ink{38, 30, 44};
inline constexpr Rgba shadow{18, 36, 48, 84};
inline constexpr Rgba white{250, 250, 244};
inline constexpr Rgba gold{250, 208, 78};
inline constexpr Rgba poppy{226, 92, 84};
inline constexpr Rgba foam{226, 246, 244};

inline constexpr Ramp water{{{32, 66, 128}, {36, 80, 146}, {42, 99, 166}, {52, 124, 186}, {72, 158, 204}}};
inline constexpr Rgba lagoon{122, 204, 216};

inline constexpr Ramp grass{{{52, 108, 58}, {76, 138, 62}, {98, 162, 70}, {116, 174, 76}, {138, 184, 84}}};
inline constexpr Ramp marsh{{{38, 74, 64}, {56, 100, 76}, {80, 124, 84}, {108, 146, 90}, {156, 174, 104}}};
inline constexpr Ramp straw{{{116, 116, 62}, {150, 150, 74}, {176, 180, 94}, {192, 190, 108}, {220, 212, 138}}};
inline constexpr Ramp sand{{{164, 120, 74}, {200, 160, 98}, {226, 194, 126}, {236, 210, 146}, {250, 234, 180}}};
inline constexpr Ramp hill{{{70, 96, 58}, {102, 128, 64}, {140, 162, 78}, {168, 184, 92}, {200, 206, 118}}};
inline constexpr Ramp dry_hill{{{104, 84, 58}, {144, 120, 70}, {182, 160, 90}, {206, 188, 112}, {232, 216, 144}}};
inline constexpr Ramp rock{{{54, 48, 64}, {88, 80, 92}, {128, 114, 102}, {174, 152, 118}, {214, 194, 150}}};
inline constexpr Ramp snow{{{112, 128, 170}, {156, 176, 210}, {198, 214, 234}, {230, 238, 246}, {254, 254, 254}}};
inline constexpr Ramp snow_hill{{snow[1], mix(snow[1], snow[2], 150), snow[3], snow[4], snow[4]}};
inline constexpr Rgba scree{124, 130, 84};

inline constexpr Ramp oak{{{20, 54, 46}, {32, 86, 52}, {50, 118, 54}, {82, 150, 60}, {132, 184, 76}}};
inline constexpr Ramp birch{{{26, 60, 44}, {46, 98, 48}, {76, 132, 52}, {114, 164, 62}, {166, 198, 88}}};
inline constexpr Ramp fir{{{14, 44, 48}, {24, 72, 62}, {38, 102, 70}, {66, 134, 80}, {116, 170, 98}}};

inline constexpr Ramp wood{{{66, 42, 38}, {106, 68, 46}, {148, 102, 60}, {188, 144, 88}, {222, 190, 130}}};
inline constexpr Ramp stone{{{72, 70, 92}, {118, 116, 134}, {164, 162, 168}, {206, 202, 196}, {240, 236, 222}}};

}  // namespace realmgen::palette
