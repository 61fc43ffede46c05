// A file whose bytes are made only when they are asked for, so that they need never be held.
#pragma once

#include <functional>
#include <iosfwd>
#include <string>

namespace realmgen {

struct StreamedFile {
    std::string name;
    std::function<void(std::ostream& out)> write;
};

}  // namespace realmgen
