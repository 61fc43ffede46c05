#include "progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <system_error>

#include "unicode/unicode.hpp"

namespace realmgen::cli {

ProgressBar::ProgressBar(int step_count) : step_count_(std::max(step_count, 1)) {
    try {
        if (isatty(STDERR_FILENO) != 0) drawer_ = std::thread([this] { draw_until_finished(); });
    } catch (const std::system_error&) {
        finished_ = true;  // The work can do without a bar.
    }
}

ProgressBar::~ProgressBar() {
    {
        const std::lock_guard lock(mutex_);
        finished_ = true;
    }
    wake_.notify_one();
    if (drawer_.joinable()) drawer_.join();
}

void ProgressBar::start_step(std::string_view label) {
    const std::lock_guard lock(mutex_);
    ++steps_started_;
    label_ = printable(label);
}

void ProgressBar::draw_until_finished() {
    using namespace std::chrono_literals;
    constexpr int bar_width = 24;
    constexpr int line_width = 72;  // A line that wrapped could not be drawn over.
    const auto finished = [this] { return finished_; };
    std::unique_lock lock(mutex_);
    if (wake_.wait_for(lock, 400ms, finished)) return;
    while (!finished_) {
        const std::string filled(std::max(steps_started_ - 1, 0) * bar_width / step_count_, '#');
        const std::string line =
            fmt::format("[{:<{}}] {}/{} {}", filled, bar_width, steps_started_, step_count_, label_);
        std::cerr << fmt::format("\r{0:<{1}.{1}}", line, line_width);
        wake_.wait_for(lock, 100ms, finished);
    }
    std::cerr << fmt::format("\r{:{}}\r", "", line_width);
}

}  // namespace realmgen::cli
