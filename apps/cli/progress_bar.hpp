// A bar on stderr, shown only on a terminal and only once the work has proved long.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

namespace realmgen::cli {

/// It wipes its line when it is destroyed, so print nothing while one lives.
class ProgressBar {
public:
    explicit ProgressBar(int step_count);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void start_step(std::string_view label);

private:
    void draw_until_finished();

    int step_count_;
    int steps_started_ = 0;
    std::string label_;
    bool finished_ = false;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::thread drawer_;  ///< A thread of its own, so that the bar can appear in the middle of a long step.
};

}  // namespace realmgen::cli
