#include "formats/wars.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace realmgen {

std::vector<EventId> wars_of(std::span<const Event> events) {
    // What comes of these is still a part of the war. What comes of its peace is not.
    constexpr auto deeds_of_war =
        std::to_array<std::string_view>({"war_declared", "battle", "ambush", "siege_started", "settlement_captured"});
    std::map<EventId, EventId> war_of_deed;
    std::vector<EventId> wars;
    for (const Event& event : events) {
        const auto cause = war_of_deed.find(event.cause);
        const bool begins = event.type == "war_declared" && (event.reason != "alliance" || cause == war_of_deed.end());
        wars.push_back(begins ? event.id : cause != war_of_deed.end() ? cause->second : no_id);
        if (wars.back() != no_id && std::count(deeds_of_war.begin(), deeds_of_war.end(), event.type) > 0)
            war_of_deed[event.id] = wars.back();
    }
    return wars;
}

std::string_view war_name_in(const Event& declaration) {
    const std::string_view text = declaration.text;
    // One for each sentence of open_war(), in campaign/phases/diplomacy.cpp. A test holds the two together.
    for (const std::string_view lead : {"So begins the ", "will be called the ", "and opens the "}) {
        const std::size_t at = text.rfind(lead);
        if (at != std::string_view::npos) return text.substr(at + lead.size(), text.size() - at - lead.size() - 1);
    }
    return {};
}

}  // namespace realmgen
