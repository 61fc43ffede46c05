// The command line that the sweeps share: [--verbose] [COUNT] [FIRST].
#pragma once

#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace realmgen::test {

struct SweepArguments {
    bool verbose = false;
    int count = 0;
    int first = 0;
};

/// Nothing if they are wrong.
inline std::optional<SweepArguments> read_arguments(std::vector<std::string_view> words, int usual_count) {
    const auto read = [&](std::size_t index, int& number) {
        if (index >= words.size()) return true;
        const char* const last = words[index].data() + words[index].size();
        const auto [end, error] = std::from_chars(words[index].data(), last, number);
        return error == std::errc{} && end == last && number >= 0 && number <= 1'000'000'000;
    };
    SweepArguments arguments{std::erase(words, "--verbose") > 0, usual_count};
    if (words.size() > 2 || !read(0, arguments.count) || !read(1, arguments.first) || arguments.count == 0)
        return std::nullopt;
    return arguments;
}

}  // namespace realmgen::test
