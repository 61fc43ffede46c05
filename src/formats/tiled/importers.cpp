#include "formats/tiled/importers.hpp"

#include <algorithm>
#include <iterator>

namespace realmgen::tiled {
namespace {

/// Unity's importer skips hidden layers, but takes those that are merely transparent.
void make_transparent(auto& layer) {
    layer.visible = true;
    layer.transparent = true;
}

/// In Unity a shape is a wall unless the object itself has unity:IsTrigger, and Godot logs an error for any name with a
/// colon. So each engine gets a layer that the other skips: Godot the hidden one, and Unity this copy.
ObjectLayer triggers_like(ObjectLayer layer) {
    layer.name.insert(0, "unity_");
    make_transparent(layer);
    layer.properties.push_back({"no_import", true});
    for (Object& object : layer.objects) object.properties.push_back({"unity:IsTrigger", true});
    return layer;
}

}  // namespace

void prepare_for_godot(Document& map) {
    // Without this property, YATI takes the object's type for a type of node, warns, and makes a wall of a shape.
    for (ObjectLayer& layer : map.object_layers) {
        for (Object& object : layer.objects)
            object.properties.push_back({"godot_node_type", std::string(object.is_point() ? "" : "area")});
    }
}

void prepare_for_unity(Document& map) {
    for (CellLayer& layer : map.layers) {
        if (layer.holds_facts) make_transparent(layer);
    }
    std::vector<ObjectLayer> copies;
    for (ObjectLayer& layer : map.object_layers) {
        if (layer.visible) continue;
        if (layer.holds_shapes) {
            copies.push_back(triggers_like(layer));
        } else {
            make_transparent(layer);
        }
    }
    std::move(copies.begin(), copies.end(), std::back_inserter(map.object_layers));
}

}  // namespace realmgen::tiled
