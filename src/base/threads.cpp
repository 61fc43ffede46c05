// A pool, because a new thread often waits for milliseconds on its parent's core, where a sleeping one wakes at once.
#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "realmgen/parallel.hpp"

namespace realmgen {
namespace {

using Job = std::function<void(int)>;

class ThreadPool {
public:
    explicit ThreadPool(int threads) : most_helpers_(threads - 1) {}
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    ~ThreadPool() {
        std::unique_lock lock(mutex_);
        closing_ = true;
        lock.unlock();
        round_begun_.notify_all();
        for (std::thread& helper : helpers_) helper.join();
    }

    void run(int count, const Job& job) {
        Round round{job, count};
        std::unique_lock lock(mutex_);
        // Another caller has the helpers, so this one works alone.
        if (round_ != nullptr) {
            lock.unlock();
            return round.work();
        }
        round_ = &round;
        ++rounds_begun_;
        while (static_cast<int>(helpers_.size()) < std::min(most_helpers_, count - 1)) add_helper();
        lock.unlock();
        round_begun_.notify_all();
        round.work();
        lock.lock();
        helper_left_.wait(lock, [&] { return round.helpers == 0; });
        round_ = nullptr;
    }

private:
    struct Round {
        const Job& job;
        int count;
        std::atomic<int> next = 0;
        int helpers = 0;

        void work() {
            for (int index = next++; index < count; index = next++) job(index);
        }
    };

    /// If the system has no room for another thread, those that there are do the work.
    void add_helper() {
#ifdef __cpp_exceptions
        try {
            helpers_.emplace_back([this] { help(); });
        } catch (const std::system_error&) {
            most_helpers_ = static_cast<int>(helpers_.size());
        }
#else
        helpers_.emplace_back([this] { help(); });
#endif
    }

    void help() {
        std::unique_lock lock(mutex_);
        for (unsigned seen = rounds_begun_ - 1;;) {
            round_begun_.wait(lock, [&] { return closing_ || (round_ != nullptr && seen != rounds_begun_); });
            if (closing_) return;
            seen = rounds_begun_;
            Round& round = *round_;
            ++round.helpers;
            lock.unlock();
            round.work();
            lock.lock();
            if (--round.helpers == 0) helper_left_.notify_one();
        }
    }

    int most_helpers_;
    std::mutex mutex_;
    std::condition_variable round_begun_;
    std::condition_variable helper_left_;
    std::vector<std::thread> helpers_;
    Round* round_ = nullptr;
    unsigned rounds_begun_ = 0;
    bool closing_ = false;
};

}  // namespace

ParallelFor use_threads(int threads) {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
    threads = 1;
#endif
    const auto pool = std::make_shared<ThreadPool>(std::max(threads, 1));
    return [pool](int count, const Job& job) { pool->run(count, job); };
}

}  // namespace realmgen
