#include "process.hpp"

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

// Of windows.h, whose macros would take names from the files that are compiled with this one.
extern "C" __declspec(dllimport) unsigned GetConsoleOutputCP();
extern "C" __declspec(dllimport) int SetConsoleOutputCP(unsigned code_page);
#endif

#include "interruption.hpp"

namespace realmgen::cli {

void prepare_process() {
    // The core cannot unwind, nor can a helper thread, so the program ends where the memory did.
    std::set_new_handler(end_out_of_memory);
#ifdef __GLIBC__
    // By default glibc hands each band of a picture back to the system, and faults it in again for the next.
    constexpr int mebibyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 2 * mebibyte);
    mallopt(M_TRIM_THRESHOLD, 8 * mebibyte);
    mallopt(M_TOP_PAD, 2 * mebibyte);
#endif
#ifdef _WIN32
    constexpr unsigned utf8 = 65001;
    static const unsigned code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(utf8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
    // Text mode would change the bytes of UTF-16, which PowerShell pipes.
    _setmode(_fileno(stdin), _O_BINARY);
#endif
}

void end_out_of_memory() {
    // Never unlocked, so that a second thread waits here for the end.
    static std::mutex telling;
    telling.lock();
    remove_temporary_files();
    static_cast<void>(
        std::fputs("realmgen: out of memory; try a smaller map, a smaller --scale or fewer --threads\n", stderr));
    std::_Exit(1);
}

}  // namespace realmgen::cli
