// Values from C++ to C. A mirror points into the value, which must stay where it is, and into the loans.
#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "base/grid.hpp"
#include "capi/call.hpp"
#include "realmgen/events.hpp"

namespace realmgen::capi {

static_assert(std::is_same_v<int, std::int32_t> && no_id == REALMGEN_NONE && no_region == REALMGEN_NO_REGION);

/// Keeps what C is lent, at addresses that never change.
class Loans {
public:
    template <class T>
    const T& keep(T value) {
        return *static_cast<const T*>(kept_.emplace_back(std::make_shared<const T>(std::move(value))).get());
    }

private:
    std::vector<std::shared_ptr<const void>> kept_;
};

template <class T>
auto mirror(T value, Loans& /*loans*/) requires std::is_arithmetic_v<T> || std::is_enum_v<T> {
    return static_cast<std::conditional_t<sizeof(T) == 8, T, std::int32_t>>(value);
}

inline std::int32_t mirror(Color color, Loans& /*loans*/) { return color.red << 16 | color.green << 8 | color.blue; }
inline const char* mirror(const std::string& text, Loans& /*loans*/) { return text.c_str(); }

/// A view need not end with a zero.
inline const char* mirror(std::string_view text, Loans& loans) {
    return text.empty() ? "" : loans.keep(std::string(text)).c_str();
}

template <class T>
auto mirror(const std::optional<T>& value, Loans& loans) {
    if constexpr (std::is_same_v<T, Point>) {
        return mirror(value.value_or(Point{REALMGEN_NONE, REALMGEN_NONE}), loans);
    } else {
        return value ? mirror(*value, loans) : REALMGEN_NONE;
    }
}

template <class Items>
auto mirror_all(const Items& items, Loans& loans) {
    std::vector<decltype(mirror(items[0], loans))> mirrors;
    mirrors.reserve(items.size());
    for (const auto& item : items) mirrors.push_back(mirror(item, loans));
    return mirrors;
}

template <class T>
auto lend(const T& record, Loans& loans) {
    return &loans.keep(mirror(record, loans));
}

template <class T>
auto lend(const std::optional<T>& record, Loans& loans) {
    return record ? lend(*record, loans) : nullptr;
}

/// Numbers, enums and points are lent where they lie.
template <class Items>
auto lend_array(const Items& items, Loans& loans) {
    using Item = typename Items::value_type;
    if constexpr (std::is_enum_v<Item>) {
        return reinterpret_cast<const std::uint8_t*>(items.data());
    } else if constexpr (std::is_same_v<Item, Point>) {
        return reinterpret_cast<const realmgen_point*>(items.data());
    } else if constexpr (std::is_arithmetic_v<Item>) {
        return items.data();
    } else {
        return loans.keep(mirror_all(items, loans)).data();
    }
}

template <class Items>
auto lend_each(const Items& items, Loans& loans) {
    std::vector<decltype(lend(items[0], loans))> pointers;
    for (const auto& record : loans.keep(mirror_all(items, loans))) pointers.push_back(&record);
    return loans.keep(std::move(pointers)).data();
}

const char* const* lend_names(const std::vector<ScoreTerm>& terms, Loans& loans);
const std::int32_t* lend_scores(const std::vector<ScoreTerm>& terms, Loans& loans);

/// A copy of the bytes that takes the loans over, until it goes to realmgen_free().
const void* give_bytes(const void* first, std::size_t size, Loans& loans);

template <class T>
const T* give(const T* first, std::size_t count, Loans& loans) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be pointers.
    return first == nullptr ? nullptr : static_cast<const T*>(give_bytes(first, count * sizeof(T), loans));
}

/// As far as the caller's header has fields.
template <class Form>
void fill_form(Form whole, Form& given) {
    whole.struct_size = given.struct_size;
    std::memcpy(&given, &whole, given.struct_size);
}

Error no_such(std::string_view kind, int index, std::size_t count);

template <class T>
Result<const T*> row(const std::vector<T>& table, int index, std::string_view kind) {
    if (index < 0 || index >= count_of(table)) return no_such(kind, index, table.size());
    return &table[index];
}

/// What a handle that changes has lent.
class Lender {
public:
    /// The mirror lasts until the next call of this.
    template <class T>
    auto hold(T value) {
        latest_ = {};
        return lend(latest_.keep(std::move(value)), latest_);
    }

    /// The mirrors of the list that make() gives. It is called once for each key, and they last until forget().
    template <class Make>
    const auto& once(std::tuple<std::string_view, int, int> key, Make make) {
        using Table = decltype(mirror_all(make(), loans_));
        const void*& table = tables_[key];
        if (table == nullptr) table = &loans_.keep(mirror_all(loans_.keep(make()), loans_));
        return *static_cast<const Table*>(table);
    }

    void forget() {
        tables_.clear();
        loans_ = {};
    }

private:
    Loans latest_;
    Loans loans_;
    std::map<std::tuple<std::string_view, int, int>, const void*> tables_;
};

}  // namespace realmgen::capi
