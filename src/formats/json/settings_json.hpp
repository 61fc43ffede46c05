// The descriptions of settings as JSON, from which a program can build a form.
#pragma once

#include "formats/json/json_writer.hpp"
#include "realmgen/recipe.hpp"

namespace realmgen {

/// An array. Each default is the value in force in `recipe`, whose values must be sound.
void write_settings_json(JsonWriter& json, const Recipe& recipe);
void write_campaign_settings_json(JsonWriter& json);

}  // namespace realmgen
