#include "formats/images/palette.hpp"

#include <algorithm>
#include <span>

namespace realmgen {

/// Shades that are to share one colour.
struct Palette::Group {
    explicit Group(std::span<Shade> members) : shades(members) {
        for (const Shade& shade : shades) {
            whole.count += shade.count;
            for (int channel = 0; channel < 3; ++channel) whole.sums[channel] += shade.sums[channel];
        }
        for (int channel = 0; channel < 3; ++channel) {
            std::int64_t spread = 0;
            for (const Shade& shade : shades) {
                const std::int64_t off = shade.mean(channel) - whole.mean(channel);
                spread += off * off * shade.count;
            }
            if (spread > error) error = spread, widest = channel;
        }
    }

    std::span<Shade> shades;
    Shade whole;
    std::int64_t error = 0;
    int widest = 0;
};

void Palette::add(Rgba color) {
    int& place = cells_[cell_of(color)];
    if (place == 0) {
        shades_.push_back({cell_of(color)});
        place = count_of(shades_);
    }
    Shade& shade = shades_[place - 1];
    ++shade.count;
    shade.sums = {shade.sums[0] + color.red, shade.sums[1] + color.green, shade.sums[2] + color.blue};
}

std::vector<Rgba> Palette::reduce(int most) {
    if (shades_.empty()) return {};
    std::vector<Group> groups{Group(shades_)};
    while (count_of(groups) < most) {
        Group& worst = *std::max_element(groups.begin(), groups.end(),
                                         [](const Group& a, const Group& b) { return a.error < b.error; });
        const std::span<Shade> shades = worst.shades;
        const auto is_low = [&](const Shade& shade) {
            return shade.mean(worst.widest) <= worst.whole.mean(worst.widest);
        };
        const auto low =
            static_cast<std::size_t>(std::partition(shades.begin(), shades.end(), is_low) - shades.begin());
        if (low == 0 || low == shades.size()) break;
        worst = Group(shades.first(low));
        groups.emplace_back(shades.subspan(low));
    }
    std::vector<Rgba> colors;
    for (const Group& group : groups) {
        for (const Shade& shade : group.shades) cells_[shade.cell] = count_of(colors);
        const auto channel = [&](int index) { return static_cast<std::uint8_t>(group.whole.mean(index)); };
        colors.push_back({channel(0), channel(1), channel(2)});
    }
    return colors;
}

}  // namespace realmgen
