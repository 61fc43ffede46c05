#include "formats/readers/world_file.hpp"

#include "realmgen/save.hpp"

namespace realmgen {

Result<JsonWorld> read_world_file(const std::string& name, const Host& host) {
    constexpr std::uintmax_t largest_save = std::uintmax_t{1} << 31;
    if (lower_case(name).ends_with(".json")) return read_world_json(name, host);
    const Result<FileBytes> file = host.read(name, largest_save);
    if (!file) return file.error();
    const Result<World> world = load_world(file->view());
    if (world) return JsonWorld{*world, ""};
    return bad_input(name, ": ", world.error().message,
                     lower_case(name).ends_with(".realm") ? "" : concat(". ", readable_worlds_note));
}

}  // namespace realmgen
