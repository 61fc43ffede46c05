// What the calls that JavaScript makes have in common. Arguments and results cross as JSON; arrays stay in memory.
#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <variant>

#include "base/errors.hpp"
#include "formats/json_writer.hpp"
#include "realmgen/realmgen.hpp"
#include "render/picture.hpp"

namespace realmgen::js {

/// A mistake ends the call, by throwing its Error.
template <class T>
T take(Result<T> result) {
    if (!result) throw Error(result.error());
    return *std::move(result);
}

inline void take(const Status& status) {
    if (!status) throw Error(status.error());
}

/// The members of an object. A null is as good as no member.
class Arguments {
public:
    explicit Arguments(const nlohmann::json& object);

    void allow_only(std::initializer_list<std::string_view> keys) const;
    bool has(const char* key) const;
    const nlohmann::json& json(const char* key) const;
    int whole(const char* key) const;
    double number(const char* key) const;
    /// False if it is missing.
    bool flag(const char* key) const;
    std::string text(const char* key) const;
    /// The text's place among `names`.
    int choice(const char* key, std::span<const std::string_view> names) const;
    Arguments object(const char* key) const;
    Point point(const char* key) const;
    /// A rectangle of tiles, all on the map.
    Box area(const char* key, Extent map) const;

private:
    const nlohmann::json& object_;
};

struct Generation {
    std::shared_ptr<Recording> recording;
    Generator generator;
};

struct OpenWorld {
    World world;
    std::shared_ptr<const Recording> recording{};
    std::unique_ptr<Pathfinder> pathfinder{};  ///< Made for the first search.
};

struct OpenField {
    Battlefield field;
    Rgba livery;
};

using Object = std::variant<Generation, OpenWorld, Campaign, OpenField>;

/// Returns the object's handle.
int keep(Object object);
/// The object that the argument "handle" names.
Object& object_of(const Arguments& arguments);

template <class T>
T& object_as(const Arguments& arguments) {
    return std::get<T>(object_of(arguments));
}

struct Map {
    const World& world;
    const Campaign* campaign;  ///< Null if the handle is a world's.
};
Map map_of(const Arguments& arguments);

PictureOptions picture_of(const Arguments& options, Extent map);

inline void write_optional(JsonWriter& json, std::optional<int> id) { id ? json.value(*id) : json.literal("null"); }

/// Tells JavaScript where an array is. It copies the array before the next call.
void write_array(JsonWriter& json, std::span<const std::byte> bytes);
/// Keeps `owner` alive until the next call.
void hold(std::shared_ptr<const void> owner);

/// Writes members of the result.
using Call = void (*)(const Arguments& arguments, JsonWriter& json);
using Calls = std::map<std::string_view, Call>;

Calls recipe_calls();
Calls world_calls();
Calls campaign_calls();
Calls file_calls();
Calls art_calls();

/// Frees what was prepared for drawing this world.
void forget_art(const World& world);

/// Members that name and describe a world that is now kept.
void write_opened(JsonWriter& json, OpenWorld open);

}  // namespace realmgen::js
