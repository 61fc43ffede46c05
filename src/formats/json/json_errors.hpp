// nlohmann's errors in words for a user.
#pragma once

#include <algorithm>
#include <exception>
#include <string_view>

namespace realmgen {

/// Without its code, its line number, and its echo of the input, which may be very long or broken UTF-8.
inline std::string_view cause_of(const std::exception& json_error) {
    constexpr std::size_t longest = 160;
    std::string_view cause = json_error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
    return cause.substr(0, std::min(cause.find("; last read"), longest));
}

}  // namespace realmgen
