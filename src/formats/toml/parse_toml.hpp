// What the readers of TOML files share.
#pragma once

#include <toml++/toml.h>

#include <string>

#include "formats/host.hpp"

namespace realmgen {

/// The length of the string that starts `text`. One that is left open ends where toml++ will refuse it.
std::size_t toml_string_length(std::string_view text);

/// `mend` is the advice that follows an error of syntax.
Result<toml::table> parse_toml(const std::string& text, const std::string& path, std::string_view mend);

/// The host's name for a file that the TOML file `path` names.
Result<std::string> file_beside(const std::string& path, std::string name, const Host& host);

}  // namespace realmgen
