// Times the stages of one run, and prints them as `realmgen generate --json` does.
#pragma once

#include <chrono>
#include <cstdio>
#include <string_view>
#include <utility>
#include <vector>

class StageTimer {
public:
    /// Ends a stage and starts the next.
    void lap(std::string_view name) {
        const Clock::time_point now = Clock::now();
        laps_.emplace_back(name, std::chrono::duration<double, std::milli>(now - last_).count());
        last_ = now;
    }

    /// One line of JSON.
    void print() const {
        const char* separator = "";
        std::printf(R"({"stages": [)");
        for (const auto& [name, ms] : laps_) {
            std::printf(R"(%s{"name": "%.*s", "ms": %.4f})", separator, static_cast<int>(name.size()), name.data(), ms);
            separator = ", ";
        }
        std::printf("]}\n");
    }

private:
    using Clock = std::chrono::steady_clock;

    std::vector<std::pair<std::string_view, double>> laps_;
    Clock::time_point last_ = Clock::now();
};
