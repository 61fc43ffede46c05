#include "formats/json/field_writer.hpp"

namespace realmgen {

void JsonFieldWriter::members(AnyValue record) {
    for (const StoredField& field : record.fields()) member_of(record, field);
}

void JsonFieldWriter::member_of(AnyValue record, const StoredField& field) {
    if (!field.sparse || !record.has_default(field)) member(field, record[field]);
}

void JsonFieldWriter::member(const FieldInfo& field, AnyValue value) {
    if (!field.spread) {
        json_.key(field.name);
        write(value, field);
    } else if (value.kind() == StoredType::Kind::point) {
        json_.place(value.as<Point>());
    } else if (value.count() > 0) {
        member(field, value.item(0));
    }
}

void JsonFieldWriter::write(AnyValue value, const FieldInfo& field) {
    using enum StoredType::Kind;
    switch (value.kind()) {
        case flag: return json_.value(value.as<bool>());
        case number: return write_number(value, field);
        case choice: return json_.value(value.type().choices[static_cast<std::size_t>(value.number())]);
        case text:
        case word: return json_.value(value.text());
        case point: return json_.value(value.as<Point>());
        case color: return json_.value(color_text(value.as<Color>()));
        case optional: return value.count() > 0 ? write(value.item(0), field) : json_.literal("null");
        case list: return write_list(value, field);
        case record: break;
    }
    if (!value.is<CarvedTile>()) return json_.object(Layout::one_line, [&] { members(value); });
    const CarvedTile& tile = value.as<CarvedTile>();
    json_.array(Layout::one_line, [&] {
        for (const int each : {tile.at.x, tile.at.y, static_cast<int>(tile.former)}) json_.value(each);
    });
}

void JsonFieldWriter::write_number(AnyValue value, const FieldInfo& field) {
    const std::int64_t number = value.number();
    if (field.may_be_none && number == no_id) return json_.literal("null");
    json_.literal(value.type().is_signed ? std::to_string(number) : std::to_string(static_cast<std::uint64_t>(number)));
}

void JsonFieldWriter::write_list(AnyValue list, const FieldInfo& field) {
    const int count = static_cast<int>(list.count());
    if (list.is_list_of<Property>()) {
        return json_.object(Layout::one_line, [&] {
            for (const auto& [key, value] : by_key(list.as<std::vector<Property>>())) json_.key(key).value(value);
        });
    }
    if (list.is_list_of<ScoreTerm>() || list.is_list_of<TroopCount>()) {
        return json_.object(Layout::one_line, [&] {
            for (int at = 0; at < count; ++at) write_pair(list.item(at));
        });
    }
    json_.array(list.type().item->kind == StoredType::Kind::record ? tables_ : Layout::one_line, [&] {
        for (int id = 0; id < count; ++id) {
            if (!field.numbered) {
                write(list.item(id), field);
                continue;
            }
            json_.object(Layout::one_line, [&] {
                json_.key("id").value(id);
                members(list.item(id));
            });
        }
    });
}

void JsonFieldWriter::write_pair(AnyValue pair) {
    json_.key(pair[pair.fields()[0]].text());
    write(pair[pair.fields()[1]]);
}

}  // namespace realmgen
