// What Ctrl-C and other fatal signals do to files that are half written.
#pragma once

#include <list>
#include <string>

namespace realmgen::cli {

/// From now on, a signal that ends the program first removes every TemporaryFile. Ignored signals stay ignored.
void remove_temporary_files_on_signals();

/// For a program that is about to end without unwinding. It allocates nothing and never waits.
void remove_temporary_files();

/// While one exists, those signals wait. A thread may hold only one, and makes or destroys no TemporaryFile meanwhile.
class Uninterrupted {
public:
    Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted();
};

/// A name whose file, if it has one, is removed at the end of this object or of the program.
class TemporaryFile {
public:
    explicit TemporaryFile(std::string path);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    const std::string& path() const { return *entry_; }

private:
    std::list<std::string>::iterator entry_;
};

}  // namespace realmgen::cli
