// Noble houses, and their arms.
#pragma once

#include <cstdint>
#include <string>

#include "realmgen/kinds.hpp"

namespace realmgen {

using HouseId = int;

/// The first two are metals, and the rest colours. A metal lies only on a colour, and a colour only on a metal.
enum class Tincture : std::uint8_t { gold, silver, red, blue, green, black, purple };

/// The band or shape that lies across a shield.
enum class Ordinary : std::uint8_t { none, chief, fess, pale, bend, chevron, cross, saltire };

/// The figure that a shield bears.
enum class Charge : std::uint8_t { none, roundel, lozenge, star, crescent, tower, crown, sword, fish, heart, ring };

struct Arms {
    Tincture field = Tincture::red;
    Ordinary ordinary = Ordinary::none;
    Tincture ordinary_tincture = Tincture::gold;
    /// Charges lie on the ordinary if `charges_on_ordinary`, and otherwise on the field.
    Charge charge = Charge::none;
    Tincture charge_tincture = Tincture::gold;
    int charge_count = 0;
    bool charges_on_ordinary = false;
    std::string blazon;  ///< As a herald says it: "Gules, a fess between three mullets or".
};

struct House {
    std::string name;
    Arms arms;
    int founded = 0;  ///< The day. 0 for the houses that a campaign begins with.
};

}  // namespace realmgen
