// Bytes as text, by RFC 4648.
#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>

#include "base/bytes.hpp"

namespace realmgen {

void write_base64(std::ostream& out, std::string_view bytes);
/// Nothing if the text is not base64.
std::optional<Bytes> read_base64(std::string_view text);

}  // namespace realmgen
