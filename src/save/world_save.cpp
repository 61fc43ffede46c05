// A world as the chunks of a .realm file.
#include "save/world_save.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "realmgen/save.hpp"
#include "save/chunks.hpp"
#include "save/layer_codec.hpp"
#include "world/added_fields.hpp"
#include "world/references.hpp"

namespace realmgen {
namespace {

constexpr std::string_view size_tag = "SIZE";
constexpr std::string_view recipe_tag = "RCPE";
constexpr std::string_view story_tag = "STRY";
constexpr std::string_view added_tag = "MORE";

/// The lowest that can hold the world. A release that reads only the first would take these values for damage.
std::uint32_t format_version_for(const WorldData& world) {
    const auto is_removed = [](const River& river) { return is_gone(river); };
    const bool has_new_values =
        world.has_own_terrain() || any_of(world.settlements, is_ruin) || any_of(world.rivers, is_removed);
    return has_new_values ? 2 : 1;
}

/// Keys and values in turn, so that new settings need no new format.
std::vector<std::string> recipe_to_words(const Recipe& recipe) {
    std::vector<std::string> words{"edition", concat(recipe.edition), "preset", recipe.preset, "seed", recipe.seed};
    for (const auto& [key, value] : recipe.settings) words.insert(words.end(), {key, value});
    return words;
}

Result<Recipe> recipe_from_words(Recipe recipe, const std::vector<std::string>& words) {
    Status status = words.size() % 2 == 0 ? Status{} : bad_input("a key has no value");
    for (std::size_t key = 0; status && key < words.size(); key += 2) status = recipe.set(words[key], words[key + 1]);
    if (status) status = validate(recipe);
    if (!status)
        return bad_input("the save's recipe cannot be used, and may need a newer realmgen: ", status.error().message);
    return recipe;
}

/// Hands out each chunk once, and remembers the first thing that was wrong.
class ChunkSource {
public:
    explicit ChunkSource(std::vector<Chunk> chunks) : chunks_(std::move(chunks)) {}

    const Status& status() const { return status_; }
    const std::vector<Chunk>& unread() const { return chunks_; }

    void take_value(std::string_view tag, AnySlot value) {
        ByteReader in(take(tag));
        FieldReader reader(in);
        reader.read(value);
        finish(tag, reader);
    }

    /// A save with no such chunk has none.
    void take_added_fields(WorldData& world) {
        if (find_chunk(chunks_, added_tag) == chunks_.end()) return;
        ByteReader in(take(added_tag));
        FieldReader reader(in);
        read_added_fields(reader, {world, world.recipe});
        finish(added_tag, reader);
    }

    /// Allocates none of the layers until all prove to be of the world's size.
    void take_layers(WorldData& world) {
        const Extent size = world.extent;
        std::vector<ByteView> packed;
        for_each_layer(world, [&]<class T>(auto /*name*/, std::string_view tag, const Layer<T>& /*layer*/) {
            if (!LayerBytes<T>::unpack_to(packed.emplace_back(take(tag)), size.area()))
                refuse(tag, concat("does not unpack to ", size.width, "x", size.height, " tiles"));
        });
        auto bytes = packed.begin();
        for_each_layer(world, [&]<class T>(auto /*name*/, std::string_view tag, Layer<T>& layer) {
            if (!status_) return;
            layer = Layer<T>(size);
            if (!LayerBytes<T>::read(*bytes++, layer)) refuse(tag, "holds a value that is out of range");
        });
    }

private:
    /// Empty after any failure.
    ByteView take(std::string_view tag) {
        const auto chunk = find_chunk(chunks_, tag);
        if (chunk == chunks_.end()) refuse(tag, "is missing");
        if (!status_) return {};
        const ByteView bytes = chunk->bytes;
        chunks_.erase(chunk);
        return bytes;
    }

    void finish(std::string_view tag, FieldReader& reader) {
        if (status_ && !reader.bytes().finished()) status_ = reader.failure("the save", concat("its ", tag, " chunk"));
    }

    void refuse(std::string_view tag, std::string_view problem) {
        if (status_) status_ = bad_input("the save is damaged: its ", tag, " chunk ", problem);
    }

    std::vector<Chunk> chunks_;
    Status status_;
};

/// All but the layers.
Result<WorldData> read_tables(ChunkSource& source) {
    WorldData world;
    Point size;
    std::vector<std::string> recipe_words;
    source.take_value(size_tag, size);
    source.take_value(recipe_tag, recipe_words);
    source.take_value(story_tag, world.recipe);
    for_each_tagged_table(world, [&](std::string_view tag, AnySlot table) { source.take_value(tag, table); });
    source.take_added_fields(world);
    if (!source.status()) return source.status().error();
    world.extent = {size.x, size.y};
    if (const Status fits = check_map_size(world.extent); !fits)
        return bad_input("the save is damaged: ", fits.error().message);
    Result<Recipe> recipe = recipe_from_words(std::move(world.recipe), recipe_words);
    if (!recipe) return recipe.error();
    world.recipe = *std::move(recipe);
    return world;
}

}  // namespace

std::vector<std::uint8_t> save(const World& world) { return save(world, host_data(world)); }

std::vector<std::uint8_t> save(const World& world, std::span<const std::uint8_t> host_data) {
    return save_with(data_of(world), host_data, kept_chunk(world, campaign_tag), kept_chunk(world, given_orders_tag));
}

Bytes save_with(const WorldData& data, ByteView host_data, ByteView campaign, ByteView given_orders) {
    ChunkWriter file(format_version_for(data));
    const auto add_value = [&](std::string_view tag, AnyValue value) {
        file.add(tag, [&](Bytes& out) { FieldWriter(out).write(value); });
    };
    const auto add_bytes = [&](std::string_view tag, ByteView bytes) {
        file.add(tag, [&](Bytes& out) { put_bytes(out, bytes); });
    };
    add_value(size_tag, Point{data.extent.width, data.extent.height});
    add_value(recipe_tag, recipe_to_words(data.recipe));
    add_value(story_tag, data.recipe);
    for_each_tagged_table(data, add_value);
    Bytes added;
    write_added_fields(added, {data, data.recipe});
    if (!added.empty()) add_bytes(added_tag, added);
    for_each_layer(data, [&]<class T>(auto /*name*/, std::string_view tag, const Layer<T>& layer) {
        file.add(tag, [&](Bytes& out) { LayerBytes<T>::write(out, layer); });
    });
    const std::vector<Chunk> given{{campaign_tag, campaign}, {given_orders_tag, given_orders}, {host_tag, host_data}};
    for (const ForeignChunk& chunk : data.foreign_chunks) {
        if (find_chunk(given, tag_of(chunk)) == given.end()) add_bytes(tag_of(chunk), chunk.bytes);
    }
    for (const Chunk& chunk : given) {
        if (!chunk.bytes.empty()) add_bytes(chunk.tag, chunk.bytes);
    }
    return std::move(file).finish();
}

Result<World> load_world(std::span<const std::uint8_t> bytes) {
    Result<std::vector<Chunk>> chunks = read_chunks(bytes);
    if (!chunks) return chunks.error();
    ChunkSource source(*std::move(chunks));
    Result<WorldData> world = read_tables(source);
    if (!world) return world.error();
    source.take_layers(*world);
    if (!source.status()) return source.status().error();
    if (const Status status = check_references(*world); !status) {
        return bad_input("the save is damaged: ", status.error().message);
    }
    for (const Chunk& chunk : source.unread()) keep_chunk(*world, chunk.tag, chunk.bytes);
    world->was_loaded = true;
    return WorldAccess::seal(*std::move(world));
}

std::span<const std::uint8_t> host_data(const World& world) { return kept_chunk(world, host_tag); }

void keep_chunk(WorldData& world, std::string_view tag, ByteView bytes) {
    ForeignChunk& kept = world.foreign_chunks.emplace_back();
    std::copy(tag.begin(), tag.end(), kept.tag.begin());
    kept.bytes.assign(bytes.begin(), bytes.end());
}

ByteView kept_chunk(const WorldData& world, std::string_view tag) {
    for (const ForeignChunk& chunk : world.foreign_chunks) {
        if (tag_of(chunk) == tag) return chunk.bytes;
    }
    return {};
}

}  // namespace realmgen
