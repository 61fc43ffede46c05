// The library's short name for a result with no value. X11 has a macro of that name, so no public header uses it.
#pragma once

#include "realmgen/result.hpp"

namespace realmgen {

using Status = Result<void>;

}  // namespace realmgen
