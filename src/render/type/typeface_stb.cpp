// The stand-in for typeface.cpp under Emscripten, which has no HarfBuzz. stb_truetype sets the scripts whose letters
// simply follow each other. A browser sets all else on a canvas, as it does on the screen: see typeface_host.js.
#include <algorithm>
#include <array>

#include "base/lists.hpp"
#include "render/type/glyph_outline.hpp"
#include "unicode/unicode.hpp"

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

extern "C" {
bool realmgen_has_canvas();
void realmgen_lend_font(std::uint32_t serial, const void* bytes, std::size_t length);
void realmgen_drop_font(std::uint32_t serial);
/// Gives the text a number, and its advance, left, top, right and bottom in ems.
int realmgen_measure_text(const char* text, std::size_t length, float* measures);
void realmgen_draw_text(int number, float x, float y, float em_x, float em_y, int width, int height, void* coverage);
}

namespace realmgen {

struct Typeface {
    Typeface() = default;
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;
    ~Typeface() {
        if (!given.empty()) realmgen_drop_font(static_cast<std::uint32_t>(serial));
    }

    bool open(std::string_view bytes) {
        file = bytes;
        const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
        if (stbtt_InitFont(&info, data, stbtt_GetFontOffsetForIndex(data, 0)) == 0) return false;
        unit = stbtt_ScaleForMappingEmToPixels(&info, 1);
        return unit > 0 && unit < 1;
    }
    bool is_browser() const { return file.empty(); }
    Vec2 to_ems(int x, int y) const { return Vec2{static_cast<float>(x), static_cast<float>(-y)} * unit; }

    std::string given;
    std::string_view file;
    stbtt_fontinfo info{};
    float unit = 0;
    std::uint64_t serial = next_typeface_serial();
};

namespace {

/// stb trusts a file, so its tables must at least lie within it.
bool has_sound_tables(ByteView file) {
    constexpr std::size_t header = 12;
    constexpr std::size_t record = 16;
    auto* data = const_cast<stbtt_uint8*>(file.data());
    const int start = file.size() < 2 * record ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
    if (start < 0 || start + header > file.size()) return false;
    const std::size_t end = start + header + record * ttUSHORT(data + start + 4);
    for (std::size_t at = start + header; at < end && end <= file.size(); at += record) {
        if (std::uint64_t{ttULONG(data + at + 8)} + ttULONG(data + at + 12) > file.size()) return false;
    }
    return end <= file.size();
}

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

/// Latin, Greek, Cyrillic, Armenian, punctuation, Chinese, Japanese and Korean, less their combining marks.
bool needs_no_shaping(char32_t character) {
    constexpr std::array<char32_t, 10> ends{0, 0x300, 0x370, 0x483, 0x48A, 0x590, 0x1E00, 0x20D0, 0x3000, 0xD7B0};
    return (std::upper_bound(ends.begin(), ends.end(), character) - ends.begin()) % 2 == 1;
}

Glyph find_glyph(const Typeface& typeface, char32_t character) {
    int index = stbtt_FindGlyphIndex(&typeface.info, static_cast<int>(character));
    if (character >= U'0' && character <= U'9' && typeface.given.empty()) index = lining_figure(typeface.info, index);
    if (index == 0) return missing_glyph(typeface);
    int advance = 0;
    std::array<int, 4> box{};
    stbtt_GetGlyphHMetrics(&typeface.info, index, &advance, nullptr);
    stbtt_GetGlyphBox(&typeface.info, index, box.data(), &box[1], &box[2], &box[3]);
    const Rect ink = Rect::nothing().with(typeface.to_ems(box[0], box[3])).with(typeface.to_ems(box[2], box[1]));
    const bool is_sound = Rect{}.grown(farthest_ink).contains(ink);
    return is_sound ? Glyph{&typeface, index, typeface.to_ems(advance, 0).x, ink} : missing_glyph(typeface);
}

/// To us it is one glyph.
Glyph measure_in_browser(const Typeface& browser, std::u32string_view characters) {
    const std::string text = text_of(characters);
    std::array<float, 5> ems{};
    const int number = realmgen_measure_text(text.data(), text.size(), ems.data());
    return {&browser, number, ems[0], {{ems[1], ems[2]}, {ems[3], ems[4]}}};
}

}  // namespace

const Typeface& built_in_typeface(Face face) {
    static std::array<Typeface, 2> typefaces;
    [[maybe_unused]] static const bool opened =
        typefaces[0].open(regular_font_file()) && typefaces[1].open(italic_font_file());
    return typefaces[static_cast<std::size_t>(face)];
}

std::shared_ptr<const Typeface> open_typeface(ByteView bytes) {
    if (!has_sound_tables(bytes)) return nullptr;
    auto typeface = std::make_shared<Typeface>();
    typeface->given.assign(bytes.begin(), bytes.end());
    if (!typeface->open(typeface->given)) return nullptr;
    realmgen_lend_font(static_cast<std::uint32_t>(typeface->serial), bytes.data(), bytes.size());
    return typeface;
}

const Typeface* system_typeface(std::u32string_view /*characters*/) {
    static const Typeface browser;
    return realmgen_has_canvas() ? &browser : nullptr;
}

std::uint64_t serial_of(const Typeface& typeface) { return typeface.serial; }

std::string family_of(const Typeface& typeface) {
    return typeface.is_browser() || !typeface.given.empty() ? "" : "EB Garamond 12";
}

bool can_set(const Typeface& typeface, std::u32string_view characters) {
    return typeface.is_browser() || all_of(characters, [&](char32_t character) {
               if (!needs_no_shaping(character) && realmgen_has_canvas()) return false;
               return is_invisible(character) || stbtt_FindGlyphIndex(&typeface.info, static_cast<int>(character)) != 0;
           });
}

std::string font_file_for(const Typeface& typeface, std::u32string_view /*characters*/) {
    return std::string(typeface.file);
}

std::vector<ShapedGlyph> shape_line(std::u32string_view line, std::span<const Typeface* const> typefaces) {
    const auto runs_leftward = [](char32_t letter) {
        return (letter >= 0x590 && letter < 0x900) || (letter >= 0xFB1D && letter < 0xFEFD);
    };
    if (const Typeface* browser = system_typeface(line); browser != nullptr && any_of(line, runs_leftward)) {
        // Only the browser knows the order of its parts. These two marks let its first letter set the direction.
        return {{measure_in_browser(*browser, U"\u2068" + std::u32string(line) + U"\u2069"), {}, true}};
    }
    std::vector<ShapedGlyph> shaped;
    for (std::size_t first = 0, end = 1; first < line.size(); first = end++) {
        const Typeface& typeface = *typefaces[first];
        if (typeface.is_browser()) {
            while (end < line.size() && typefaces[end] == &typeface) ++end;
            shaped.push_back({measure_in_browser(typeface, line.substr(first, end - first)), {}, true});
        } else if (!is_invisible(line[first])) {
            const Glyph glyph = find_glyph(typeface, line[first]);
            if (!shaped.empty() && shaped.back().glyph.typeface == &typeface) {
                Glyph& last = shaped.back().glyph;
                last.advance +=
                    typeface.to_ems(stbtt_GetGlyphKernAdvance(&typeface.info, last.index, glyph.index), 0).x;
            }
            shaped.push_back({glyph, {}, glyph.advance > 0});
        }
    }
    return shaped;
}

Mask rasterize(const Glyph& glyph, Vec2 origin, Vec2 em) {
    const Typeface& typeface = *glyph.typeface;
    if (typeface.is_browser()) {
        const Box box = box_around(turned_bounds(glyph.ink, em).moved(origin).grown(0.5F));
        Mask mask{box, std::vector<std::uint8_t>(box.size.area())};
        const Vec2 start = origin - vec2_of(box.corner);
        realmgen_draw_text(glyph.index, start.x, start.y, em.x, em.y, box.size.width, box.size.height,
                           mask.coverage.data());
        return mask;
    }
    GlyphOutline outline(origin, em);
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetGlyphShape(&typeface.info, glyph.index, &vertices);
    for (const stbtt_vertex& vertex : std::span(vertices, count)) {
        const Vec2 to = typeface.to_ems(vertex.x, vertex.y);
        const Vec2 control = typeface.to_ems(vertex.cx, vertex.cy);
        if (vertex.type == STBTT_vmove) outline.move_to(to);
        if (vertex.type == STBTT_vline) outline.line_to(to);
        if (vertex.type == STBTT_vcurve) outline.curve_to(control, to);
        if (vertex.type == STBTT_vcubic) outline.curve_to(control, typeface.to_ems(vertex.cx1, vertex.cy1), to);
    }
    stbtt_FreeShape(&typeface.info, vertices);
    return std::move(outline).mask_of(glyph);
}

}  // namespace realmgen
