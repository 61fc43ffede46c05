// Text files, in whichever Unicode form an editor saved them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/host.hpp"

namespace realmgen {

inline constexpr std::uintmax_t largest_toml = 1 << 20;
inline constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Removes the first line and its line feed. A list of all lines could take many times the room of the text.
std::string_view take_line(std::string_view& text);

/// Reads UTF-8, or UTF-16 with its byte-order mark, and gives UTF-8 with no mark.
/// Line ends are kept. Anything else is refused with its line.
Result<std::string> read_text_file(const std::string& path, std::uintmax_t most_bytes, const Host& host);

}  // namespace realmgen
