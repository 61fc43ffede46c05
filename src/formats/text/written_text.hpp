// What a writer of streams writes, as a string.
#pragma once

#include <locale>
#include <sstream>
#include <string>

namespace realmgen {

/// For a stream that goes to memory.
inline void make_dependable(std::ostream& out) {
    // The game may have set a locale that groups digits.
    out.imbue(std::locale::classic());
    // Or the stream would swallow std::bad_alloc, and what it holds would be cut short.
    out.exceptions(std::ios::badbit);
}

/// Calls write(stream).
std::string text_written_by(const auto& write) {
    std::ostringstream out;
    make_dependable(out);
    write(out);
    return out.str();
}

}  // namespace realmgen
