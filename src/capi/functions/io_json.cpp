// The JSON of the command line, for languages that would sooner parse text than read structs.

#include "base/function_ref.hpp"
#include "capi/generated/mirrors.hpp"
#include "formats/json/campaign_json.hpp"
#include "formats/json/edits_jsonl.hpp"
#include "formats/json/orders_jsonl.hpp"
#include "formats/json/recipe_file_json.hpp"
#include "formats/json/settings_json.hpp"
#include "formats/json/world_json.hpp"
#include "formats/text/written_text.hpp"

namespace realmgen::capi {
namespace {

std::string json_text(FunctionRef<void(JsonWriter&)> write) {
    return text_written_by([&](std::ostream& out) {
        JsonWriter json(out);
        write(json);
    });
}

}  // namespace

/// The world's JSON without its layers.
std::string world_tables_json(const World& world) {
    return json_text(
        [&](JsonWriter& json) { json.object(Layout::one_line, [&] { write_all_but_layers(json, world); }); });
}

/// As a world's JSON has it.
std::string recipe_json(const Recipe& recipe) {
    return json_text([&](JsonWriter& json) { write_json(json, recipe); });
}

/// From that JSON, any part of which may be left out. Its text is taken byte for byte.
Result<Recipe> recipe_from_json(std::string_view json) { return parse_recipe_json(json); }

/// As `realmgen settings --json` lists them, with the defaults of the recipe's preset and edition.
std::string recipe_settings_json(const Recipe& recipe) {
    return json_text([&](JsonWriter& json) { write_settings_json(json, recipe); });
}

/// As `realmgen settings --campaign --json` lists them.
std::string campaign_settings_json() { return json_text(write_campaign_settings_json); }

/// As `realmgen simulate --json` prints it.
std::string campaign_state_json(const Campaign& campaign) {
    return json_text([&](JsonWriter& json) { write_json(json, campaign); });
}

/// One line of an orders file, without its day. It may give names for ids.
Result<Events> campaign_order_json(realmgen_campaign& campaign, std::string_view json) {
    const Result<Order> order = read_present_order(json, campaign.value);
    Result<std::vector<Event>> events = order ? campaign.value.order(*order) : order.error();
    if (!events) return events.error();
    campaign.lent.forget();
    return box_of<Events>(*std::move(events));
}

/// One line of an edits file. It may give names for ids and tiles.
Result<EditReport> editor_apply_json(Editor& editor, std::string_view json) {
    const Result<WrittenEdit> written = parse_edit(json);
    return written ? apply_written(*written, editor) : written.error();
}

/// One line of an edits file. It may give names for ids and tiles.
Result<EditReport> campaign_edit_json(realmgen_campaign& campaign, std::string_view json) {
    const Result<WrittenEdit> written = parse_edit(json);
    Result<EditReport> report = written ? apply_written(*written, campaign.value) : written.error();
    if (report) campaign.lent.forget();
    return report;
}

}  // namespace realmgen::capi
