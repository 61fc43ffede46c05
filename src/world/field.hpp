// A record's fields with their C++ types, for code that treats a few types of one record in its own way. A walk of
// every record goes by stored_type.hpp. scripts/describe makes the lists from the headers.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

namespace realmgen {

/// The table that a field's number is an id in.
enum class IdOf : std::uint8_t {
    nothing,
    nation,
    settlement,
    region,
    river,
    feature,
    site,
    army,
    commander,
    house,
    event,
    good,
    contract
};

struct FieldInfo {
    std::string_view name;  ///< As in JSON and TOML.
    /// It has no place in the fixed layout, so saves and hashes have it by name, and only if it is not the default.
    bool added = false;
    IdOf id_of = IdOf::nothing;
    bool may_be_none = false;  ///< -1 stands for none, which JSON writes as null.
    bool spread = false;       ///< A point that JSON gives as the members x and y.
    bool numbered = false;     ///< A table whose items have their index as `id` in JSON.
    bool sparse = false;       ///< JSON leaves it out while it has its default.
    bool omissible = false;    ///< Even a world's JSON may lack it.
    bool required = false;     ///< Even a user who may leave the others out must give it.

    constexpr operator std::string_view() const { return name; }
};

/// Picks an overload of stored_type(), or of for_each_member(), which calls visit(field, pointer to member) for each
/// field.
template <class T>
struct Of {};

template <class T>
concept Record = requires {
    for_each_member(Of<T>{}, [](const FieldInfo&, auto) {});
};

/// T or const T, so that one function serves readers and writers.
template <class Actual, class T>
concept MaybeConst = std::is_same_v<std::remove_const_t<Actual>, T>;

/// Calls visit(field, value).
template <class T, class Visit>
void for_each_field(T& record, Visit&& visit) {
    for_each_member(Of<std::remove_const_t<T>>{},
                    [&](const FieldInfo& field, auto member) { visit(field, record.*member); });
}

template <class T>
inline constexpr bool is_list = false;
template <class T>
inline constexpr bool is_list<std::vector<T>> = true;

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

}  // namespace realmgen
