#include "protection.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "interruption.hpp"

namespace realmgen::cli {

void protect_files() {
    remove_temporary_files_on_signals();
#ifndef _WIN32
    // A reader that leaves early, as `head` does, and a limit on file size become errors that are reported.
    for (const int number : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(number, SIG_IGN));
    // A file would be given the number of a closed stream, and then all that is printed. Printing to these still fails.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) open("/dev/null", O_RDONLY);
    }
#endif
}

}  // namespace realmgen::cli
