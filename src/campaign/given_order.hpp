// What a campaign remembers of a line in an orders file, so that a later run does not give it again.
#pragma once

#include <cstdint>

namespace realmgen {

/// It is no part of the state: the campaign never reads it, and its hash leaves it out.
struct GivenOrder {
    std::uint64_t fingerprint = 0;  ///< Covers the line's time too.
    int until = 0;                  ///< The last day on which the line could be taken for due.
};

}  // namespace realmgen
