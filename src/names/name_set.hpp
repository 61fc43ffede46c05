// The names in use, regardless of case.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace realmgen {

/// Keeps only 64-bit hashes: a collision can refuse a free name, but never lets one through twice.
class NameSet {
public:
    explicit NameSet(std::size_t expected_names);

    /// False if the name is there already. Folds the case of ASCII, Latin-1, Latin Extended-A, and of
    /// unaccented Greek and Russian letters; other bytes count as they are.
    bool insert(std::string_view name);

private:
    std::uint64_t& slot_for(std::uint64_t key);
    void grow();

    std::vector<std::uint64_t> slots_;  // open addressing, at most half full; 0 is free
    std::size_t size_ = 0;
};

/// Whether a NameSet takes them for one name.
bool is_same_name(std::string_view one, std::string_view other);

}  // namespace realmgen
