// A handler may run on any thread and may take no lock. So it only leaves a note, and whoever next finds the list of
// files free, be it the handler or the thread that held the list, ends the program.
#include "interruption.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace realmgen::cli {
namespace {

/// Never freed, since a signal can come while the program exits.
std::list<std::string>* temporary_paths = nullptr;
std::atomic<bool> paths_are_held = false;
std::atomic<int> fatal_signal = 0;

void end_if_signalled() {
    const int number = fatal_signal;
    if (number == 0 || paths_are_held.exchange(true)) return;
    remove_temporary_files();
    // Dying of the signal itself tells a shell to stop its script too.
    static_cast<void>(std::signal(number, SIG_DFL));
    static_cast<void>(std::raise(number));
    // The first process of a container outlives that.
    std::_Exit(128 + number);
}

void note_signal(int number) {
    fatal_signal = number;
    end_if_signalled();
}

}  // namespace

void remove_temporary_files() {
    paths_are_held = true;
    if (temporary_paths == nullptr) return;
    for (const std::string& path : *temporary_paths) unlink(path.c_str());
}

void remove_temporary_files_on_signals() {
#ifdef _WIN32
    for (const int number : {SIGINT, SIGTERM, SIGABRT}) std::signal(number, note_signal);
#else
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGABRT}) {
        struct sigaction action {};
        if (sigaction(number, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) continue;
        action.sa_handler = note_signal;
        action.sa_flags = SA_RESTART | SA_NODEFER;
        sigaction(number, &action, nullptr);
    }
#endif
}

Uninterrupted::Uninterrupted() {
    while (paths_are_held.exchange(true)) {
    }
}

Uninterrupted::~Uninterrupted() {
    paths_are_held = false;
    end_if_signalled();
}

TemporaryFile::TemporaryFile(std::string path) {
    const Uninterrupted held;
    if (temporary_paths == nullptr) temporary_paths = new std::list<std::string>;
    entry_ = temporary_paths->insert(temporary_paths->end(), std::move(path));
}

TemporaryFile::~TemporaryFile() {
    const Uninterrupted held;
    unlink(entry_->c_str());
    temporary_paths->erase(entry_);
}

}  // namespace realmgen::cli
