// Fields and tables that came after a record's layout was fixed. They are stored by name, and only where they differ
// from their defaults. So an older save reads as the defaults, and a new field changes no hash until it is used.
#pragma once

#include <initializer_list>

#include "world/field_codec.hpp"

namespace realmgen {

/// What FieldWriter leaves out of the records, or nothing if they have no additions. docs/save-format.md has the bytes.
void write_added_fields(Bytes& out, std::initializer_list<AnyValue> records);

/// Reads what that wrote, which must be all that is left, into records whose fixed layout has been read.
void read_added_fields(FieldReader& in, std::initializer_list<AnySlot> records);

}  // namespace realmgen
