// usage: fuzz_slice COUNT [TARGET]
// The fuzzer's targets without libFuzzer: the same COUNT changed files for each, every time and with any compiler.
#include <string>

#include "fuzz/target.hpp"
#include "support/trials.hpp"

namespace realmgen::fuzz {
namespace {

void run_slice(const Target& target, int count) {
    std::vector<Bytes> pool = target.seeds();
    for (const Bytes& seed : pool) require(target.run(seed), "every seed is accepted");
    Random random(1, target.name);
    int accepted = 0;
    for (int trial = 0; trial < count; ++trial) {
        Bytes file = random.pick(pool);
        file = target.mend(random.chance(25) ? change_bytes(file, random) : target.mutate(file, random));
        if (!target.run(file)) continue;
        ++accepted;
        // So that changes pile up.
        if (file.size() < 1 << 16) pool.push_back(std::move(file));
    }
    std::printf("%s: %d of %d accepted\n", std::string(target.name).c_str(), accepted, count);
    require(accepted > count / 20 && accepted < count, "some files are accepted, and some refused");
}

}  // namespace
}  // namespace realmgen::fuzz

int main(int argc, char** argv) {
    using namespace realmgen;
    fuzz::require(argc > 1, "a count is given");
    for (const fuzz::Target& target : fuzz::targets()) {
        if (argc < 3 || target.name == argv[2]) fuzz::run_slice(target, test::trials(std::stoi(argv[1])));
    }
}
