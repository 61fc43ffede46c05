#include "names/name_set.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/hash.hpp"

namespace realmgen {
namespace {

constexpr bool within(std::uint32_t code, std::uint32_t first, std::uint32_t last) {
    return code - first <= last - first;
}

/// Unicode's simple case folding, for the alphabets that NameSet promises.
constexpr std::uint32_t fold_two_byte_letter(std::uint32_t code) {
    if (within(code, 0xC0, 0xDE) && code != 0xD7) return code + 0x20;
    if (within(code, 0x100, 0x12F) || within(code, 0x132, 0x137) || within(code, 0x14A, 0x177)) return code | 1;
    if (within(code, 0x139, 0x148) || within(code, 0x179, 0x17E)) return code + (code & 1);
    if (code == 0x178) return 0xFF;   // Y with diaeresis
    if (code == 0x3C2) return 0x3C3;  // final sigma
    if (within(code, 0x391, 0x3AB) || within(code, 0x410, 0x42F)) return code + 0x20;
    if (within(code, 0x400, 0x40F)) return code + 0x50;
    return code;
}

/// FNV-1a over the folded letters, then mixed. Never 0.
std::uint64_t key_of(std::string_view name) {
    std::uint64_t hash = 0xCBF29CE484222325ULL;
    for (std::size_t at = 0; at < name.size(); ++at) {
        std::uint32_t code = static_cast<std::uint8_t>(name[at]);
        code += within(code, 'A', 'Z') ? 0x20 : 0;
        if (within(code, 0xC2, 0xDF) && at + 1 < name.size()) {
            const std::uint32_t low_bits = static_cast<std::uint8_t>(name[++at]) & 0x3FU;
            code = fold_two_byte_letter((code & 0x1F) << 6 | low_bits);
        }
        hash = (hash ^ code) * 0x100000001B3ULL;
    }
    return std::max<std::uint64_t>(mix64(hash), 1);
}

}  // namespace

bool is_same_name(std::string_view one, std::string_view other) {
    // Folding keeps a name's length, and most names differ in that.
    return one.size() == other.size() && key_of(one) == key_of(other);
}

NameSet::NameSet(std::size_t expected_names) : slots_(std::bit_ceil(2 * expected_names + 2)) {}

bool NameSet::insert(std::string_view name) {
    const std::uint64_t key = key_of(name);
    std::uint64_t& slot = slot_for(key);
    if (slot == key) return false;
    slot = key;
    if (2 * ++size_ > slots_.size()) grow();
    return true;
}

std::uint64_t& NameSet::slot_for(std::uint64_t key) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = static_cast<std::uint32_t>(key) & mask;
    while (slots_[at] != 0 && slots_[at] != key) at = (at + 1) & mask;
    return slots_[at];
}

void NameSet::grow() {
    const auto keys = std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()));
    for (const std::uint64_t key : keys) {
        if (key != 0) slot_for(key) = key;
    }
}

}  // namespace realmgen
