// From a name that a user typed to an id, in any letter case or Unicode form.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/grid.hpp"
#include "realmgen/result.hpp"
#include "world/field.hpp"

namespace realmgen {

/// An id that was given as a name.
struct Mention {
    FieldInfo field;
    std::string name;
};

struct Named {
    int id = 0;
    std::string name;
};

/// Each row's id is its index.
template <class Table>
std::vector<Named> names_in(const Table& table) {
    std::vector<Named> all;
    all.reserve(table.size());
    for (const auto& row : table) all.push_back({count_of(all), row.name});
    return all;
}

/// The ids of all that have the name. With none, it fails and offers the nearest. `kind` is what is sought, as in
/// "there is no nation called".
Result<std::vector<int>> find_all_named(const std::string& name, std::string_view kind, std::span<const Named> all);
/// Also fails if several have the name.
Result<int> find_one_named(const std::string& name, std::string_view kind, std::span<const Named> all);

}  // namespace realmgen
