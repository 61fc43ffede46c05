// What a stored type is made of, as data. Saving, hashing and JSON each walk every record by these with one function,
// where a template would be compiled again for each record. scripts/describe makes those of records from the headers.
#pragma once

#include <span>
#include <string>

#include "world/field.hpp"
#include "world/limits.hpp"

namespace realmgen {

struct StoredType;

struct StoredField : FieldInfo {
    std::size_t offset = 0;
    const StoredType* type = nullptr;
};

struct StoredType {
    /// A word is a view of a text that lasts. An optional is a list of one item at most.
    enum class Kind : std::uint8_t { flag, number, choice, text, word, point, color, optional, list, record };

    struct Items {
        const void* first = nullptr;
        std::size_t count = 0;
    };

    Kind kind = Kind::record;
    std::size_t size = 0;
    int most_in_list = 0;
    bool is_signed = false;

    std::span<const std::string_view> choices{};

    std::span<const StoredField> fields{};
    const void* (*defaults)() = nullptr;

    const StoredType* item = nullptr;
    Items (*items)(const void* list) = nullptr;
    void (*resize)(void* list, std::size_t count) = nullptr;

    bool holds_records() const { return item != nullptr ? item->holds_records() : kind == Kind::record; }
};

template <class T>
constexpr StoredType describe_record(std::span<const StoredField> fields) {
    const auto defaults = []() -> const void* {
        static const T fresh{};
        return &fresh;
    };
    return {.size = sizeof(T), .most_in_list = most_items(ListOf<T>{}), .fields = fields, .defaults = defaults};
}

template <class T>
StoredType::Items items_of(const void* list) {
    const T& items = *static_cast<const T*>(list);
    if constexpr (is_list<T>) {
        return {items.data(), items.size()};
    } else {
        return items ? StoredType::Items{&*items, 1} : StoredType::Items{};
    }
}

template <class T>
void resize_list(void* list, std::size_t count) {
    T& items = *static_cast<T*>(list);
    if constexpr (is_list<T>) {
        items.resize(count);
    } else if (count == 0) {
        items.reset();
    } else if (!items) {
        items.emplace();
    }
}

template <class Enum>
inline constexpr auto choices_of = value_names(Enum{});

template <class T>
constexpr StoredType describe_plain() {
    using Kind = StoredType::Kind;
    StoredType type{.size = sizeof(T), .most_in_list = most_items(ListOf<T>{})};
    if constexpr (is_list<T> || is_optional<T>) {
        type.kind = is_list<T> ? Kind::list : Kind::optional;
        type.item = &stored_type(Of<typename T::value_type>{});
        type.items = items_of<T>;
        type.resize = resize_list<T>;
    } else if constexpr (std::is_enum_v<T>) {
        type.kind = Kind::choice;
        type.choices = choices_of<T>;
    } else if constexpr (std::is_integral_v<T>) {
        type.kind = std::is_same_v<T, bool> ? Kind::flag : Kind::number;
        type.is_signed = std::is_signed_v<T>;
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
        type.kind = std::is_same_v<T, std::string> ? Kind::text : Kind::word;
    } else {
        static_assert(std::is_same_v<T, Point> || std::is_same_v<T, Color>, "this type is not described");
        type.kind = std::is_same_v<T, Point> ? Kind::point : Kind::color;
    }
    return type;
}

template <class T>
inline constexpr StoredType plain_type = describe_plain<T>();

/// Each record has an overload of its own.
template <class T>
constexpr const StoredType& stored_type(Of<T> /*type*/) {
    return plain_type<T>;
}

}  // namespace realmgen
