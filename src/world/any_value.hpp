// A reference to a value of any stored type, with the description of that type.
#pragma once

#include <cstring>

#include "world/stored_type.hpp"

namespace realmgen {

class AnyValue {
public:
    template <class T, std::enable_if_t<!std::is_base_of_v<AnyValue, T>, int> = 0>
    AnyValue(const T& value) : AnyValue(stored_type(Of<T>{}), &value) {}
    AnyValue(const StoredType& type, const void* value) : type_(&type), bytes_(static_cast<const std::byte*>(value)) {}

    const StoredType& type() const { return *type_; }
    StoredType::Kind kind() const { return type_->kind; }

    /// The kind, or is(), must have shown that it is a T.
    template <class T>
    const T& as() const {
        return *reinterpret_cast<const T*>(bytes_);
    }

    template <Record T>
    bool is() const {
        return type_ == &stored_type(Of<T>{});
    }

    template <Record T>
    bool is_list_of() const {
        return kind() == StoredType::Kind::list && type_->item == &stored_type(Of<T>{});
    }

    /// Paths are most of a world's tables, so a walk takes each as a whole.
    bool is_path() const { return kind() == StoredType::Kind::list && type_->item->kind == StoredType::Kind::point; }

    /// Of a flag, a number or a choice.
    std::int64_t number() const {
        switch (type_->size) {
            case 1: return widened<std::int8_t>();
            case 2: return widened<std::int16_t>();
            case 4: return widened<std::int32_t>();
            default: return widened<std::int64_t>();
        }
    }

    /// Of a text or a word.
    std::string_view text() const {
        return kind() == StoredType::Kind::text ? as<std::string>() : as<std::string_view>();
    }

    /// Of a record. Any other value has none.
    std::span<const StoredField> fields() const { return type_->fields; }
    AnyValue operator[](const StoredField& field) const { return {*field.type, bytes_ + field.offset}; }
    /// Null if there is none.
    const StoredField* field_named(std::string_view name) const;
    bool has_default(const StoredField& field) const;

    /// Of a list or an optional.
    std::size_t count() const { return type_->items(bytes_).count; }
    AnyValue item(std::size_t index) const {
        return {*type_->item, static_cast<const std::byte*>(type_->items(bytes_).first) + index * type_->item->size};
    }

private:
    template <class Signed>
    std::int64_t widened() const {
        Signed number = 0;
        std::memcpy(&number, bytes_, sizeof number);
        if (type_->is_signed) return number;
        return static_cast<std::int64_t>(static_cast<std::make_unsigned_t<Signed>>(number));
    }

    const StoredType* type_;
    const std::byte* bytes_;
};

/// One that may be changed.
class AnySlot : public AnyValue {
public:
    template <class T, std::enable_if_t<!std::is_base_of_v<AnyValue, T> && !std::is_const_v<T>, int> = 0>
    AnySlot(T& value) : AnyValue(value) {}

    template <class T>
    T& as() const {
        return const_cast<T&>(AnyValue::as<T>());
    }

    /// It keeps as many of the low bytes, which come first, as it has room for.
    void set_number(std::int64_t number) const {
        if (kind() == StoredType::Kind::flag) number = number != 0 ? 1 : 0;
        std::memcpy(&as<std::byte>(), &number, type().size);
    }

    AnySlot operator[](const StoredField& field) const { return {AnyValue::operator[](field), Part{}}; }
    AnySlot item(std::size_t index) const { return {AnyValue::item(index), Part{}}; }

    void clear() const { type().resize(&as<std::byte>(), 0); }

    /// A new last item. An optional must be empty.
    AnySlot add() const {
        const std::size_t index = count();
        type().resize(&as<std::byte>(), index + 1);
        return item(index);
    }

private:
    struct Part {};

    AnySlot(AnyValue part, Part /*tag*/) : AnyValue(part) {}
};

/// Field by field, as most records have no operator==. Both must be of one type.
bool is_same_value(AnyValue one, AnyValue other);

}  // namespace realmgen
