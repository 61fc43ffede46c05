#include "output_notes.hpp"

#include <functional>
#include <set>

#include "formats/json/json_writer.hpp"
#include "render/lettering/missing_letters.hpp"
#include "render/symbols/sketches.hpp"
#include "report.hpp"
#include "unicode/unicode.hpp"
#include "world/fields.hpp"

namespace realmgen::cli {
namespace {

/// A style may serve many worlds, so this is no fault. But it may be a slip of the pen.
std::optional<std::string> find_idle_symbol(const World& world, const Style& style) {
    std::set<std::string> kinds{name_key("site")};
    for (const std::string_view kind : value_names(SettlementKind{})) kinds.insert(name_key(kind));
    for (const SiteSketch& sketch : site_sketches()) kinds.insert(name_key(sketch.name()));
    for (const Site& site : world.sites()) kinds.insert(name_key(site.kind));
    for (const auto& [kind, choice] : style.symbols) {
        if (!kinds.contains(kind)) return lower_case(kind);
    }
    return std::nullopt;
}

void print_picture_notes(const Outputs& outputs, const Contents& contents) {
    const PictureOptions& picture = outputs.picture();
    const bool lettered = picture.overlays.labels || picture.overlays.legend;
    if (outputs.has(".gif") || (outputs.has(".png") && lettered && !picture.raw)) {
        if (const std::optional<std::string> name =
                find_undrawable_name(contents.world, contents.campaign, picture.style())) {
            print_note(concat("no font here has all the letters of names such as ", quote(*name),
                              ", so pictures show boxes; add one with --font"));
        }
    }
    if (const std::optional<std::string> kind = find_idle_symbol(contents.world, picture.style()))
        print_note(concat("the style has a symbol for ", quote(*kind), ", but this world has no such kind of site"));
}

void print_campaign_notes(const std::vector<std::string>& paths, const Contents& contents) {
    for (const std::string& path : paths) {
        if (lower_case(path).ends_with(".toml")) {
            print_note(path +
                       " makes the world as it was before the campaign; for the present state, use .realm or .json");
        } else if (lower_case(path).ends_with(".gif") && contents.film == nullptr) {
            print_note(path + " shows the world being made; for a time-lapse of a campaign, use simulate");
        }
    }
}

}  // namespace

void print_written(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) {
        print_note("wrote " + path);
        if (const auto beside = companion_of(path)) print_note("wrote " + *beside);
    }
}

void print_idle_picture_options(const PictureArguments& picture) {
    for (const auto& [flag, is_given] : {std::pair{"--look", picture.look.has_value()},
                                         {"--style", picture.style.has_value()},
                                         {"--font", !picture.fonts.empty()},
                                         {"--scale", picture.scale.has_value()},
                                         {"--crop", picture.crop.has_value()},
                                         {"--layer", picture.layer.has_value()},
                                         {"--hide", !picture.hidden.empty()},
                                         {"--show", !picture.shown.empty()}}) {
        if (is_given) print_note(concat(flag, " has no effect, since no picture is written"));
    }
}

void print_idle_options(const OutputArguments& arguments, const Outputs& outputs) {
    if (arguments.height_size && !outputs.has_any(std::mem_fn(&ExportFormat::is_heightmap)))
        print_note("--height-size has no effect, since no .r16, .raw or .height.png is written");
    PictureArguments picture = arguments.picture;
    // That look puts every file on hexes.
    if (outputs.picture().look == Look::hexcrawl) picture.look.reset();
    const auto is_picture = [](const ExportFormat& format) { return format.drawn != Drawn::no || format.is_tabletop; };
    if (!outputs.has_any(is_picture)) print_idle_picture_options(picture);
}

void print_closing_notes(const OutputArguments& arguments, const Outputs& outputs, const Contents& contents,
                         const std::string& unknown_member) {
    print_written(arguments.paths);
    print_idle_options(arguments, outputs);
    print_picture_notes(outputs, contents);
    if (contents.campaign != nullptr) print_campaign_notes(arguments.paths, contents);
    if (!unknown_member.empty() && (outputs.has(".json") || outputs.has(".realm")))
        print_note(concat("the input has members of its own, such as ", unknown_member, ", which were not written"));
}

}  // namespace realmgen::cli
