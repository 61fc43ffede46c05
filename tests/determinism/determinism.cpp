// Holds worlds, stored saves and campaigns against the .txt files beside it, which all platforms share.
// It needs only the core, so that it can be built wherever the core can.
#include <fstream>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "findings.hpp"

#ifdef REALMGEN_HIGHWAY
#include <hwy/targets.h>
#endif

namespace realmgen {
namespace {

class FindingsFile {
public:
    explicit FindingsFile(std::string path) : path_(std::move(path)) {
        std::ifstream file(path_);
        for (Finding line; file >> line.subject >> line.part >> line.value;) values_[line.key()] = line.value;
    }

    /// Reports only each subject's first difference, since later stages inherit it. A line that is in the file must be
    /// found, and one that is found must be in the file unless `may_be_new`.
    bool holds(const std::vector<Finding>& findings, bool may_be_new = false) const {
        std::map<std::string, std::string> missing = values_;
        std::string_view reported;
        for (const Finding& finding : findings) {
            const auto known = values_.find(finding.key());
            missing.erase(finding.key());
            if (known == values_.end() ? may_be_new : known->second == finding.value) continue;
            if (std::exchange(reported, finding.subject) == finding.subject) continue;
            std::cout << path_ << ": " << finding.key() << " is " << finding.value << ", not "
                      << (known == values_.end() ? "in the file" : known->second) << '\n';
        }
        for (const auto& [key, value] : missing) std::cout << path_ << ": " << key << " is no longer tested\n";
        return reported.empty() && missing.empty();
    }

    bool append_new(const std::vector<Finding>& findings) const { return write(findings, std::ios::app); }
    bool replace(const std::vector<Finding>& findings) const { return write(findings, std::ios::trunc); }

private:
    bool write(const std::vector<Finding>& findings, std::ios::openmode mode) const {
        std::ofstream file(path_, std::ios::binary | mode);
        for (const Finding& finding : findings) {
            if (mode == std::ios::trunc || values_.count(finding.key()) == 0)
                file << finding.key() << ' ' << finding.value << '\n';
        }
        file.close();
        if (!file) std::cout << "cannot write " << path_ << '\n';
        return !file.fail();
    }

    std::string path_;
    std::map<std::string, std::string> values_;
};

class Test {
public:
    explicit Test(const std::string& folder)
        : frozen_(folder + "/determinism/frozen.txt"), this_release_(folder + "/determinism/this-release.txt") {
        find_edition_data(common_);
        find_stored_saves(folder + "/releases", common_);
        find_campaigns(common_);
        find_edits(common_);
        find_hexes(common_);
    }

    bool passes_on_every_target() const {
#if !defined(REALMGEN_HIGHWAY)
        return passes("without Highway");
#elif defined(HWY_COMPILE_ONLY_STATIC)
        return passes(hwy::TargetName(HWY_STATIC_TARGET));
#else
        bool passed = true;
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            passed = passes(hwy::TargetName(target)) && passed;
        }
        return passed;
#endif
    }

    /// It can add frozen lines, but never change one.
    bool record() const {
        const Findings found = with_worlds();
        if (frozen_.holds(found.frozen, true))
            return frozen_.append_new(found.frozen) && this_release_.replace(found.this_release);
        std::cout << "These are frozen, so nothing was written. See CONTRIBUTING.md.\n";
        return false;
    }

private:
    /// Only generation has vector code of its own, so only it is run again for each target.
    Findings with_worlds() const {
        Findings found = common_;
        find_worlds(found);
        return found;
    }

    bool passes(std::string_view target) const {
        const Findings found = with_worlds();
        const bool frozen = frozen_.holds(found.frozen);
        const bool passed = this_release_.holds(found.this_release) && frozen;
        std::cout << target << ": " << found.frozen.size() << " frozen values and " << found.this_release.size()
                  << " of this release" << (passed ? " match\n" : ", with differences. See CONTRIBUTING.md.\n");
        return passed;
    }

    FindingsFile frozen_;
    FindingsFile this_release_;
    Findings common_;
};

bool huge_worlds_match(const std::string& folder, bool add_new) {
    const FindingsFile frozen(folder + "/determinism/frozen-huge.txt");
    Findings found;
    find_huge_worlds(found);
    if (!frozen.holds(found.frozen, add_new)) return false;
    std::cout << found.frozen.size() << " frozen values of huge worlds match\n";
    return !add_new || frozen.append_new(found.frozen);
}

}  // namespace
}  // namespace realmgen

int main(int argc, char** argv) {
    using realmgen::huge_worlds_match;
    const std::string_view mode = argc == 3 ? argv[1] : "";
    if (argc == 2) return realmgen::Test(argv[1]).passes_on_every_target() ? 0 : 1;
    if (mode == "--huge") return huge_worlds_match(argv[2], false) ? 0 : 1;
    if (mode == "--record") return huge_worlds_match(argv[2], true) && realmgen::Test(argv[2]).record() ? 0 : 1;
    std::cerr << "usage: determinism [--huge | --record] TESTS_FOLDER\n";
    return 2;
}
