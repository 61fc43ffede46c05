#include "formats/styles/choose_style.hpp"

#include <algorithm>

#include "formats/images/png_reader.hpp"
#include "formats/text/text_input.hpp"
#include "formats/toml/toml_entries.hpp"
#include "render/artwork/brush.hpp"
#include "render/artwork/rasterizer.hpp"
#include "render/symbols/sketches.hpp"
#include "unicode/typed_values.hpp"
#include "unicode/unicode.hpp"

namespace realmgen {
namespace {

constexpr std::uintmax_t largest_font = 64 << 20;
constexpr int most_fonts = 16;
constexpr std::uintmax_t largest_symbol_file = 16 << 20;
constexpr int longest_symbol_side = 4096;
/// A larger image is shrunk to this, which no symbol passes at the usual sizes of a picture.
constexpr int kept_symbol_side = 384;
constexpr int most_symbols = 64;
constexpr std::size_t longest_title = 200;
/// Between the items of a list. No title or file name may hold it.
constexpr char item_separator = '\x1F';
constexpr std::string_view symbols_table = "symbols.";

std::optional<std::string> text_or_list_in(const toml::node& node) {
    if (!node.is_array()) return text_in(node);
    std::string items;
    for (const toml::node& item : *node.as_array()) {
        const std::optional<std::string> text = text_in(item);
        if (!text) return std::nullopt;
        items += *text + item_separator;
    }
    return items;
}

std::vector<std::string_view> items_of(std::string_view value) {
    std::vector<std::string_view> items = split(value, item_separator);
    if (items.back().empty()) items.pop_back();
    return items;
}

std::optional<int> built_in_named(std::string_view name) {
    const auto place = std::find(style_names.begin(), style_names.end(), lower_case(trim(name))) - style_names.begin();
    return place < count_of(style_names) ? std::optional(static_cast<int>(place)) : std::nullopt;
}

std::vector<std::string> keys_of(Look look) {
    std::vector<std::string> keys = value_keys_of(look);
    keys.insert(keys.end(), {"base", "nations", "fonts.regular", "fonts.italic", "fonts.further"});
    if (look != Look::tiles) keys.insert(keys.end(), {"title", "subtitle"});
    return keys;
}

Image shrunk(Image image) {
    const Vec2 sides = vec2_of({image.extent().width, image.extent().height});
    const float shrink = kept_symbol_side / std::max(sides.x, sides.y);
    if (shrink >= 1) return image;
    Brush brush(box_around({{}, sides * shrink}).size);
    brush.inset({std::make_shared<const Image>(std::move(image))}, brush.page());
    return rasterize_clear(std::move(brush).finish());
}

class StyleReader {
public:
    explicit StyleReader(const Host& host) : host_(host) {}

    Status read(const StyleRequest& request) {
        const int base = built_in_named(request.style).value_or(static_cast<int>(request.look.value_or(Look::atlas)));
        style = built_in_style(base);
        Status status = request.style.empty() || built_in_named(request.style) ? Status{} : read_file(request.style);
        if (status && request.look.value_or(style.look) != style.look) {
            return bad_input("the style ", request.style, " is for the ", look_names[static_cast<int>(style.look)],
                             " look, not ", look_names[static_cast<int>(*request.look)], "; leave out ",
                             host_.wording.look);
        }
        for (const std::string& name : request.fonts) {
            if (status) status = read_font(name, style.fonts.further.emplace_back());
        }
        return status;
    }

    Style style;
    std::vector<std::string> files;

private:
    Status read_file(const std::string& path) {
        files.push_back(path_ = path);
        const Result<std::string> text = read_text_file(path, largest_toml, host_);
        if (!text && path.find('.') == std::string::npos)
            return bad_input("there is no style '", path, "'; name a TOML file, or use ",
                             list_alternatives(style_names));
        if (!text) return text.error();
        const Result<toml::table> root = parse_toml(
            *text, path, "Write key = value, with text and colours in straight quotes, as in sea = \"#8cb5c7\"");
        if (!root) return root.error();
        Result<std::vector<WrittenEntry>> entries = entries_of(*root, path, text_or_list_in);
        if (!entries) return entries.error();
        // The base decides what the others may be.
        std::stable_partition(entries->begin(), entries->end(),
                              [](const WrittenEntry& entry) { return lower_case(entry.key) == "base"; });
        for (const auto& [key, value, origin] : *entries) {
            if (const Status taken = take(key, value); !taken) return bad_input(origin, ": ", taken.error().message);
        }
        return {};
    }

    Status take(const std::string& written_key, const std::string& value) {
        std::string key = lower_case(written_key);
        if (key.starts_with("colours.")) key.erase(4, 1);
        const bool is_symbol = key.starts_with(symbols_table) && style.look != Look::tiles;
        if (Status known = is_symbol ? Status{} : check_key(key); !known) return known;
        if (key == "nations") return read_nations(value);
        if (key == "fonts.further") {
            Status status;
            for (const std::string_view name : items_of(value)) {
                if (status) status = read_font_beside(name, style.fonts.further.emplace_back());
            }
            return status;
        }
        if (value.ends_with(item_separator)) return bad_input("give ", key, " as one value, not a list");
        if (is_symbol) return read_symbol(written_key.substr(symbols_table.size()), value);
        if (key.starts_with("fonts."))
            return read_font_beside(value, style.fonts.chosen[key == "fonts.italic" ? 1 : 0]);
        if (key == "base") {
            const std::optional<int> base = built_in_named(value);
            if (!base) return bad_input("base cannot be '", value, "'; use ", list_alternatives(style_names));
            style = built_in_style(*base);
        } else if (key.ends_with("title")) {
            if (value.size() > longest_title) return bad_input(key, " is longer than ", longest_title, " bytes");
            (key == "title" ? style.title : style.subtitle) = composed(trim_spaces(value));
        } else {
            return set_value(style, key, value);
        }
        return {};
    }

    Status check_key(const std::string& key) const {
        const auto has_it = [&](Look look) {
            const std::vector<std::string> keys = keys_of(look);
            return std::count(keys.begin(), keys.end(), key) > 0;
        };
        if (has_it(style.look)) return {};
        const std::string_view look = look_names[static_cast<int>(style.look)];
        if (has_it(Look::atlas) || has_it(Look::ink) || key.starts_with(symbols_table))
            return bad_input("the ", look, " look has no use for ", key, "; remove it, or give another base");
        const std::vector<std::string> keys = keys_of(style.look);
        const std::vector<std::string_view> views(keys.begin(), keys.end());
        const std::string last = key.substr(key.rfind('.') + 1);
        if (std::count(keys.begin(), keys.end(), last) > 0)
            return bad_input(last, " is for the whole style; move it above the first table");
        return bad_input("there is no key ", key, "; the nearest is ", nearest_word(key, views));
    }

    Status read_nations(std::string_view value) {
        style.nations.clear();
        for (const std::string_view item : items_of(value)) {
            const std::optional<Color> color = parse_color(item);
            if (!color)
                return bad_input("nations cannot have '", item,
                                 R"('; give colours in quotes, such as ["#aa3322", "#3355aa"])");
            style.nations.push_back(*color);
        }
        return {};
    }

    Status read_font_beside(std::string_view name, std::shared_ptr<const Typeface>& typeface) {
        const Result<std::string> file = file_beside(path_, std::string(name), host_);
        return file ? read_font(*file, typeface) : file.error();
    }

    Status read_font(const std::string& name, std::shared_ptr<const Typeface>& typeface) {
        if (++font_count_ > most_fonts) return bad_input("there are more than ", most_fonts, " fonts; give fewer");
        files.push_back(name);
        const Result<FileBytes> file = host_.read(name, largest_font);
        if (!file) return file.error();
        const ByteView bytes = file->view();
        if (bytes.size() > 3 && bytes[0] == 'w' && bytes[1] == 'O')
            return bad_input(name, ": this is a font for the web (WOFF); use its .ttf or .otf");
        typeface = open_typeface(bytes);
        return typeface
                   ? Status{}
                   : bad_input(name,
                               ": not a TrueType or OpenType font with outlines, or damaged; use a .ttf, .otf or .ttc");
    }

    Status read_symbol(const std::string& kind, const std::string& value) {
        if (count_of(style.symbols) == most_symbols)
            return bad_input("there are more than ", most_symbols, " symbols; give fewer");
        const auto [entry, is_new] = style.symbols.try_emplace(name_key(kind));
        if (!is_new) return bad_input("the symbol of ", kind, " is given twice; remove one");
        std::vector<std::string_view> drawings;
        for (const SiteSketch& sketch : site_sketches()) drawings.push_back(sketch.name());
        if (value.find('.') == std::string::npos) {
            entry->second.drawing = lower_case(trim(value));
            if (std::count(drawings.begin(), drawings.end(), entry->second.drawing) > 0) return {};
            return bad_input("there is no drawing '", value, "'; name a PNG file, or use ",
                             list_alternatives(drawings));
        }
        const Result<std::string> name = file_beside(path_, value, host_);
        if (!name) return name.error();
        files.push_back(*name);
        const Result<FileBytes> file = host_.read(*name, largest_symbol_file);
        if (!file) return file.error();
        Result<Image> image = decode_png_colors(file->view(), longest_symbol_side);
        if (!image) return bad_input(*name, ": ", image.error().message);
        entry->second.image = std::make_shared<const Image>(shrunk(*std::move(image)));
        return {};
    }

    const Host& host_;
    std::string path_;
    int font_count_ = 0;
};

}  // namespace

Result<std::vector<std::string>> choose_style(PictureOptions& options, const StyleRequest& request, const Host& host) {
    options.look = request.look.value_or(Look::atlas);
    if (request.style.empty() && request.fonts.empty()) return std::vector<std::string>();
    StyleReader reader(host);
    if (const Status read = reader.read(request); !read) return read.error();
    options.look = reader.style.look;
    options.own_style = std::make_shared<const Style>(std::move(reader.style));
    return std::move(reader.files);
}

}  // namespace realmgen
