#include "disk.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "base/errors.hpp"
#include "paths.hpp"

namespace realmgen::cli {
namespace {

namespace fs = std::filesystem;

Error unreadable(const std::string& name) {
    return bad_input(name, ": cannot be read: ", std::generic_category().message(errno));
}

/// `expected` is how many bytes there seem to be.
Result<FileBytes> read_all(std::FILE* file, const std::string& name, std::uintmax_t most_bytes, std::size_t expected) {
    constexpr std::size_t piece_size = 1 << 16;
    Bytes bytes;
    bytes.reserve(expected + piece_size);
    for (std::size_t count = piece_size; count == piece_size;) {
        const std::size_t filled = bytes.size();
        bytes.resize(filled + piece_size);
        count = std::fread(&bytes[filled], 1, piece_size, file);
        bytes.resize(filled + count);
        if (bytes.size() > most_bytes) return too_large(name, most_bytes);
    }
    if (std::ferror(file) != 0) return unreadable(name);
    return FileBytes(std::move(bytes));
}

Result<FileBytes> read_file(const std::string& path, std::uintmax_t most_bytes) {
    std::error_code unknown;
    if (fs::is_directory(path_of(path), unknown)) return bad_input(path, ": this is a folder; name a file");
    const auto close = [](std::FILE* file) { static_cast<void>(std::fclose(file)); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"), close);
    if (!file) return unreadable(path);
    const std::uintmax_t size = fs::file_size(path_of(path), unknown);
    if (!unknown && size > most_bytes) return too_large(path, most_bytes);
    return read_all(file.get(), path, most_bytes, unknown ? 0 : static_cast<std::size_t>(size));
}

class Disk : public Host {
public:
    Disk()
        : Host({.scale = "--scale",
                .crop = "--crop",
                .look = "--look",
                .explored_by = "--explored-by",
                .tileset = "--tileset",
                .set_size = "add --size",
                .mend_empty_recipe = "add settings, or leave out --config"}) {}

    Result<FileBytes> read(const std::string& name, std::uintmax_t most_bytes) const override {
        return read_file(name, most_bytes);
    }

    std::unique_ptr<std::istream> stream(const std::string& name, std::uintmax_t most_bytes) const override {
        std::error_code not_a_file;
        if (fs::file_size(path_of(name), not_a_file) > most_bytes || not_a_file) return nullptr;
        return std::make_unique<std::ifstream>(path_of(name), std::ios::binary);
    }

    std::string resolve(const std::string& referrer, const std::string& reference) const override {
        return text_of_path(path_of(referrer).parent_path() / path_of(reference));
    }

    std::string reference_to(const std::string& referrer, const std::string& name) const override {
        std::error_code problem;
        const fs::path whole = fs::absolute(path_of(name), problem);
        const fs::path way =
            fs::proximate(whole.parent_path(), fs::absolute(path_of(referrer), problem).parent_path(), problem);
        // The file keeps its own name even if it is a link.
        return way.empty() ? name : text_of_path((way / whole.filename()).lexically_normal());
    }
};

class StandardInput final : public Disk {
public:
    Result<FileBytes> read(const std::string& name, std::uintmax_t most_bytes) const override {
        return read_all(stdin, name, most_bytes, 0);
    }
};

}  // namespace

Source file_or_standard_input(const std::string& path) {
    static const StandardInput standard_input;
    return path == "-" ? Source{"standard input", standard_input} : Source{path, disk()};
}

const Host& disk() {
    static const Disk host;
    return host;
}

}  // namespace realmgen::cli
