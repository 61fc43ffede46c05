// The balance of power at a glance.
#pragma once

#include "art/image.hpp"
#include "art/moment.hpp"

namespace realmgen {

/// The map above a bar that the nations share as they do the settlements.
Image with_balance(const Image& map, const Moment& moment);

}  // namespace realmgen
