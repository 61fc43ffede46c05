#include "formats/json/layer_json.hpp"

#include "base/text.hpp"
#include "formats/json/json_text.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

template <class T>
void write_layer(JsonWriter& json, std::string_view name, const Layer<T>& layer) {
    const int none = name == "region" ? no_region : -1;
    const auto number_of = [none](T value) { return static_cast<int>(value) == none ? -1 : static_cast<int>(value); };
    json.key(name).array(Layout::item_a_line, [&] {
        for (int y = 0; y < layer.extent().height; ++y) json.numbers(layer.row(y), number_of);
    });
}

template void write_layer(JsonWriter&, std::string_view, const Layer<std::uint8_t>&);
template void write_layer(JsonWriter&, std::string_view, const Layer<std::uint16_t>&);
template void write_layer(JsonWriter&, std::string_view, const Layer<int>&);
template void write_layer(JsonWriter&, std::string_view, const Layer<Terrain>&);
template void write_layer(JsonWriter&, std::string_view, const Layer<RoadKind>&);

std::size_t read_plain_tiles(std::string_view text, bool may_be_none, ParsedLayer& layer) {
    constexpr std::ptrdiff_t longest = sizeof("65535,");
    const char* const end = text.data() + text.size();
    const char* taken = text.data();
    std::optional<std::uint16_t> held;
    for (const char* next = taken;;) {
        const char* const start = next;
        while (next < end && is_json_space(*next)) ++next;
        if (end - next < longest) break;
        unsigned value = *next++ - '0';
        if (value > 9) {
            if (!may_be_none || next[-1] != '-' || *next++ != '1') break;
            value = no_region;
        } else if (value != 0) {
            for (int digits = 1; digits < 5 && is_digit(*next); ++digits) value = value * 10 + (*next++ - '0');
        }
        if (*next++ != ',' || value > UINT16_MAX) break;
        if (held) layer.add(*held);
        held = static_cast<std::uint16_t>(value);
        taken = start;
    }
    return taken - text.data();
}

}  // namespace realmgen
