// Short ways to make an Error.
#pragma once

#include "base/status.hpp"
#include "base/text.hpp"

namespace realmgen {

template <class... Parts>
Error bad_input(const Parts&... parts) {
    return {ErrorKind::bad_input, concat(parts...)};
}

template <class... Parts>
Error impossible(const Parts&... parts) {
    return {ErrorKind::impossible, concat(parts...)};
}

}  // namespace realmgen
