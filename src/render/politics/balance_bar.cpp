#include "render/politics/balance_bar.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "render/style/inks.hpp"

namespace realmgen {
namespace {

void draw_share(Brush& brush, const Style& style, const Realm& realm, const Rect& share) {
    constexpr int light = 135;
    const Rgba color = style.is_monochrome() ? style[Hue::paper] : ink_of(realm.color);
    brush.rectangle({share.low + Vec2{0, 1}, share.high - Vec2{1, 0}});
    brush.paint(color);
    const TextStyle type{.size = share.height() * 0.7F,
                         .color = style.is_monochrome()    ? style[Hue::ink]
                                  : luma_of(color) > light ? dark_ink
                                                           : paper_white,
                         .weight = 0.2F,
                         .fonts = &style.fonts};
    for (const std::string& text :
         {concat(realm.name, " ", realm.settlements), realm.name, concat(realm.settlements)}) {
        if (share.width() - measure_text(text, type) < share.height() / 4) continue;
        return brush.write(inscribe(text, type, {share.centre().x, share.low.y + share.height() * 0.75F}, 0.5F));
    }
}

}  // namespace

void add_balance(Brush& brush, const Style& style, const Moment& moment) {
    const auto width = static_cast<int>(brush.page().width());
    brush.start_layer("Balance of power");
    const Rect bar = brush.extend_down(std::clamp(width / 40, 18, 48), style[Hue::ink]);
    int standing = 0;
    for (const Realm& realm : moment.realms) standing += realm.settlements;
    std::int64_t so_far = 0;
    float left = 0;
    for (const Realm& realm : moment.realms) {
        if (!realm.alive) continue;
        so_far += realm.settlements;
        const std::int64_t right = so_far * (width + 1) / standing;
        if (static_cast<float>(right) > left)
            draw_share(brush, style, realm, {{left, bar.low.y}, {static_cast<float>(right), bar.high.y}});
        left = static_cast<float>(right);
    }
}

}  // namespace realmgen
