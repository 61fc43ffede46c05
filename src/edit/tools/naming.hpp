// Names that users give, and names for what an edit adds.
#pragma once

#include "base/function_ref.hpp"
#include "edit/job.hpp"
#include "names/namer.hpp"

namespace realmgen::editing {

/// `name` without the spaces around it. Refuses one that is not a short line of UTF-8 text. `what` is for the message.
Result<std::string> tidy_name(std::string_view name, std::string_view what = "name");

/// The same, and refuses one that is taken, unless by `own`.
Result<std::string> free_name(const WorldData& world, RealmNames realm_names, std::string_view name,
                              std::string_view own = {});

using DrawName = FunctionRef<std::string(Namer& namer, Random& random, int culture)>;

/// A name that is not taken. It is drawn from its own place, in the culture of whoever holds that.
std::string new_name(const Job& job, Point at, DrawName draw);

/// `given` if there is one and it is free, or else a new name.
Result<std::string> given_or_new_name(const Job& job, std::string_view given, Point at, DrawName draw);

}  // namespace realmgen::editing
