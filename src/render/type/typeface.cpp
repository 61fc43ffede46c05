// HarfBuzz reads and shapes, FriBidi finds which way each part of a line runs, and Fontconfig knows the system's fonts.
#include "render/type/typeface.hpp"

#include <fontconfig/fontconfig.h>
#include <fribidi.h>
#include <hb-ot.h>
#include <hb-subset.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <new>

#include "base/lists.hpp"
#include "render/type/glyph_outline.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

template <class Object>
std::unique_ptr<Object, void (*)(Object*)> owned(Object* object, void (*destroy)(Object*)) {
    return {object, destroy};
}

}  // namespace

struct Typeface {
    /// It takes the blob over.
    Typeface(hb_blob_t* blob, unsigned index)
        : face(hb_face_create(owned(blob, hb_blob_destroy).get(), index), hb_face_destroy),
          font(hb_font_create(face.get()), hb_font_destroy),
          unit(1 / static_cast<float>(hb_face_get_upem(face.get()))) {
        hb_font_make_immutable(font.get());
    }

    Vec2 to_ems(auto x, auto y) const { return Vec2{static_cast<float>(x), -static_cast<float>(y)} * unit; }

    std::unique_ptr<hb_face_t, void (*)(hb_face_t*)> face;
    std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> font;
    float unit;
    std::uint64_t serial = next_typeface_serial();
    bool is_of_system = false;
};

namespace {

hb_blob_t* blob_of(std::string_view bytes, hb_memory_mode_t mode) {
    return hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), mode, nullptr, nullptr);
}

struct Tracing {
    const Typeface& typeface;
    GlyphOutline outline;
};

hb_draw_funcs_t* make_tracer() {
    hb_draw_funcs_t* tracer = hb_draw_funcs_create();
    const hb_draw_move_to_func_t move = [](auto*, void* data, auto*, float x, float y, void*) {
        auto& [typeface, outline] = *static_cast<Tracing*>(data);
        outline.move_to(typeface.to_ems(x, y));
    };
    const hb_draw_line_to_func_t line = [](auto*, void* data, auto*, float x, float y, void*) {
        auto& [typeface, outline] = *static_cast<Tracing*>(data);
        outline.line_to(typeface.to_ems(x, y));
    };
    // HarfBuzz makes cubic curves of the quadratic ones.
    const hb_draw_cubic_to_func_t curve = [](auto*, void* data, auto*, float x1, float y1, float x2, float y2, float x,
                                             float y, void*) {
        auto& [typeface, outline] = *static_cast<Tracing*>(data);
        outline.curve_to(typeface.to_ems(x1, y1), typeface.to_ems(x2, y2), typeface.to_ems(x, y));
    };
    hb_draw_funcs_set_move_to_func(tracer, move, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(tracer, line, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(tracer, curve, nullptr, nullptr);
    hb_draw_funcs_make_immutable(tracer);
    return tracer;
}

bool has_outlines(const Typeface& typeface) {
    const auto has = [&](hb_tag_t tag) {
        return hb_blob_get_length(owned(hb_face_reference_table(typeface.face.get(), tag), hb_blob_destroy).get()) > 0;
    };
    // A file that was cut short has lost a table's end, and then no glyph has a size.
    hb_glyph_extents_t extents{};
    const unsigned glyphs = hb_face_get_glyph_count(typeface.face.get());
    const auto characters = owned(hb_set_create(), hb_set_destroy);
    hb_face_collect_unicodes(typeface.face.get(), characters.get());
    return (has(HB_TAG('g', 'l', 'y', 'f')) || has(HB_TAG('C', 'F', 'F', ' ')) || has(HB_TAG('C', 'F', 'F', '2'))) &&
           hb_set_is_empty(characters.get()) == 0 &&
           hb_font_get_glyph_extents(typeface.font.get(), glyphs - 1, &extents) != 0;
}

Glyph glyph_at(const Typeface& typeface, hb_codepoint_t index, hb_position_t advance) {
    if (index == 0) return missing_glyph(typeface);
    // Measuring a glyph costs as much as shaping a word.
    thread_local std::map<std::pair<std::uint64_t, hb_codepoint_t>, Rect> inks;
    constexpr std::size_t most_inks = 8192;
    if (inks.size() > most_inks) inks.clear();
    const auto [ink, is_new] = inks.try_emplace({typeface.serial, index});
    if (is_new) {
        hb_glyph_extents_t box{};
        hb_font_get_glyph_extents(typeface.font.get(), index, &box);
        const auto bounded = [](Vec2 at) {
            return Vec2{std::clamp(at.x, -farthest_ink, farthest_ink), std::clamp(at.y, -farthest_ink, farthest_ink)};
        };
        const Vec2 corner = typeface.to_ems(box.x_bearing, box.y_bearing);
        ink->second =
            Rect::nothing().with(bounded(corner)).with(bounded(corner + typeface.to_ems(box.width, box.height)));
    }
    return {&typeface, static_cast<int>(index), std::clamp(typeface.to_ems(advance, 0).x, 0.0F, farthest_ink),
            ink->second};
}

/// Characters of one typeface, script and direction.
struct TextRun {
    int first = 0;
    int length = 0;
    const Typeface* typeface = nullptr;
    hb_script_t script = HB_SCRIPT_COMMON;
    int level = 0;  ///< Odd if it runs from right to left.
};

/// From left to right, by rule L2 of Unicode's bidirectional algorithm.
std::vector<TextRun> runs_of(std::span<const std::uint32_t> line, std::span<const Typeface* const> typefaces) {
    std::vector<FriBidiLevel> levels(line.size());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    const FriBidiLevel deepest =
        fribidi_log2vis(line.data(), count_of(line), &direction, nullptr, nullptr, nullptr, levels.data());
    std::vector<TextRun> runs;
    for (int k = 0; k < count_of(line); ++k) {
        hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), line[k]);
        if (script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) script = HB_SCRIPT_COMMON;
        const auto goes_on = [&](const TextRun& run) {
            return run.typeface == typefaces[k] && run.level == levels[k] &&
                   (script == run.script || script == HB_SCRIPT_COMMON || run.script == HB_SCRIPT_COMMON);
        };
        if (runs.empty() || !goes_on(runs.back())) runs.push_back({k, 0, typefaces[k], script, levels[k]});
        if (script != HB_SCRIPT_COMMON) runs.back().script = script;
        ++runs.back().length;
    }
    for (FriBidiLevel level = deepest; level > 0; --level) {
        const auto is_within = [level](const TextRun& run) { return run.level >= level; };
        for (auto first = runs.begin(); (first = std::find_if(first, runs.end(), is_within)) != runs.end();) {
            const auto end = std::find_if_not(first, runs.end(), is_within);
            std::reverse(first, end);
            first = end;
        }
    }
    return runs;
}

bool stands_apart(hb_script_t script) {
    constexpr std::array apart{HB_SCRIPT_COMMON,   HB_SCRIPT_LATIN,    HB_SCRIPT_GREEK,  HB_SCRIPT_CYRILLIC,
                               HB_SCRIPT_ARMENIAN, HB_SCRIPT_GEORGIAN, HB_SCRIPT_HEBREW, HB_SCRIPT_HAN,
                               HB_SCRIPT_HIRAGANA, HB_SCRIPT_KATAKANA, HB_SCRIPT_HANGUL, HB_SCRIPT_RUNIC};
    return std::find(apart.begin(), apart.end(), script) != apart.end();
}

}  // namespace

const Typeface& built_in_typeface(Face face) {
    static const std::array typefaces{Typeface(blob_of(regular_font_file(), HB_MEMORY_MODE_READONLY), 0),
                                      Typeface(blob_of(italic_font_file(), HB_MEMORY_MODE_READONLY), 0)};
    return typefaces[static_cast<std::size_t>(face)];
}

std::shared_ptr<const Typeface> open_typeface(ByteView bytes) {
    auto typeface = std::make_shared<const Typeface>(
        blob_of({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, HB_MEMORY_MODE_DUPLICATE), 0);
    return has_outlines(*typeface) ? typeface : nullptr;
}

const Typeface* system_typeface(std::u32string_view characters) {
    static std::mutex turn;
    static const auto config = owned(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    static std::map<std::pair<std::string, int>, Typeface> opened;
    const std::lock_guard lock(turn);
    const auto wanted = owned(FcCharSetCreate(), FcCharSetDestroy);
    const auto pattern = owned(FcNameParse(reinterpret_cast<const FcChar8*>("serif:color=false")), FcPatternDestroy);
    if (!config || !wanted || !pattern) return nullptr;
    for (const char32_t character : characters) FcCharSetAddChar(wanted.get(), character);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, wanted.get());
    FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult outcome{};
    const auto match = owned(FcFontMatch(config.get(), pattern.get(), &outcome), FcPatternDestroy);
    FcChar8* file = nullptr;
    int index = 0;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch) return nullptr;
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &index);
    const std::pair key{std::string(reinterpret_cast<const char*>(file)), index};
    if (!opened.contains(key)) {
        Typeface typeface(hb_blob_create_from_file(key.first.c_str()), index);
        if (!has_outlines(typeface)) return nullptr;
        typeface.is_of_system = true;
        opened.emplace(key, std::move(typeface));
    }
    return &opened.at(key);
}

std::uint64_t serial_of(const Typeface& typeface) { return typeface.serial; }

std::string family_of(const Typeface& typeface) {
    std::array<char, 128> name{};
    auto length = static_cast<unsigned>(name.size());
    hb_ot_name_get_utf8(typeface.face.get(), HB_OT_NAME_ID_FONT_FAMILY, HB_LANGUAGE_INVALID, &length, name.data());
    return {name.data(), length};
}

bool can_set(const Typeface& typeface, std::u32string_view characters) {
    return all_of(characters, [&](char32_t character) {
        hb_codepoint_t glyph = 0;
        return is_invisible(character) || hb_font_get_nominal_glyph(typeface.font.get(), character, &glyph) != 0;
    });
}

std::string font_file_for(const Typeface& typeface, std::u32string_view characters) {
    if (typeface.is_of_system) return {};
    const auto wanted = owned(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    if (!wanted) throw std::bad_alloc();
    for (const char32_t character : characters) hb_set_add(hb_subset_input_unicode_set(wanted.get()), character);
    hb_set_add(hb_subset_input_set(wanted.get(), HB_SUBSET_SETS_LAYOUT_FEATURE_TAG), HB_TAG('l', 'n', 'u', 'm'));
    const auto subset = owned(hb_subset_or_fail(typeface.face.get(), wanted.get()), hb_face_destroy);
    const auto file = owned(hb_face_reference_blob(subset ? subset.get() : typeface.face.get()), hb_blob_destroy);
    unsigned length = 0;
    const char* bytes = hb_blob_get_data(file.get(), &length);
    return {bytes, length};
}

std::vector<ShapedGlyph> shape_line(std::u32string_view line, std::span<const Typeface* const> typefaces) {
    // Garamond's usual figures make "10" look like "IO". Ligatures would stand out among letters that are spaced.
    constexpr auto feature = [](hb_tag_t tag, unsigned value) {
        return hb_feature_t{tag, value, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    };
    constexpr std::array features{feature(HB_TAG('l', 'n', 'u', 'm'), 1), feature(HB_TAG('l', 'i', 'g', 'a'), 0),
                                  feature(HB_TAG('c', 'l', 'i', 'g'), 0)};
    const std::vector<std::uint32_t> text(line.begin(), line.end());
    const auto buffer = owned(hb_buffer_create(), hb_buffer_destroy);
    std::vector<ShapedGlyph> shaped;
    for (const TextRun& run : runs_of(text, typefaces)) {
        const bool apart = stands_apart(run.script);
        hb_buffer_clear_contents(buffer.get());
        hb_buffer_add_utf32(buffer.get(), text.data(), count_of(text), run.first, run.length);
        hb_buffer_set_script(buffer.get(), run.script);
        hb_buffer_set_direction(buffer.get(), run.level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
        hb_shape(run.typeface->font.get(), buffer.get(), features.data(), apart ? count_of(features) : 1);
        unsigned count = 0;
        const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        for (unsigned k = 0; k < count; ++k) {
            shaped.push_back({glyph_at(*run.typeface, glyphs[k].codepoint, places[k].x_advance),
                              run.typeface->to_ems(places[k].x_offset, places[k].y_offset),
                              k == 0 || (apart && glyphs[k].cluster != glyphs[k - 1].cluster)});
        }
    }
    return shaped;
}

Mask rasterize(const Glyph& glyph, Vec2 origin, Vec2 em) {
    static const auto tracer = owned(make_tracer(), hb_draw_funcs_destroy);
    Tracing tracing{*glyph.typeface, {origin, em}};
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(glyph.typeface->font.get(), glyph.index, tracer.get(), &tracing);
#else
    hb_font_get_glyph_shape(glyph.typeface->font.get(), glyph.index, tracer.get(), &tracing);
#endif
    return std::move(tracing.outline).mask_of(glyph);
}

}  // namespace realmgen
