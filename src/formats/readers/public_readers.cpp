// The readers of realmgen/formats.hpp: the command line's own, given bytes in place of a disk.
#include "formats/guarded.hpp"
#include "formats/json/recipe_file_json.hpp"
#include "formats/memory_host.hpp"
#include "formats/readers/recipe_assembly.hpp"
#include "formats/readers/world_file.hpp"
#include "realmgen/formats.hpp"

namespace realmgen {

Result<Recipe> read_recipe(std::span<const std::uint8_t> bytes, std::string_view name) {
    return guarded([&]() -> Result<Recipe> {
        const MemoryHost host(name, bytes);
        if (lower_case(name).ends_with(".json")) return read_recipe_file_json(std::string(name), host);
        const Result<RecipeFile> file = read_recipe_toml(std::string(name), host);
        return file ? apply_entries(*file) : file.error();
    });
}

Result<Recipe> complete_recipe(const Recipe& recipe, std::span<const std::uint8_t> heightmap, std::string_view name) {
    return guarded([&]() -> Result<Recipe> {
        if (heightmap.empty() && name.empty()) {
            if (recipe.heightmap && !recipe.heightmap->samples)
                return bad_input("this recipe needs the heightmap ", recipe.heightmap->file, "; give its bytes");
            return finish_recipe(recipe, MemoryHost());
        }
        Recipe with_land = recipe;
        Heightmap& named = with_land.heightmap ? *with_land.heightmap : with_land.heightmap.emplace();
        if (!name.empty()) named.file = name;
        if (named.file.empty()) named.file = "heightmap.png";
        named.samples.reset();
        named.sea_level.reset();
        const MemoryHost host(named.file, heightmap);
        return finish_recipe(std::move(with_land), host);
    });
}

Result<World> read_world(std::span<const std::uint8_t> bytes, std::string_view name) {
    return guarded([&]() -> Result<World> {
        const Result<JsonWorld> read = read_world_file(std::string(name), MemoryHost(name, bytes));
        if (!read) return read.error();
        return read->world;
    });
}

}  // namespace realmgen
