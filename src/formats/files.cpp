#include "formats/files.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "base/errors.hpp"

namespace realmgen {
namespace {

namespace fs = std::filesystem;

/// Streams keep no cause of their own, but leave the failed system call's in errno.
std::string last_cause() { return std::generic_category().message(errno); }

}  // namespace

Result<std::vector<std::uint8_t>> read_file(const std::string& path, std::uintmax_t most_bytes) {
    std::error_code unknown;
    if (fs::is_directory(path, unknown)) return bad_input(path, ": this is a folder; name a file");
    std::ifstream in(path, std::ios::binary);
    if (!in) return bad_input(path, ": cannot be read: ", last_cause());
    const Error too_large = bad_input(path, ": too large for this kind of file, whose limit is ", most_bytes, " bytes");

    std::vector<std::uint8_t> bytes;
    constexpr std::streamsize piece_size = 1 << 16;
    if (const std::uintmax_t size = fs::file_size(path, unknown); !unknown) {
        if (size > most_bytes) return too_large;
        bytes.reserve(static_cast<std::size_t>(size) + piece_size);
    }
    while (in) {
        const std::size_t filled = bytes.size();
        bytes.resize(filled + piece_size);
        in.read(reinterpret_cast<char*>(&bytes[filled]), piece_size);
        bytes.resize(filled + in.gcount());
        if (bytes.size() > most_bytes) return too_large;
    }
    if (in.bad()) return bad_input(path, ": cannot be read: ", last_cause());
    return bytes;
}

}  // namespace realmgen
