// Reading and writing files, by the command line's own code. They live in Emscripten's file system, in memory.
#include "base/bytes.hpp"
#include "call.hpp"
#include "formats/field_outputs.hpp"
#include "formats/files.hpp"
#include "formats/heightmap_file.hpp"
#include "formats/inputs.hpp"
#include "formats/outputs.hpp"
#include "save/campaign_save.hpp"

namespace realmgen::js {
namespace {

void open_file(const Arguments& arguments, JsonWriter& json) {
    Save save = take(read_save(arguments.text("name")));
    write_opened(json, {save.world});
    if (save.campaign) json.key("campaign").value(keep(std::move(*save.campaign)));
}

void save_bytes(const Arguments& arguments, JsonWriter& json) {
    const auto [world, campaign] = map_of(arguments);
    const Bytes given = arguments.flag("own") ? take(read_file("hostData", INT32_MAX)) : Bytes{};
    const ByteView own = arguments.flag("own") ? ByteView(given) : host_data(world);
    const auto bytes = std::make_shared<Bytes>(campaign != nullptr ? save(*campaign, own) : save(world, own));
    write_array(json.key("bytes"), std::as_bytes(std::span(*bytes)));
    hold(bytes);
}

Extent height_size_of(const Arguments& options, Extent map) {
    if (!options.has("heightSize")) return map;
    const Extent size{options.object("heightSize").whole("width"), options.object("heightSize").whole("height")};
    if (std::min(size.width, size.height) < 2 || std::max(size.width, size.height) > longest_heightmap_side)
        throw bad_input("heightSize must have sides from 2 to ", longest_heightmap_side);
    return size;
}

void export_field(const OpenField& open, std::span<const std::string> paths, const Arguments& options) {
    options.allow_only({"scale", "heightSize"});
    const Extent cells{open.field.width, open.field.height};
    const FieldLook look{.scale = picture_of(options, cells).scale.value_or(tile_pixels), .livery = open.livery};
    take(take(FieldOutputs::plan(paths, std::nullopt)).write(open.field, look, height_size_of(options, cells)));
}

void export_file(const Arguments& arguments, JsonWriter& /*json*/) {
    const std::array paths{arguments.text("name")};
    const Arguments options = arguments.object("options");
    if (const auto* open = std::get_if<OpenField>(&object_of(arguments))) return export_field(*open, paths, options);
    options.allow_only({"look", "scale", "crop", "show", "heightSize", "beforeCampaign"});
    const auto [world, campaign] = map_of(arguments);
    const Extent map = data_of(world).extent;
    Outputs outputs = take(Outputs::plan(paths, picture_of(options, map), map, std::nullopt));
    outputs.resample_heightmaps(height_size_of(options, map));
    const Contents contents =
        options.flag("beforeCampaign") ? Contents{without_campaign(world)} : Contents{world, campaign};
    take(outputs.write(contents, [](const std::string& /*path*/) {}));
}

}  // namespace

Calls file_calls() { return {{"open", open_file}, {"save", save_bytes}, {"export", export_file}}; }

}  // namespace realmgen::js
