#include "formats/tiled_outputs.hpp"

#include <algorithm>
#include <filesystem>

#include "base/errors.hpp"

namespace realmgen {
namespace {

namespace fs = std::filesystem;

/// A map names its images, and XML can hold only text.
Status check_nameable(const std::string& path) {
    const auto is_control = [](char letter) { return static_cast<std::uint8_t>(letter) < ' '; };
    if (is_utf8(path) && std::none_of(path.begin(), path.end(), is_control)) return {};
    return bad_input(path, ": a Tiled map cannot refer to this name; use UTF-8 with no control characters");
}

std::string path_from_map(const std::string& map, const std::string& image) {
    // The image keeps its own name even if it is a link.
    const fs::path whole = fs::absolute(image);
    const fs::path folder = fs::proximate(whole.parent_path(), fs::absolute(map).parent_path());
    return (folder / whole.filename()).lexically_normal().generic_string();
}

}  // namespace

Result<TiledOutputs> TiledOutputs::plan(std::span<const std::string> paths,
                                        const std::optional<std::string>& mapping_path, MapKind kind) {
    for (const std::string& path : paths) {
        if (!is_tiled_name(path)) continue;
        Status status = check_nameable(fs::path(path).filename().string());
        if (status) status = check_writable(tileset_image_name(path));
        if (!status) return status.error();
    }
    TiledOutputs outputs;
    if (!mapping_path) return outputs;
    if (std::none_of(paths.begin(), paths.end(), is_tiled_name))
        return bad_input("--tileset is for Tiled maps; add -o FILE.tmx or -o FILE.tmj");
    Result<tiled::Mapping> mapping = read_tileset_toml(*mapping_path, kind);
    if (!mapping) return mapping.error();
    for (const std::string& path : paths) {
        if (!is_tiled_name(path)) continue;
        if (const Status named = check_nameable(path_from_map(path, mapping->image)); !named) return named.error();
    }
    outputs.mapping_ = std::move(*mapping);
    return outputs;
}

Status TiledOutputs::stage(StagedFiles& files, const std::string& path,
                           const std::function<std::vector<NamedFile>(const TiledOptions&)>& make_files) const {
    std::optional<tiled::Mapping> mapping = mapping_;
    if (mapping) mapping->image = path_from_map(path, mapping->image);
    for (const NamedFile& file : make_files({fs::path(path).filename().string(), mapping ? &*mapping : nullptr})) {
        Status added = files.add(fs::path(path).replace_filename(file.name).string(), [&](std::ostream& out) {
            file.write(out);
            return Status{};
        });
        if (!added) return added;
    }
    return {};
}

}  // namespace realmgen
