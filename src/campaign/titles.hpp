// How people are addressed.
#pragma once

#include "campaign/sim.hpp"

namespace realmgen::war {

bool is_ruler(const Sim& sim, CommanderId id);
std::string_view ruler_title(const Realm& realm, const Commander& ruler);
/// "Queen Aldith", "Lord Aldric", or just the name.
std::string styled_name(const Sim& sim, CommanderId id);
/// "Queen Aldith (Wessen)", "Lord Aldric of Orrin".
std::string full_style(const Sim& sim, CommanderId id);

}  // namespace realmgen::war
