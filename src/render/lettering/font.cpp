#include "render/lettering/font.hpp"

#include <array>
#include <span>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace realmgen {

// Written by cmake/EmbedFile.cmake.
const unsigned char* regular_font_file();
const unsigned char* italic_font_file();

namespace {

constexpr Rect missing_box{{0.08F, -cap_height}, {0.52F, 0}};
constexpr float missing_stroke = 0.05F;
constexpr float subpixels = 16;   // stb's vertices are 16-bit, so turned outlines are kept in fractions of a pixel.
constexpr float flatness = 0.2F;  // How far a chord may stray from its curve, in pixels.

/// Garamond's usual figures make "10" look like "IO". This reads the table that swaps them for lining ones ("lnum"),
/// in the one form that EB Garamond has: a single substitution by list. Other glyphs come back as they are.
int lining_figure(const stbtt_fontinfo& info, int glyph) {
    constexpr int feature_record = 6;
    const stbtt_uint32 table = stbtt__find_table(info.data, 0, "GSUB");
    if (table == 0) return glyph;
    const auto follow = [](stbtt_uint8* base, int field) { return base + ttUSHORT(base + field); };
    stbtt_uint8* features = follow(info.data + table, 6);
    stbtt_uint8* lookups = follow(info.data + table, 8);
    for (int k = 0; k < ttUSHORT(features); ++k) {
        const int record = 2 + k * feature_record;
        if (!stbtt_tag(features + record, "lnum")) continue;
        stbtt_uint8* lookup = follow(lookups, 2 + 2 * ttUSHORT(follow(features, record + 4) + 4));
        stbtt_uint8* list = follow(lookup, 6);
        if (ttUSHORT(lookup) != 1 || ttUSHORT(list) != 2) break;
        const int place = stbtt__GetCoverageIndex(follow(list, 2), glyph);
        return place < 0 ? glyph : ttUSHORT(list + 6 + 2 * place);
    }
    return glyph;
}

struct Font {
    explicit Font(const unsigned char* file) {
        stbtt_InitFont(&info, file, 0);
        unit = stbtt_ScaleForMappingEmToPixels(&info, 1);
    }
    Vec2 to_ems(int x, int y) const { return Vec2{static_cast<float>(x), static_cast<float>(-y)} * unit; }

    stbtt_fontinfo info{};
    float unit = 0;
};

const Font& font_of(Face face) {
    static const std::array fonts{Font(regular_font_file()), Font(italic_font_file())};
    return fonts[static_cast<std::size_t>(face)];
}

void add_frame(std::vector<stbtt_vertex>& outline, const Rect& rect, bool hole, float unit) {
    const Vec2 one{rect.low.x, rect.high.y};
    const Vec2 other{rect.high.x, rect.low.y};
    unsigned char type = STBTT_vmove;
    for (const Vec2 corner : {rect.low, hole ? other : one, rect.high, hole ? one : other, rect.low}) {
        outline.push_back(
            {static_cast<short>(corner.x / unit), static_cast<short>(-corner.y / unit), 0, 0, 0, 0, type, 0});
        type = STBTT_vline;
    }
}

std::vector<stbtt_vertex> outline_of(const Font& font, int index) {
    std::vector<stbtt_vertex> outline;
    if (index == 0) {
        add_frame(outline, missing_box, false, font.unit);
        add_frame(outline, missing_box.grown(-missing_stroke), true, font.unit);
        return outline;
    }
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetGlyphShape(&font.info, index, &vertices);
    outline.assign(vertices, vertices + count);
    stbtt_FreeShape(&font.info, vertices);
    return outline;
}

}  // namespace

Glyph find_glyph(Face face, char32_t character) {
    const Font& font = font_of(face);
    int index = stbtt_FindGlyphIndex(&font.info, static_cast<int>(character));
    if (character >= U'0' && character <= U'9') index = lining_figure(font.info, index);
    if (index == 0 && face != Face::regular) return find_glyph(Face::regular, character);
    if (index == 0) return {face, 0, missing_box.low.x + missing_box.high.x, missing_box};
    int advance = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    int top = 0;
    stbtt_GetGlyphHMetrics(&font.info, index, &advance, nullptr);
    stbtt_GetGlyphBox(&font.info, index, &left, &bottom, &right, &top);
    return {face, index, font.to_ems(advance, 0).x, {font.to_ems(left, top), font.to_ems(right, bottom)}};
}

float kerning(const Glyph& left, const Glyph& right) {
    if (left.face != right.face) return 0;
    const Font& font = font_of(left.face);
    return font.to_ems(stbtt_GetGlyphKernAdvance(&font.info, left.index, right.index), 0).x;
}

Mask rasterize(const Glyph& glyph, Vec2 origin, Vec2 em) {
    const Font& font = font_of(glyph.face);
    std::vector<stbtt_vertex> outline = outline_of(font, glyph.index);
    if (outline.empty()) return {};
    const Rect ink = turned_bounds(glyph.ink, em).moved(origin).grown(1 / subpixels);
    const Vec2 corner{std::floor(ink.low.x), std::floor(ink.low.y)};
    const auto place = [&](short& x, short& y) {
        const Vec2 at = (origin - corner + turned(font.to_ems(x, y), em)) * subpixels;
        x = static_cast<short>(std::lround(at.x));
        y = static_cast<short>(std::lround(at.y));
    };
    for (stbtt_vertex& vertex : outline) {
        place(vertex.x, vertex.y);
        if (vertex.type >= STBTT_vcurve) place(vertex.cx, vertex.cy);
        if (vertex.type == STBTT_vcubic) place(vertex.cx1, vertex.cy1);
    }
    const Extent size{static_cast<int>(ink.high.x - corner.x) + 1, static_cast<int>(ink.high.y - corner.y) + 1};
    Mask mask{{{static_cast<int>(corner.x), static_cast<int>(corner.y)}, size}, std::vector<std::uint8_t>(size.area())};
    stbtt__bitmap bitmap{size.width, size.height, size.width, mask.coverage.data()};
    stbtt_Rasterize(&bitmap, flatness, outline.data(), count_of(outline), 1 / subpixels, 1 / subpixels, 0, 0, 0, 0, 0,
                    nullptr);
    return mask;
}

}  // namespace realmgen
