// The contact sheet: a small map of each match, over its seed and figures.
#include <algorithm>
#include <cmath>

#include "arguments.hpp"
#include "base/errors.hpp"
#include "disk.hpp"
#include "metrics.hpp"
#include "render/artwork/rasterizer.hpp"
#include "render/compose/map_picture.hpp"
#include "render/style/inks.hpp"
#include "search.hpp"

namespace realmgen::cli {
namespace {

constexpr SizeLimits thumbnail_limits{480, picture_limits.longest_side, picture_limits.most_megapixels};
constexpr int margin = 20;
constexpr int narrowest_cell = 300;
constexpr int line_height = 26;
constexpr int least_figures = 3;
constexpr int figures_a_line = 3;
constexpr TextStyle title_type{.size = 25, .color = dark_ink, .weight = 0.3F};
constexpr TextStyle figure_type{.size = 20, .color = dark_ink};

/// As near to a square as whole rows allow.
struct Grid {
    Grid(const Query& query, int count, Extent thumbnail) {
        const int figure_lines = (count_of(query.shown_metrics(least_figures)) - 1) / figures_a_line + 1;
        cell = {std::max(thumbnail.width, narrowest_cell) + margin,
                thumbnail.height + (1 + figure_lines) * line_height + margin};
        const double square = std::sqrt(static_cast<double>(count) * cell.height / cell.width);
        cells.height = (count - 1) / std::clamp(static_cast<int>(std::ceil(square)), 1, count) + 1;
        cells.width = (count - 1) / cells.height + 1;
    }

    Extent size() const { return {margin + cells.width * cell.width, margin + cells.height * cell.height}; }
    Point corner(int index) const {
        const Point at = cells.point(index);
        return {margin + at.x * cell.width, margin + at.y * cell.height};
    }

    Extent cell;
    Extent cells;
};

std::vector<std::string> caption_of(const Query& query, const Match& match, int place) {
    std::vector<std::string> lines{concat(query.best ? concat(place, ".  ") : "", "Seed ", match.seed)};
    int written = 0;
    for (const int metric : query.shown_metrics(least_figures)) {
        if (written++ % figures_a_line == 0) lines.emplace_back();
        lines.back() += concat(lines.back().empty() ? "" : "  ·  ", metrics()[metric].name, " ",
                               metric_text(metric, match.values[metric]));
    }
    return lines;
}

/// A line that is too wide is set smaller, since no figure may be cut.
void draw_caption(Brush& brush, std::span<const std::string> lines, Point corner, int width) {
    for (int line = 0; line < count_of(lines); ++line) {
        TextStyle style = line == 0 ? title_type : figure_type;
        style.size *= std::min(static_cast<float>(width) / measure_text(lines[line], style), 1.0F);
        const int baseline = corner.y + (line + 1) * line_height;
        brush.write(lines[line], {static_cast<float>(corner.x), static_cast<float>(baseline)}, style);
    }
}

void paste_framed(Image& sheet, const Image& picture, Point corner) {
    const Extent size = picture.extent();
    paint(sheet, {corner - Point{1, 1}, {size.width + 2, size.height + 2}}, dark_ink);
    for (int y = 0; y < size.height; ++y) std::copy_n(picture.row(y).data(), size.width, &sheet[corner + Point{0, y}]);
}

}  // namespace

Result<View> frame_thumbnail(const Query& query, const PictureOptions& picture) {
    Result<View> view =
        frame_view(map_size(query.recipe), picture, thumbnail_limits, disk().wording.scale, disk().wording.crop);
    if (!view) return view;
    view->overlays.legend = false;
    const Extent size = Grid(query, query.top, view->size()).size();
    if (std::max(size.width, size.height) <= picture_limits.longest_side &&
        1e-6 * size.width * size.height <= picture_limits.most_megapixels) {
        return view;
    }
    return bad_input("a sheet of ", query.top, " worlds would be too large, at ", size.width, "x", size.height,
                     " pixels; use a smaller --top or --scale");
}

Image draw_contact_sheet(const Query& query, std::span<const Match> matches, const PictureOptions& picture,
                         const View& thumbnail) {
    const Grid grid(query, count_of(matches), thumbnail.size());
    Image sheet(grid.size());
    sheet.fill(paper_white);
    // Making these few again costs less than keeping every world that was among the best for a time.
    share_out(count_of(matches), query.threads, "maps drawn", [&](int index) {
        const World world = *generate_seed(query, matches[index].seed);
        paste_framed(sheet, *draw_map(world, nullptr, picture, thumbnail), grid.corner(index));
    });
    Brush brush(std::move(sheet));
    for (int index = 0; index < count_of(matches); ++index) {
        draw_caption(brush, caption_of(query, matches[index], index + 1),
                     grid.corner(index) + Point{0, thumbnail.size().height}, grid.cell.width - margin);
    }
    return rasterize(std::move(brush).finish());
}

}  // namespace realmgen::cli
