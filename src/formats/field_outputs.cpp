#include "formats/field_outputs.hpp"

#include "base/errors.hpp"
#include "formats/battlefield_json.hpp"
#include "formats/heightmap_file.hpp"
#include "formats/heightmap_writer.hpp"
#include "formats/png.hpp"
#include "render/picture.hpp"

namespace realmgen {
namespace {

bool is_height_png(const std::string& path) { return lower_case(path).ends_with(".height.png"); }
bool is_heightmap(const std::string& path) { return is_height_png(path) || is_raw_heightmap_name(path); }
bool is_picture(const std::string& path) { return lower_case(path).ends_with(".png") && !is_height_png(path); }

Status check_picture_size(const Battlefield& field, double scale) {
    const auto most = static_cast<int>(std::sqrt(picture_limits.most_megapixels * 1e6) / field.width);
    if (scale <= most) return {};
    return bad_input("the picture would be too large (the limit is ", picture_limits.most_megapixels,
                     " million pixels); use --scale ", most, " or less");
}

}  // namespace

Rgba livery_at(const World& world, const Campaign* campaign, Point tile) {
    // A settlement's nation can differ from its tile's, and a campaign can have changed both.
    std::optional<NationId> owner = campaign != nullptr ? campaign->owner(tile) : world.owner(tile);
    if (const std::optional<SettlementId> id = world.tile(tile)->settlement)
        owner = campaign != nullptr ? campaign->holdings()[*id].nation : world.settlements()[*id].nation;
    if (!owner) return FieldLook{}.livery;
    const Color color = campaign != nullptr ? campaign->realms()[*owner].color : world.nations()[*owner].color;
    return {color.red, color.green, color.blue};
}

Result<FieldOutputs> FieldOutputs::plan(std::span<const std::string> paths,
                                        const std::optional<std::string>& tileset_path) {
    for (const std::string& path : paths) {
        if (const Status writable = check_writable(path); !writable) return writable.error();
        if (!is_picture(path) && !is_heightmap(path) && !is_tiled_name(path) && !lower_case(path).ends_with(".json")) {
            return bad_input(path, ": the ending picks the format; for a battlefield use ",
                             ".tmx, .tmj, .r16, .raw, .height.png, .json or .png");
        }
    }
    Result<TiledOutputs> tiled = TiledOutputs::plan(paths, tileset_path, MapKind::battlefield);
    if (!tiled) return tiled.error();
    FieldOutputs outputs;
    outputs.paths_.assign(paths.begin(), paths.end());
    outputs.tiled_ = *std::move(tiled);
    return outputs;
}

Status FieldOutputs::write(const Battlefield& field, const FieldLook& look, Extent heightmap_size) const {
    if (std::any_of(paths_.begin(), paths_.end(), is_picture)) {
        if (Status fits = check_picture_size(field, look.scale); !fits) return fits;
    }
    StagedFiles staged;
    for (const std::string& path : paths_) {
        const auto make_map = [&](const TiledOptions& options) { return tiled_files(field, options, look); };
        const auto write_file = [&](std::ostream& out) {
            if (is_heightmap(path)) {
                const Heights heights{{field.width, field.height}, field.elevation};
                (is_height_png(path) ? write_height_png : write_r16)(out, heights, heightmap_size);
            } else {
                is_picture(path) ? write_png(out, draw_field(field, look)) : write_battlefield_json(out, field);
            }
            return Status{};
        };
        Status added = is_tiled_name(path) ? tiled_.stage(staged, path, make_map) : staged.add(path, write_file);
        if (!added) return added;
    }
    return staged.commit();
}

}  // namespace realmgen
