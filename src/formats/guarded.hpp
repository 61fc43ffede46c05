// The edge of the public functions. The parsers throw, and callers of the library expect values.
#pragma once

#include <exception>
#include <new>

#include "base/errors.hpp"

namespace realmgen {

/// Gives the Result of work(), with any exception but std::bad_alloc turned into an error.
template <class Work>
auto guarded(Work work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& problem) {
        return impossible(problem.what());
    }
}

}  // namespace realmgen
