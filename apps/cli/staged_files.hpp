// Files that are written beside their targets and then renamed, so that a target is always whole, old or new.
#pragma once

#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "base/function_ref.hpp"
#include "base/status.hpp"

namespace realmgen::cli {

/// Whether two paths lead to one file, which need not exist yet.
bool is_same_file(const std::string& one, const std::string& other);

/// Whether StagedFiles could take this path. It leaves nothing behind.
Status check_writable(const std::string& path);

class StagedFile;

/// Files of which none takes its target's place until all are complete.
class StagedFiles {
public:
    StagedFiles();
    StagedFiles(StagedFiles&& other) noexcept;
    ~StagedFiles();

    /// Writes a whole file.
    Status add(const std::string& path, FunctionRef<Status(std::ostream&)> write);
    /// For a file that is written bit by bit. commit() reports any failure.
    std::ostream& open(const std::string& path);
    Status commit();

private:
    std::vector<std::unique_ptr<StagedFile>> files_;
};

}  // namespace realmgen::cli
