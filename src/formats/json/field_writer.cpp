#include "formats/json/field_writer.hpp"

#include <fmt/format.h>

namespace realmgen {

std::string color_text(Color color) { return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue); }

std::map<std::string_view, std::string_view> by_key(const std::vector<Property>& properties) {
    std::map<std::string_view, std::string_view> values;
    for (const Property& property : properties) values[property.key] = property.value;
    return values;
}

}  // namespace realmgen
