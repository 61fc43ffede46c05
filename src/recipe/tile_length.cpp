#include "recipe/tile_length.hpp"

#include "base/text.hpp"
#include "recipe/setting_values.hpp"

namespace realmgen {

std::optional<TileLength> tile_length_of(const Recipe& recipe) {
    const Result<Settings> settings = read_settings(recipe);
    if (!settings || settings->tile_length == 0) return std::nullopt;
    return TileLength{settings->tile_length, settings->length_unit};
}

std::string length_text(std::int64_t hundredths, LengthUnit unit) {
    const char* miles = hundredths == 100 ? " mile" : " miles";
    return concat(spell_hundredths(hundredths), unit == LengthUnit::miles ? miles : " km");
}

}  // namespace realmgen
