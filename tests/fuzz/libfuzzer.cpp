// usage: fuzz --target=NAME [libFuzzer's flags] [CORPUS_FOLDER | FILE...]
// With --seeds=FOLDER it only writes the target's seeds there. scripts/fuzz does both.
#include <algorithm>
#include <array>
#include <fstream>
#include <optional>
#include <span>
#include <string>

#include "base/text.hpp"
#include "fuzz/target.hpp"

namespace realmgen::fuzz {
namespace {

std::optional<Target> chosen;
long accepted_count = 0;
/// libFuzzer keeps a file for each way of being refused, so most of its corpus would never be used for anything.
std::array<Bytes, 256> lately_accepted;

/// libFuzzer leaves flags with two dashes alone.
std::string_view flag(std::span<char*> words, std::string_view start) {
    for (const std::string_view word : words) {
        if (word.starts_with(start)) return word.substr(start.size());
    }
    return {};
}

void start(std::span<char*> words) {
    for (const Target& target : targets()) {
        if (target.name == flag(words, "--target=")) chosen = target;
    }
    if (!chosen) {
        for (const Target& target : targets()) std::puts(std::string(target.name).c_str());
        std::exit(words.size() == 1 ? 0 : 2);
    }
    if (const std::string_view folder = flag(words, "--seeds="); !folder.empty()) {
        for (int number = 0; const Bytes& seed : chosen->seeds()) {
            std::ofstream(concat(folder, "/seed-", number++), std::ios::binary)
                << std::string(seed.begin(), seed.end());
        }
        std::exit(0);
    }
    std::atexit([] { std::fprintf(stderr, "stat::accepted: %ld\n", accepted_count); });
}

}  // namespace
}  // namespace realmgen::fuzz

// NOLINTBEGIN(readability-identifier-naming): these names are libFuzzer's.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
    realmgen::fuzz::start({*argv, static_cast<std::size_t>(*argc)});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    using namespace realmgen::fuzz;
    realmgen::Random random(seed, "mutation");
    const bool blindly = random.chance(25);
    if (blindly) size = LLVMFuzzerMutate(data, size, room);
    realmgen::Bytes file(data, data + size);
    if (const realmgen::Bytes& sound = random.pick(lately_accepted); !blindly && !sound.empty() && random.chance(50))
        file = sound;
    file = chosen->mend(blindly ? file : chosen->mutate(file, random));
    if (file.size() > room) return size;
    std::copy(file.begin(), file.end(), data);
    return file.size();
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace realmgen::fuzz;
    if (chosen->run({data, size})) lately_accepted[accepted_count++ % lately_accepted.size()].assign(data, data + size);
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
