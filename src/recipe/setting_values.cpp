#include "recipe/setting_values.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "recipe/settings.hpp"

namespace realmgen {
namespace {

/// "20%", "12.5%" or "51/255" of `whole`, to the nearest number. Nothing for other text, and for more than the whole.
std::optional<std::uint64_t> parse_part_of(std::uint64_t whole, std::string_view text) {
    std::optional<std::uint64_t> part;
    std::optional<std::uint64_t> parts;
    if (const std::vector<std::string_view> sides = split(text, '/'); sides.size() == 2) {
        part = parse_digits(trim(sides[0]));
        parts = parse_digits(trim(sides[1]));
    } else if (text.ends_with('%')) {
        constexpr std::size_t most_decimals = 6;
        const std::string_view number = trim(text.substr(0, text.size() - 1));
        const std::size_t point = std::min(number.find('.'), number.size());
        const std::string_view decimals = number.substr(std::min(point + 1, number.size()), most_decimals);
        if (number.find_first_not_of("0123456789", point + 1) == std::string_view::npos)
            part = parse_digits(concat(number.substr(0, point), decimals));
        parts = parse_digits(concat("100", std::string(decimals.size(), '0')));
    }
    if (!part || !parts || *parts == 0 || *parts > UINT32_MAX || *part > *parts) return std::nullopt;
    return (*part * whole + *parts / 2) / *parts;
}

Result<int> parse_hundredths(const Setting& info, std::string_view written) {
    const std::string_view number = trim(written);
    const std::size_t point = std::min(number.find('.'), number.size());
    std::string decimals(number.substr(std::min(point + 1, number.size())));
    const bool has_digits = point > 0 || !decimals.empty();
    while (decimals.ends_with('0')) decimals.pop_back();
    if (has_digits && decimals.size() <= 2) {
        decimals.resize(2, '0');
        const std::optional<std::uint64_t> hundredths = parse_digits(concat(number.substr(0, point), decimals));
        if (hundredths && *hundredths <= 100 * static_cast<std::uint64_t>(info.maximum))
            return static_cast<int>(*hundredths);
    }
    return bad_input(info.key, " cannot be '", written, "'; use a number from 0 to ", info.maximum,
                     " with at most two decimals, such as 1.5");
}

/// `value` is trimmed, and in lower case.
Result<int> parse_latitude(const Setting& info, std::string_view value, std::string_view written) {
    const bool south = value.starts_with('-') || value.ends_with('s');
    if (value.starts_with('-')) {
        value.remove_prefix(1);
    } else if (south || value.ends_with('n')) {
        value.remove_suffix(1);
    }
    if (const std::optional<std::uint64_t> degrees = parse_digits(trim(value)); degrees && *degrees <= pole_latitude)
        return pole_latitude + static_cast<int>(*degrees) * (south ? -1 : 1);
    return bad_input(info.key, " cannot be '", written, "'; use whole degrees from ", info.minimum, " to ",
                     info.maximum, ", such as 60, 60N, -30 or 30S, or auto");
}

}  // namespace

Result<int> parse_value(const Setting& info, std::string_view written) {
    std::string value = lower_case(trim(written));
    if (info.type == SettingType::choice) {
        const auto found = std::find(info.choices.begin(), info.choices.end(), value);
        if (found != info.choices.end()) return static_cast<int>(found - info.choices.begin());
        return bad_input(info.key, " cannot be '", written, "'; use ", list_alternatives(info.choices));
    }
    if (info.unit == decimal_length_unit) return parse_hundredths(info, written);
    const bool takes_auto = info.type == SettingType::number_or_auto;
    if (takes_auto && value == "auto") return automatic;
    if (info.unit == latitude_unit) return parse_latitude(info, value, written);
    if (info.unit.starts_with('%') && value.ends_with('%')) value.pop_back();
    const bool is_level = info.unit == elevation_unit;
    std::optional<std::uint64_t> number = parse_digits(trim(value));
    if (!number && is_level) number = parse_part_of(info.maximum, value);
    if (number && *number >= static_cast<std::uint64_t>(info.minimum) &&
        *number <= static_cast<std::uint64_t>(info.maximum)) {
        return static_cast<int>(*number);
    }
    return bad_input(info.key, " cannot be '", written, "'; use a whole number from ", info.minimum, " to ",
                     info.maximum, is_level ? ", a part of that such as 20% or 51/255" : "",
                     takes_auto ? ", or auto" : "");
}

std::string spell_value(const Setting& info, int value) {
    if (info.type == SettingType::choice) return std::string(info.choices[value]);
    if (value == automatic) return "auto";
    if (info.unit == latitude_unit) return concat(value - pole_latitude);
    return info.unit == decimal_length_unit ? spell_hundredths(value) : concat(value);
}

std::string spell_hundredths(std::int64_t hundredths) {
    std::string text = concat(hundredths / 100, ".", hundredths / 10 % 10, hundredths % 10);
    while (text.ends_with('0')) text.pop_back();
    if (text.ends_with('.')) text.pop_back();
    return text;
}

Result<int> parse_number_or_switch(const Setting& info, std::string_view written) {
    const std::string word = info.minimum == 0 && info.maximum == 1 ? lower_case(trim(written)) : "";
    if (word == "false" || word == "off" || word == "no") return 0;
    if (word == "true" || word == "on" || word == "yes") return 1;
    return parse_value(info, written);
}

Error unknown_setting(std::string_view key, std::span<const std::string_view> keys) {
    // People often leave out the section, or get only the section wrong, so the last part of a key counts too.
    const auto last_part = [](std::string_view whole) { return whole.substr(whole.rfind('.') + 1); };
    const auto same_ending = find_if(keys, [&](std::string_view known) {
        return key.size() >= 4 && last_part(key) != "method" && last_part(known).starts_with(last_part(key));
    });
    const std::string_view nearest = same_ending != keys.end() ? *same_ending : nearest_word(key, keys);
    return bad_input("there is no setting '", key, "'; did you mean '", nearest, "'?");
}

}  // namespace realmgen
