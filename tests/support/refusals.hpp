// For tests of what the public functions refuse.
#pragma once

#include <gmock/gmock.h>

#include <string>

namespace realmgen::test {

/// Matches a Result that failed, with these words in its message.
MATCHER_P(IsRefusedWith, words, std::string("is refused with the words: ") + words) {
    *result_listener << (arg ? "it succeeded" : arg.error().message);
    return !arg && arg.error().message.find(words) != std::string::npos;
}

}  // namespace realmgen::test
