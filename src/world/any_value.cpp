#include "world/any_value.hpp"

namespace realmgen {

const StoredField* AnyValue::field_named(std::string_view name) const {
    for (const StoredField& field : fields()) {
        if (field.name == name) return &field;
    }
    return nullptr;
}

bool AnyValue::has_default(const StoredField& field) const {
    return is_same_value((*this)[field], AnyValue(*type_, type_->defaults())[field]);
}

bool is_same_value(AnyValue one, AnyValue other) {
    using enum StoredType::Kind;
    switch (one.kind()) {
        case flag:
        case number:
        case choice: return one.number() == other.number();
        case text:
        case word: return one.text() == other.text();
        case point: return one.as<Point>() == other.as<Point>();
        case color: return one.as<Color>() == other.as<Color>();
        case record:
            for (const StoredField& field : one.fields()) {
                if (!is_same_value(one[field], other[field])) return false;
            }
            return true;
        case optional:
        case list: break;
    }
    if (one.is_path()) return one.as<std::vector<Point>>() == other.as<std::vector<Point>>();
    const std::size_t count = one.count();
    bool same = count == other.count();
    for (std::size_t at = 0; same && at < count; ++at) same = is_same_value(one.item(at), other.item(at));
    return same;
}

}  // namespace realmgen
