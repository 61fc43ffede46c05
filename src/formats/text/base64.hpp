// Bytes as text, by RFC 4648.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.hpp"

namespace realmgen {

std::string base64_of(std::string_view bytes);
/// Nothing if the text is not base64.
std::optional<Bytes> read_base64(std::string_view text);

}  // namespace realmgen
