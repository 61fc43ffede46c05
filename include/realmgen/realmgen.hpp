// The whole C++ API of the core. realmgen/formats.hpp adds that of realmgen::io.
#pragma once

#include "realmgen/art.hpp"
#include "realmgen/battlefield.hpp"
#include "realmgen/campaign.hpp"
#include "realmgen/check.hpp"
#include "realmgen/editor.hpp"
#include "realmgen/generate.hpp"
#include "realmgen/hexes.hpp"
#include "realmgen/pathfinder.hpp"
#include "realmgen/save.hpp"
#include "realmgen/version.h"
