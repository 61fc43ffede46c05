// Files for the readers that take a path, in a folder of this process's own.
#pragma once

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "base/bytes.hpp"
#include "base/text.hpp"

namespace realmgen::fuzz {

class Scratch {
public:
    static const std::filesystem::path& folder() {
        static const Scratch scratch;
        return scratch.folder_;
    }

    /// Returns the file's path.
    static std::string write(const std::string& name, ByteView bytes) {
        const std::filesystem::path path = folder() / name;
        // Some file systems wait for the disk when a file is written over.
        std::filesystem::remove(path);
        std::ofstream(path, std::ios::binary) << std::string(bytes.begin(), bytes.end());
        return path.string();
    }

private:
    Scratch() { std::filesystem::create_directory(folder_); }
    ~Scratch() { std::filesystem::remove_all(folder_); }

    std::filesystem::path folder_ = std::filesystem::temp_directory_path() / concat("realmgen-fuzz-", getpid());
};

inline Bytes bytes_of_text(std::string_view text) { return {text.begin(), text.end()}; }

}  // namespace realmgen::fuzz
