#include "recipe/setting_values.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "recipe/settings.hpp"

namespace realmgen {

Result<int> parse_value(const Setting& info, std::string_view written) {
    std::string value = lower_case(trim(written));
    if (info.type == SettingType::choice) {
        const auto found = std::find(info.choices.begin(), info.choices.end(), value);
        if (found != info.choices.end()) return static_cast<int>(found - info.choices.begin());
        return bad_input(info.key, " cannot be '", written, "'; use ", list_alternatives(info.choices));
    }
    const bool takes_auto = info.type == SettingType::number_or_auto;
    if (takes_auto && value == "auto") return automatic;
    if (info.unit.starts_with('%') && value.ends_with('%')) value.pop_back();
    const std::optional<std::uint64_t> number = parse_digits(trim(value));
    if (number && *number >= static_cast<std::uint64_t>(info.minimum) &&
        *number <= static_cast<std::uint64_t>(info.maximum)) {
        return static_cast<int>(*number);
    }
    return bad_input(info.key, " cannot be '", written, "'; use a whole number from ", info.minimum, " to ",
                     info.maximum, takes_auto ? ", or auto" : "");
}

Error unknown_setting(std::string_view key, std::span<const std::string_view> keys) {
    // People often leave out the section, or get only the section wrong, so the last part of a key counts too.
    const auto last_part = [](std::string_view whole) { return whole.substr(whole.rfind('.') + 1); };
    const auto same_ending = std::find_if(keys.begin(), keys.end(), [&](std::string_view known) {
        return key.size() >= 4 && last_part(key) != "method" && last_part(known).starts_with(last_part(key));
    });
    const std::string_view nearest = same_ending != keys.end() ? *same_ending : nearest_word(key, keys);
    return bad_input("there is no setting '", key, "'; did you mean '", nearest, "'?");
}

}  // namespace realmgen
