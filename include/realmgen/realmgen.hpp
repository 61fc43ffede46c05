// The whole C++ API.
#pragma once

#include "realmgen/battlefield.hpp"
#include "realmgen/campaign.hpp"
#include "realmgen/check.hpp"
#include "realmgen/generate.hpp"
#include "realmgen/pathfinder.hpp"
#include "realmgen/save.hpp"
#include "realmgen/version.h"
