// nlohmann's parser takes a key that is given twice, and silently keeps the last.
#pragma once

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "formats/json/field_reader.hpp"

namespace realmgen {

class RepeatedKeys {
public:
    /// Call it for each step of the parser.
    void note(nlohmann::json::parse_event_t step, const nlohmann::json& parsed) {
        using Step = nlohmann::json::parse_event_t;
        if (step == Step::object_start) open_objects_.emplace_back();
        if (step == Step::object_end) open_objects_.pop_back();
        if (step == Step::key && !open_objects_.back().insert(parsed.get<std::string>()).second)
            status_ = bad_input(shown(parsed), " is given twice; remove one");
    }

    const Status& status() const { return status_; }

private:
    std::vector<std::set<std::string>> open_objects_;
    Status status_;
};

}  // namespace realmgen
