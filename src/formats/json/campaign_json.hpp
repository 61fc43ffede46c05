// A campaign's state and its events as JSON. docs/cli.md describes the shapes.
#pragma once

#include <iosfwd>
#include <vector>

#include "formats/json/json_writer.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen {

void write_json(JsonWriter& json, const Campaign& campaign);

/// Writes JSON Lines.
class EventWriter {
public:
    EventWriter(std::ostream& out, const Campaign& campaign) : out_(out), campaign_(campaign) {}

    /// `line` is that of the order which caused the event, or 0.
    void write(const Event& event, int line);

private:
    const std::string& commander_name(CommanderId id);

    std::ostream& out_;
    const Campaign& campaign_;
    std::vector<Commander> commanders_;  ///< For their names, which never change.
};

/// The nations that have this stance toward `nation`.
std::vector<NationId> nations_in(Stance stance, NationId nation, const Campaign& campaign);

}  // namespace realmgen
