// Where every symbol, label and panel of a picture goes. Nothing here draws.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "art/view.hpp"
#include "render/lettering/text.hpp"
#include "world/world_data.hpp"

namespace realmgen {

enum class Backdrop : std::uint8_t { atlas, tiles, hexcrawl };

/// On hexes, each place is drawn in the middle of its own.
struct PlaceFit {
    std::function<Vec2(Point tile)> centre_of;
    float width = 0;  ///< Of a hex, in pixels.
};

enum class Subject : std::uint8_t { nation, settlement, site, feature, river, key };

struct PlacedLabel {
    Subject subject = Subject::key;
    int id = 0;  ///< In the subject's table.
    TextStyle style;
    std::vector<Letter> letters;
};

struct Symbol {
    Vec2 centre;
    float size = 0;
    SettlementKind kind = SettlementKind::village;
    bool nomadic = false;
    Color color;
    float flag = 0;     ///< How far it reaches above its square.
    bool site = false;  ///< If so, it has no kind or nation.

    Rect bounds() const { return Rect::around(centre, {size / 2, size / 2}).with(centre - Vec2{0, size / 2 + flag}); }
};

/// A line through the points or, with no width, the polygon that they enclose.
struct Figure {
    std::vector<Vec2> points;
    Rgba color;
    float width = 0;
};

/// The title, the legend or the compass. Its parts are placed from its top left corner.
struct Panel {
    Rect bounds;
    bool framed = true;
    std::vector<Figure> figures{};
    std::vector<Symbol> symbols{};
    std::vector<PlacedLabel> labels{};
};

/// No two of the panels, symbols and labels overlap, and all are inside the picture.
struct PageLayout {
    float frame = 0;  ///< The width of the border round the picture, if it has one.
    std::vector<Panel> panels;
    std::vector<Symbol> symbols;  ///< Over tiles, the room left for the tileset's own.
    std::vector<PlacedLabel> labels;
};

PageLayout lay_out(const WorldData& world, const View& view, Backdrop backdrop, const PlaceFit* fit = nullptr);

}  // namespace realmgen
