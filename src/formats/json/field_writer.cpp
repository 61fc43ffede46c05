#include "formats/json/field_writer.hpp"

#include <fmt/format.h>

namespace realmgen {

std::string color_text(Color color) { return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue); }

}  // namespace realmgen
