// Changes one value somewhere in any record that has a for_each_field, to one that is likely to be awkward.
#pragma once

#include <array>
#include <climits>
#include <string>

#include "base/random.hpp"
#include "campaign/event_words.hpp"
#include "campaign/generated/fields.hpp"
#include "world/fields.hpp"

namespace realmgen::fuzz {

/// Mostly small, and otherwise at or beside some limit.
inline std::int64_t awkward_number(Random& random) {
    constexpr std::array<std::int64_t, 22> edges{
        0,     16,    64,      100,       200,       250,       365,       1000,        8192,    10'000,    32767,
        65535, 99999, INT_MIN, 1'000'000, 2'000'000, 3'650'000, 7'300'000, INT_MAX / 2, INT_MAX, 1LL << 40, 1LL << 50};
    if (random.chance(55)) return random.between(-1, random.chance(50) ? 4 : 24);
    const std::int64_t edge = random.pick(edges);
    return edge + random.pick(std::array{-1, 0, 0, 1});
}

inline std::string awkward_text(Random& random) {
    constexpr std::array<std::string_view, 14> pieces{
        "",  " ",    "W",      "a b ",   "\"<&>\\'", "\n",         std::string_view("\0", 1),
        "é", "王国", "\u0301", "\u202E", "\xFF",     "\U0001F600", "fjord"};
    const std::string_view piece = random.pick(pieces);
    std::string text;
    for (int left = random.pick(std::array{1, 1, 1, 2, 30, 200, 1024}); left > 0; --left) text += piece;
    return text;
}

class FieldMutator {
public:
    explicit FieldMutator(Random& random) : random_(random) {}

    template <class T>
    void change(T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            value = !value;
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(random_.below(count_of(value_names(value))));
        } else if constexpr (std::is_integral_v<T>) {
            const std::uint64_t beside = static_cast<std::uint64_t>(value) + random_.between(-2, 2);
            value = random_.chance(25) ? static_cast<T>(beside) : static_cast<T>(awkward_number(random_));
        } else {
            change_one_of([&](auto visit) { for_each_field(value, visit); });
        }
    }

    /// for_each(visit) calls visit(name, ..., field).
    void change_one_of(const auto& for_each) {
        int count = 0;
        for_each([&](const auto&... /*field*/) { ++count; });
        int left = random_.below(count);
        for_each([&](auto&&... parts) {
            if (left-- == 0) this->change_last(parts...);
        });
    }

    void change(std::string& text) { text = awkward_text(random_); }
    void change(std::string_view& word) { word = random_.chance(80) ? random_.pick(war::event_words) : "unheard of"; }
    void change(Point& at) { change(random_.chance(50) ? at.x : at.y); }
    void change(Color& color) { color.red = color.green = color.blue = random_.chance(50) ? 0 : 255; }

    template <class T>
    void change(std::optional<T>& value) {
        if (value && random_.chance(25)) return value.reset();
        change(value ? *value : value.emplace());
    }

    template <class T>
    void change(std::vector<T>& list) {
        if (list.empty()) return change(list.emplace_back());
        const int at = random_.below(count_of(list));
        switch (random_.below(20)) {
            case 0: list.erase(list.begin() + at); break;
            case 1: list.resize(at); break;
            case 2:
                for (int left = random_.between(1, 70); left > 0; --left) list.push_back(T(list[at]));
                break;
            case 3: std::swap(list[at], list.back()); break;
            case 4: list[at] = T(random_.pick(list)); break;
            case 5: list.push_back(T(list[at])); return change(list.back());
            case 6:
                for (T& item : list) {
                    Random alike = random_;
                    FieldMutator(alike).change(item);
                }
                break;
            default: change(list[at]);
        }
    }

    /// One tile or a rectangle, with one value or with noise.
    template <class T>
    void change(Layer<T>& layer) {
        const Point first = random_.chance(15) ? Point{} : random_.point_in(layer.extent());
        const int side = random_.pick(std::array{1, 1, 2, 5, 100});
        const int rows = random_.chance(25) ? 1 : side;
        const bool noisy = random_.chance(30);
        T value = layer[random_.point_in(layer.extent())];
        if (random_.chance(60)) change(value);
        for_each_point({side, rows}, [&](Point offset) {
            if (layer.extent().contains(first + offset) && (!noisy || random_.chance(50)))
                layer[first + offset] = value;
        });
    }

private:
    void change_last(auto& field) { change(field); }
    void change_last(auto& /*name*/, auto& next, auto&... rest) { change_last(next, rest...); }

    Random& random_;
};

}  // namespace realmgen::fuzz
