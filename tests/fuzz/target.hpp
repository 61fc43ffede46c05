// A reader under test: sound files for it, ways to change them, and a use for whatever it accepts.
//
// The fuzzer changes decoded fields as well as bytes, and puts checksums and ledgers right, so that its files get past
// the first checks. Whatever loads is then used: checked, drawn, exported, played, saved and loaded again.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "base/random.hpp"
#include "realmgen/result.hpp"

namespace realmgen::fuzz {

struct Target {
    std::string_view name;
    std::vector<Bytes> (*seeds)();
    /// A change that knows the format, and so is often accepted.
    Bytes (*mutate)(Bytes file, Random& random);
    /// Reads the file and uses the result. False if it was refused. A fault ends the program.
    bool (*run)(ByteView file);
    /// Puts checksums right after any change.
    Bytes (*mend)(Bytes file) = [](Bytes file) { return file; };
};

Target world_save_target();
Target campaign_save_target();
Target world_json_target();
Target recipe_target();
Target orders_target();
Target edits_target();
Target tileset_target();
Target style_target();
Target heightmap_target();

/// Without the formats, only the first two are built.
inline std::vector<Target> targets() {
#ifdef REALMGEN_FUZZ_FORMATS
    return {world_save_target(), campaign_save_target(), world_json_target(), recipe_target(),   orders_target(),
            edits_target(),      tileset_target(),       style_target(),      heightmap_target()};
#else
    return {world_save_target(), campaign_save_target()};
#endif
}

inline void require(bool holds, std::string_view claim, const Error& error = {}) {
    if (holds) return;
    std::fprintf(stderr, "not so: %.*s. %s\n", static_cast<int>(claim.size()), claim.data(), error.message.c_str());
    std::abort();
}

/// Always false, for Target::run.
inline bool refused(const Error& error) {
    require(error.message.size() > 10, "a refusal gives its cause");
    return false;
}

/// What to do with a file follows from its bytes alone, so that a fault can be had again.
inline Random choices_for(ByteView file) { return {hash_bytes(std::as_bytes(file)), "use"}; }

/// Replaces, inserts or removes a few bytes, knowing nothing of the format.
inline Bytes change_bytes(Bytes file, Random& random) {
    if (file.empty()) return {0};
    const auto at = file.begin() + random.below(count_of(file));
    const auto byte = static_cast<std::uint8_t>(random.below(random.chance(50) ? 8 : 256));
    const int kind = random.below(8);
    if (kind == 0) file.insert(at, random.between(1, 5), static_cast<std::uint8_t>(byte | 0x80));
    if (kind == 1) file.erase(at);
    if (kind > 1) *at = byte;
    return file;
}

}  // namespace realmgen::fuzz
