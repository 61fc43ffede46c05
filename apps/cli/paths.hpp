// Between UTF-8 text and paths. A path's own conversions go by the locale, which on Windows garbles names.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace realmgen::cli {

inline std::filesystem::path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

/// With forward slashes.
inline std::string text_of_path(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace realmgen::cli
