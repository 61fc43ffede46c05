// Whole files, read and written with errors that name the path.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <list>
#include <string>
#include <vector>

#include "base/status.hpp"

namespace realmgen {

/// Reads pipes too. Refuses more than `most_bytes`.
Result<std::vector<std::uint8_t>> read_file(const std::string& path, std::uintmax_t most_bytes);

/// Whether two paths lead to one file, which need not exist yet.
bool is_same_file(const std::string& one, const std::string& other);

/// Whether a StagedFile could take this path. It leaves nothing behind.
Status check_writable(const std::string& path);

/// A file that is written beside its target, and takes the target's place only on commit().
class StagedFile {
public:
    explicit StagedFile(std::string path);
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile();

    std::ostream& stream() { return stream_; }
    /// Reports any failure since the file was opened, such as a full disk.
    Status close();
    /// Call it once close() has succeeded.
    Status commit();

private:
    std::string path_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    std::ofstream stream_;
};

/// Files of which none takes its target's place until all are complete.
class StagedFiles {
public:
    Status add(const std::string& path, const std::function<Status(std::ostream&)>& write);
    Status commit();

private:
    std::list<StagedFile> files_;
};

}  // namespace realmgen
