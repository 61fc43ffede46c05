// The public face of the tile art.
#include <utility>

#include "art/field/field_look.hpp"
#include "art/framing.hpp"
#include "art/moment.hpp"
#include "art/tiles/tile_look.hpp"
#include "battlefield/field_shape.hpp"
#include "realmgen/art.hpp"

namespace realmgen {

/// The art of a world or of a battlefield. Every area that it is given is on the map.
struct TileArt::Source {
    Source() = default;
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    virtual Status check(Box area) const = 0;
    virtual const Image& sheet() const = 0;
    virtual TileGrid tiles(Box area) const = 0;
    virtual Image draw(const View& view) const = 0;
};

struct TileArtAccess {
    using Source = TileArt::Source;

    static TileArt wrap(std::shared_ptr<const Source> source) { return TileArt(std::move(source)); }
};

namespace {

TileGrid empty_grid(Extent size, std::span<const std::string_view> layers) {
    return {size.width,
            size.height,
            {layers.begin(), layers.end()},
            std::vector<std::uint16_t>(layers.size() * size.area())};
}

void put_stack(TileGrid& grid, Point at, const auto& ids) {
    for (std::size_t layer = 0; layer < ids.size(); ++layer)
        grid.tiles[(layer * grid.height + at.y) * grid.width + at.x] = static_cast<std::uint16_t>(ids[layer]);
}

class WorldArt final : public TileArtAccess::Source {
public:
    explicit WorldArt(std::shared_ptr<const WorldData> world) : world_(std::move(world)), look_(*world_) {}

    Status check(Box area) const override { return check_area(world_->extent, area, "the area"); }
    const Image& sheet() const override { return look_.sheet(); }
    Image draw(const View& view) const override { return look_.draw(view); }

    TileGrid tiles(Box area) const override {
        TileGrid grid = empty_grid(area.size, art_layer_names);
        AppearanceRows rows(look_.appearance(), area.corner.x, area.size.width);
        for (int y = 0; y < area.size.height; ++y) {
            const std::span<const TileStack> stacks = rows.row(area.corner.y + y);
            for (int x = 0; x < area.size.width; ++x) put_stack(grid, {x, y}, stacks[x].ids);
        }
        return grid;
    }

private:
    std::shared_ptr<const WorldData> world_;
    TileLook look_;
};

class BattlefieldArt final : public TileArtAccess::Source {
public:
    /// A field that cannot be drawn has an empty tileset, and the reason refuses every area.
    explicit BattlefieldArt(const Battlefield& field)
        : sound_(check_field_shape(field)),
          cells_{field.width, field.height},
          tiles_(sound_ ? choose_field_tiles(field, livery_of(field)) : FieldTiles{}) {}

    Status check(Box area) const override { return sound_ ? check_area(cells_, area, "the area") : sound_; }
    const Image& sheet() const override { return tiles_.sheet; }
    Image draw(const View& view) const override { return draw_field_tiles(tiles_, cells_, view); }

    TileGrid tiles(Box area) const override {
        static_assert(most_field_tiles <= UINT16_MAX);
        TileGrid grid = empty_grid(area.size, field_layer_names);
        for_each_point(area.size,
                       [&](Point at) { put_stack(grid, at, tiles_.stacks[cells_.index(area.corner + at)]); });
        return grid;
    }

private:
    Status sound_;
    Extent cells_;
    FieldTiles tiles_;
};

}  // namespace

TileArt::TileArt(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

Tileset TileArt::tileset() const { return {picture_of(source_->sheet()), tile_pixels, sheet_columns}; }

Result<TileGrid> TileArt::tiles(Area area) const {
    if (const Status on_map = source_->check(box_of(area)); !on_map) return on_map.error();
    return source_->tiles(box_of(area));
}

Result<Picture> TileArt::draw(Area area, double scale) const {
    const Box box = box_of(area);
    Status status = source_->check(box);
    if (status) status = check_scale(scale);
    if (status) status = check_picture_size(box.size, scale, picture_limits, "scale", "a smaller area");
    if (!status) return status.error();
    return picture_of(source_->draw({box, static_cast<float>(scale)}));
}

TileArt tile_art(const World& world) {
    // The pointer to the data keeps a copy of the world alive.
    std::shared_ptr<const WorldData> data(std::make_shared<const World>(world), &data_of(world));
    return TileArtAccess::wrap(std::make_shared<const WorldArt>(std::move(data)));
}

TileArt tile_art(const Campaign& campaign) {
    auto data = std::make_shared<WorldData>(data_of(campaign.world()));
    redraw_borders(*data, Moment(campaign));
    return TileArtAccess::wrap(std::make_shared<const WorldArt>(std::move(data)));
}

TileArt tile_art(const Battlefield& battlefield) {
    return TileArtAccess::wrap(std::make_shared<const BattlefieldArt>(battlefield));
}

}  // namespace realmgen
