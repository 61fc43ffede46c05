#pragma once

#include "realmgen/battlefield.hpp"

namespace realmgen {

/// Anyone can fill in a Battlefield. This refuses one whose parts do not fit together.
Status check_field_shape(const Battlefield& field);

}  // namespace realmgen
