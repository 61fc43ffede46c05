// The keys of a story's tables in a recipe file.
#pragma once

#include "world/fields.hpp"

namespace realmgen {

/// Like for_each_field(), but a nation's word lists stand among its other keys.
void for_each_key(auto& rule, auto&& visit) {
    for_each_field(rule, [&](const FieldInfo& key, auto& field) {
        if constexpr (MaybeConst<std::remove_reference_t<decltype(field)>, WordLists>) {
            for_each_field(field, visit);
        } else {
            visit(key, field);
        }
    });
}

}  // namespace realmgen
