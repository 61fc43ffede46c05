#include "staged_files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <ostream>
#include <random>
#include <system_error>
#include <utility>

#include "base/errors.hpp"
#include "interruption.hpp"
#include "paths.hpp"

namespace realmgen::cli {
namespace {

namespace fs = std::filesystem;

/// Writing to a symbolic link replaces or makes the file that it points to, and keeps the link.
fs::path follow_links(const std::string& name) {
    fs::path path = path_of(name);
    constexpr int most_links = 40;
    std::error_code not_a_link;
    for (int count = 0; count < most_links; ++count) {
        const fs::path next = fs::read_symlink(path, not_a_link);
        if (not_a_link) break;
        path = path.parent_path() / next;
    }
    return path;
}

std::string unused_name_beside(const fs::path& target) {
    std::random_device entropy;
    const std::string digits = concat(entropy(), entropy());
    return text_of_path(target.parent_path() / concat(".realmgen-", digits, ".tmp"));
}

#ifdef _WIN32
void copy_access(const struct stat& /*old*/, int /*descriptor*/) {}
bool flush_to_disk(int descriptor) { return _commit(descriptor) == 0; }
#else
/// As far as the user and the file system allow.
void copy_access(const struct stat& old, int descriptor) {
    [[maybe_unused]] const bool keeps_group =
        fchown(descriptor, old.st_uid, old.st_gid) == 0 || fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
    fchmod(descriptor, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
}

/// Some file systems cannot, and say EINVAL.
bool flush_to_disk(int descriptor) { return fsync(descriptor) == 0 || errno == EINVAL; }
#endif

/// As with /dev/stdout, when the shell has sent that to a file.
bool takes_printed_text(const std::string& path) {
    struct stat file {};
    const auto leads_there = [&file](int descriptor) {
        struct stat stream {};
        return fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev && stream.st_ino == file.st_ino;
    };
    return stat(path.c_str(), &file) == 0 && file.st_ino != 0 &&
           (leads_there(STDOUT_FILENO) || leads_there(STDERR_FILENO));
}

/// A rename would replace any of these without complaint.
Status check_replaceable(const std::string& path, fs::file_status status) {
    if (!fs::is_regular_file(status)) return bad_input(path, ": not an ordinary file; choose another name");
    if (takes_printed_text(path)) return bad_input(path, ": what realmgen prints goes there; choose another name");
    // The first test is for root, whom access() allows everything.
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none || access(path.c_str(), W_OK) != 0)
        return bad_input(path, ": the file is read-only; make it writable or choose another name");
    return {};
}

}  // namespace

/// std::ofstream can neither flush to the disk nor say why it failed.
class StagedFile : private std::streambuf {
public:
    explicit StagedFile(std::string path)
        : path_(std::move(path)), target_(follow_links(path_)), temporary_(unused_name_beside(target_)) {
        struct stat old {};
        replaces_ = stat(text_of_path(target_).c_str(), &old) == 0;
        const Uninterrupted held;
        file_ = std::fopen(temporary_.path().c_str(), "wb");
        if (succeeded(file_ != nullptr) && replaces_) copy_access(old, fileno(file_));
    }

    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;

    ~StagedFile() override {
        if (file_ != nullptr) static_cast<void>(std::fclose(file_));
    }

    const std::string& path() const { return path_; }
    std::ostream& stream() { return stream_; }

    /// The first since the file was opened, such as a full disk.
    Status failure() const {
        if (failure_) return impossible(path_, ": cannot be written: ", failure_.message());
        return {};
    }

    Status close() {
        if (file_ != nullptr) {
            // After a power cut, a rename can be on the disk without the data. That loses nothing if the name is new.
            if (!failure_ && succeeded(std::fflush(file_) == 0) && replaces_) succeeded(flush_to_disk(fileno(file_)));
            succeeded(std::fclose(std::exchange(file_, nullptr)) == 0);
        }
        return failure();
    }

    std::error_code rename() const {
        std::error_code problem;
        fs::rename(path_of(temporary_.path()), target_, problem);
        return problem;
    }

private:
    bool succeeded(bool outcome) {
        if (!outcome && !failure_) failure_.assign(errno, std::generic_category());
        return outcome;
    }

    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        const auto size = static_cast<std::size_t>(count);
        return !failure_ && (size == 0 || succeeded(std::fwrite(bytes, 1, size, file_) == size)) ? count : 0;
    }

    int_type overflow(int_type letter) override {
        const char byte = traits_type::to_char_type(letter);
        return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
    }

    std::string path_;
    fs::path target_;
    TemporaryFile temporary_;
    bool replaces_ = false;
    std::FILE* file_ = nullptr;
    std::error_code failure_;
    std::ostream stream_{this};
};

bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code unknown;
    const auto whole = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(follow_links(path), unknown), unknown);
    };
    return fs::equivalent(path_of(one), path_of(other), unknown) || (whole(one) == whole(other) && !unknown);
}

Status check_writable(const std::string& path) {
    std::error_code problem;
    const fs::file_status status = fs::status(path_of(path), problem);
    if (fs::is_directory(status)) return bad_input(path, ": this is a folder; name a file to write in it");
    if (!fs::status_known(status)) return bad_input(path, ": cannot be written: ", problem.message());
    if (Status replaceable = fs::exists(status) ? check_replaceable(path, status) : Status{}; !replaceable)
        return replaceable;
    const fs::path folder = follow_links(path).parent_path();
    if (!folder.empty() && !fs::is_directory(folder, problem))
        return bad_input(path, ": the folder ", text_of_path(folder), " does not exist; create it or choose another");
    if (const Status probe = StagedFile(path).failure(); !probe)
        return bad_input(probe.error().message, "; choose another folder");
    return {};
}

StagedFiles::StagedFiles() = default;
StagedFiles::StagedFiles(StagedFiles&& other) noexcept = default;
StagedFiles::~StagedFiles() = default;

std::ostream& StagedFiles::open(const std::string& path) {
    return files_.emplace_back(std::make_unique<StagedFile>(path))->stream();
}

Status StagedFiles::add(const std::string& path, FunctionRef<Status(std::ostream&)> write) {
    const Status written = write(open(path));
    if (!written) return Error{written.error().kind, concat(path, ": ", written.error().message)};
    return files_.back()->close();
}

Status StagedFiles::commit() {
    for (const auto& file : files_) {
        if (Status closed = file->close(); !closed) return closed;
    }
    const Uninterrupted held;
    std::string done;
    for (const auto& file : files_) {
        if (const std::error_code problem = file->rename())
            return impossible(file->path(), ": cannot be replaced: ", problem.message(), done);
        done += concat(done.empty() ? "; already written: " : ", ", file->path());
    }
    return {};
}

}  // namespace realmgen::cli
