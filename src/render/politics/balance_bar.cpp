#include "render/politics/balance_bar.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "render/lettering/inks.hpp"
#include "render/lettering/text.hpp"

namespace realmgen {
namespace {

void draw_share(Image& image, Brush& brush, const Realm& realm, Box box) {
    constexpr int light = 135;
    const Rgba color = ink_of(realm.color);
    paint(image, {box.corner + Point{0, 1}, {box.size.width - 1, box.size.height - 1}}, color);
    const auto height = static_cast<float>(box.size.height);
    const TextStyle style{
        .size = height * 0.7F, .color = luma_of(color) > light ? dark_ink : paper_white, .weight = 0.2F};
    for (const std::string& text :
         {concat(realm.name, " ", realm.settlements), realm.name, concat(realm.settlements)}) {
        const float spare = static_cast<float>(box.size.width) - measure_text(text, style);
        if (spare < height / 4) continue;
        const Vec2 pen{static_cast<float>(box.corner.x) + spare / 2, static_cast<float>(box.corner.y) + height * 0.75F};
        return draw_text(brush, text, pen, style);
    }
}

}  // namespace

Image with_balance(const Image& map, const Moment& moment) {
    const Extent size = map.extent();
    const int bar = std::clamp(size.width / 40, 18, 48);
    Image image({size.width, size.height + bar});
    std::copy(map.values().begin(), map.values().end(), &image[0]);
    paint(image, {{0, size.height}, {size.width, bar}}, dark_ink);
    Brush brush(image);
    int standing = 0;
    for (const Realm& realm : moment.realms) standing += realm.settlements;
    std::int64_t counted = 0;
    int left = 0;
    for (const Realm& realm : moment.realms) {
        if (!realm.alive) continue;
        counted += realm.settlements;
        const auto right = static_cast<int>(counted * (size.width + 1) / standing);
        draw_share(image, brush, realm, {{left, size.height}, {right - left, bar}});
        left = right;
    }
    return image;
}

}  // namespace realmgen
