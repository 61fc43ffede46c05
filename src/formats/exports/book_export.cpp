// A world or a campaign as one web page, to read or to print.
#include "formats/book/chapters.hpp"
#include "formats/exports/export_job.hpp"
#include "formats/images/svg.hpp"
#include "formats/images/web_parts.hpp"
#include "formats/text/markup.hpp"
#include "render/compose/map_picture.hpp"

namespace realmgen {
namespace {

/// The page may load nothing and run nothing, whatever a name in it holds.
constexpr std::string_view book_head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'">
)";

constexpr std::string_view book_rules =
    R"(html{background:var(--paper);color:var(--ink);font-size:19px;line-height:1.32;font-feature-settings:'lnum'}
body{max-width:54rem;margin:0 auto;padding:2rem 1rem;overflow-wrap:break-word}
h1,h2,h3,h4{font-weight:normal;break-after:avoid}
h1{font-size:3rem;line-height:1.1;margin:0}
header,nav,h2{text-align:center}
header p{font-style:italic;margin:.3rem 0 1rem}
h2{margin:3rem 0 1.2rem;padding-bottom:.3rem;border-bottom:3px double;font-size:1.5rem;letter-spacing:.25em;text-transform:uppercase}
h3{font-size:1.25rem;margin:0}
h4{margin:1rem 0 .2rem;font-size:1rem;font-style:italic}
p{margin:0 0 .2rem}
a{color:inherit;text-decoration-color:#8886;text-underline-offset:.15em}
a:hover,.number,nav a{color:var(--accent)}
nav a{margin:0 .6rem;letter-spacing:.1em;text-transform:uppercase;font-size:.85rem;text-decoration:none}
svg{display:block;width:100%;margin:.8rem auto;print-color-adjust:exact}
.locator{float:right;clear:right;width:34%;margin:.3rem 0 .5rem 1rem;border:1px solid}
.unseen{position:absolute;width:0;height:0}
.number,.at{font-size:.8em}
.at{white-space:nowrap}
p.at{white-space:normal;text-align:center;margin-bottom:1rem}
article{margin-bottom:1.2rem}
article:target>h3{color:var(--accent)}
dl{display:grid;grid-template-columns:fit-content(8em) minmax(0,1fr);gap:0 .7em;margin:0}
dt{font-style:italic}
dd{margin:0;white-space:pre-line}
.annals{font-size:.86em;margin-top:.3rem;display:block}
.annals dt{break-after:avoid;float:left;width:2.2em;text-align:right;font-style:normal;color:var(--accent)}
.annals dd{margin-left:2.8em;orphans:2}
.fallen{clear:both}
.columns{columns:20rem 2;column-gap:2rem}
.columns article>:is(p,dl:not(.annals)){break-inside:avoid;break-before:avoid}
#nations>article{margin-bottom:3rem}
#nations>article>h3{font-size:2.2rem}
#nations>article>.annals{columns:20rem 2}
.arms{float:right;height:4.6rem;margin:0 0 .6rem 1rem}
.lead{break-after:avoid;margin-bottom:.6rem;font-style:italic;border-bottom:4px solid;padding-bottom:.3rem;overflow:hidden}
#nations>article>h4,#nations>article{clear:both}
#nations>article>dl:not(.annals){break-inside:avoid;break-before:avoid}
.index{columns:13rem 3;list-style:none;padding:0;margin:0;font-size:.86em}
.index li{padding-left:1em;text-indent:-1em;break-inside:avoid}
@page{margin:16mm}
@media print{
html{background:none;font-size:10.5pt}
body{max-width:none;padding:0}
header{margin-top:12mm}
svg{max-height:205mm}
a{text-decoration:none}
nav{display:none}
section{break-before:page}
section>h2{margin-top:0}
}
)";

std::string subtitle_of(const Contents& contents, const MapScene& scene) {
    const Campaign* campaign = contents.campaign;
    if (!scene.style.subtitle.empty()) return scene.style.subtitle;
    return campaign != nullptr ? concat("Its nations, places and wars. ", *campaign->season(campaign->day()))
                               : "Its nations and places";
}

}  // namespace

Status export_book(std::ostream& out, const Contents& contents, ExportJob& job) {
    const Result<View> view = job.view(contents.world, picture_limits);
    if (!view) return view.error();
    const Result<Shown> shown = select_shown(contents.world, contents.campaign, job.picture);
    if (!shown) return shown.error();
    const MapScene scene = scene_of(*shown, job.picture, *view, true);
    // A book is about what lasts, so its map has no armies.
    const Artwork map = compose_map(*shown, nullptr, job.picture, scene);
    const book::Gazetteer facts(*shown, contents.campaign, job.picture);

    std::string contents_list;
    std::string chapters;
    const auto add = [&](std::string_view name, const std::string& html, bool in_columns) {
        if (html.empty()) return;
        contents_list += concat("<a href=\"#", lower_case(name), "\">", name, "</a>\n");
        chapters += concat("<section id=\"", lower_case(name), "\">\n<h2>", name, "</h2>\n",
                           in_columns ? concat("<div class=\"columns\">\n", html, "</div>") : html, "</section>\n");
    };
    add("Nations", tell_nations(facts, scene), false);
    add("Settlements", tell_places(facts), true);
    add("Sites", tell_sites(facts), true);
    add("Wars", tell_wars(facts), true);
    add("Index", tell_index(facts), false);
    const auto& [corner, size] = map.page;
    const std::string body =
        concat("<header>\n<h1>", escaped(map.title), "</h1>\n<p>", escaped(subtitle_of(contents, scene)),
               "</p>\n</header>\n<nav>\n", contents_list, "</nav>\n<svg role=\"img\" aria-label=\"The map\" viewBox=\"",
               corner.x, " ", corner.y, " ", size.width, " ", size.height, "\">\n",
               svg_group_of(map, job.picture.workers), "</svg>\n", chapters);

    const Style& style = scene.style;
    const std::vector<const Typeface*> typefaces = typefaces_of(&style.fonts, Face::italic);
    out << book_head << "<title>" << escaped(map.title) << "</title>\n<style>\n"
        << font_rules(&style.fonts, typefaces, body)
        << ":root{--paper:" << css_color(mix(style[Hue::paper], style.highlight(), 128))
        << ";--ink:" << css_color(style[Hue::ink]) << ";--accent:" << css_color(style[Hue::accent])
        << ";font-family:" << font_families(&style.fonts, Face::regular, typefaces_in(map)) << "}\n"
        << book_rules << "</style>\n"
        << body << "</html>\n";
    return {};
}

}  // namespace realmgen
