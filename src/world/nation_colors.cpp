#include "world/nation_colors.hpp"

#include <array>
#include <cstdint>

#include "recipe/settings.hpp"

namespace realmgen {

Color nation_color(NationId id) {
    // After eight heraldic colours, each is the one farthest from all before it, for normal sight and for each kind of
    // colour blindness.
    constexpr std::array<std::uint32_t, max_capitals> colors{
        0xBB1C18, 0x3C50E8, 0xFFE41E, 0x430C54, 0x5AEBFF, 0xDB929C, 0x00463C, 0xEF7D1E, 0x875FAF, 0xAFEB87, 0x4B239B,
        0x87AFFF, 0x0F9B4B, 0xC32373, 0x9B9BC3, 0x730F0F, 0xFF4B4B, 0xAF4BD7, 0x5F3787, 0xC3D74B, 0x9BEBD7, 0x73C373,
        0x730FFF, 0x734B37, 0x0F7373, 0x73739B, 0xEB0F0F, 0x0F23C3, 0xD75FD7, 0xC37373, 0xFFC3AF, 0x5F87FF, 0x5F4BAF,
        0xFF9B0F, 0x73235F, 0x87234B, 0x73C3EB, 0x5FD75F, 0x7337C3, 0xEB37FF, 0x9B7337, 0x5F2323, 0xFF87D7, 0x37730F,
        0xEB5F5F, 0x734B87, 0x9B5F5F, 0x0FD7C3, 0xD7AF4B, 0x0FAF87, 0xAF0FFF, 0xFF4BAF, 0x5F0FAF, 0xAFD787, 0x7387D7,
        0xFF9B9B, 0x9B0F23, 0xEBC3EB, 0x4B2373, 0x378787, 0x73AF73, 0xAF374B, 0xEB2337, 0xC35F87};
    const std::uint32_t color = colors[id % colors.size()];
    return {static_cast<std::uint8_t>(color >> 16), static_cast<std::uint8_t>(color >> 8),
            static_cast<std::uint8_t>(color)};
}

}  // namespace realmgen
