#include "formats/json/name_lookup.hpp"

#include "base/errors.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {

Result<std::vector<int>> find_all_named(const std::string& name, std::string_view kind, std::span<const Named> all) {
    std::vector<int> ids;
    std::vector<std::string_view> names;
    const std::string wanted = name_key(name);
    for (const Named& named : all) {
        if (named.name.empty()) continue;
        if (name_key(named.name) == wanted) ids.push_back(named.id);
        names.push_back(named.name);
    }
    if (!ids.empty()) return ids;
    if (parse_digits(name)) return bad_input("there is no ", kind, " called '", name, "'; an id takes no quotes");
    return bad_input("there is no ", kind, " called '", name, "'",
                     names.empty() ? "" : concat("; did you mean '", nearest_word(name, names), "'?"));
}

Result<int> find_one_named(const std::string& name, std::string_view kind, std::span<const Named> all) {
    const Result<std::vector<int>> ids = find_all_named(name, kind, all);
    if (!ids) return ids.error();
    if (ids->size() == 1) return ids->front();
    return bad_input("more than one ", kind, " is called '", name, "'; use an id, such as ", (*ids)[0], " or ",
                     (*ids)[1]);
}

}  // namespace realmgen
