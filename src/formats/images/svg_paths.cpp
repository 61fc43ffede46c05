#include "formats/images/svg_paths.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace realmgen {
namespace {

/// In pixels. A point this near to the line between its neighbours is left out.
constexpr float path_tolerance = 0.06F;

std::string hundredths_text(long hundredths) {
    const long size = std::abs(hundredths);
    std::string text = concat(hundredths < 0 ? "-" : "", size / 100);
    if (size % 100 != 0) text += concat(".", size / 10 % 10);
    if (size % 10 != 0) text += concat(size % 10);
    return text;
}

/// Whether the points between the ends may all be left out.
bool is_straight(std::span<const Vec2> points) {
    const Vec2 chord = points.back() - points.front();
    const float span = std::max(dot(chord, chord), 1e-6F);
    return all_of(points, [&](Vec2 point) {
        const Vec2 offset = point - points.front();
        return length(offset - chord * std::clamp(dot(offset, chord) / span, 0.0F, 1.0F)) < path_tolerance;
    });
}

}  // namespace

std::string svg_number(float value) { return hundredths_text(std::lround(value * 100)); }

void add_open_path(std::string& data, std::span<const Vec2> points) {
    constexpr std::size_t longest_straight = 32;
    // Steps are between places that are rounded already, so no error adds up.
    const auto rounded = [](Vec2 at) { return std::pair(10 * std::lround(at.x * 10), 10 * std::lround(at.y * 10)); };
    const auto add = [&](long hundredths) {
        if (hundredths >= 0 && data.back() <= '9') data += ' ';
        data += hundredths_text(hundredths);
    };
    auto pen = rounded(points.front());
    data += 'M';
    add(pen.first), add(pen.second);
    data += 'l';
    for (std::size_t from = 0, to = 1; to < points.size(); from = to++) {
        while (to + 1 < points.size() && to - from < longest_straight &&
               is_straight(points.subspan(from, to + 2 - from)))
            ++to;
        const auto next = rounded(points[to]);
        add(next.first - pen.first), add(next.second - pen.second);
        pen = next;
    }
}

void add_shape(std::string& data, const Shape& shape) {
    for (const Contour& contour : shape) {
        if (contour.size() < 3) continue;
        add_open_path(data, contour);
        data += 'z';
    }
}

void add_tapered(std::string& data, const PenLine& line) {
    constexpr float least_width = 0.05F;
    const int count = count_of(line.points);
    const auto half_at = [&](int k) {
        const auto heading = [&](int from, int to) {
            const Vec2 step = line.points[std::min(to, count - 1)] - line.points[std::max(from, 0)];
            return step * (1 / std::max(length(step), 1e-3F));
        };
        const Vec2 along = heading(k - 1, k) + heading(k, k + 1);
        return along * (line.widths[k] / 2 / std::max(length(along), 1e-3F));
    };
    for (int first = 0, end = 1; first < count; first = end++) {
        if (line.widths[first] < least_width) continue;
        while (end < count && line.widths[end] >= least_width) ++end;
        Contour contour;
        const auto add_cap = [&](int k, float sign) {
            for (const Vec2 turn : {Vec2{0.87F, -0.5F}, Vec2{0.87F, 0.5F}})
                contour.push_back(line.points[k] + turned(half_at(k), turn) * sign);
        };
        for (int k = first; k < end; ++k) contour.push_back(line.points[k] + turned(half_at(k), {0, -1}));
        add_cap(end - 1, 1);
        for (int k = end - 1; k >= first; --k) contour.push_back(line.points[k] + turned(half_at(k), {0, 1}));
        add_cap(first, -1);
        add_shape(data, {contour});
    }
}

}  // namespace realmgen
