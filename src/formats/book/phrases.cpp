// The small pieces that every chapter is made of.
#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "formats/book/chapters.hpp"
#include "formats/text/markup.hpp"

namespace realmgen::book {

std::string open_entry(const Entry& entry, std::string_view picture) {
    return concat("<article id=\"", entry.anchor, "\">\n", picture, "<h3><span class=\"number\">", entry.number,
                  "</span> <bdi>", escaped(entry.name), "</bdi></h3>\n");
}

std::string fact(std::string_view name, std::string_view html) {
    return html.empty() ? "" : concat("<dt>", escaped(name), "</dt><dd>", html, "</dd>\n");
}

std::string notes_of(const Gazetteer& facts, std::span<const Property> properties) {
    std::string rows;
    for (const auto& [key, value] : properties) rows += facts.is_for_players ? "" : fact(key, facts.linked(value));
    return rows;
}

std::string annals_of(std::vector<std::pair<int, std::string>> lines) {
    std::erase_if(lines, [](const auto& line) { return line.second.empty(); });
    sort_stably(lines, [](const auto& a, const auto& b) { return a.first < b.first; });
    std::string html;
    int year = 0;
    for (const auto& [day, line] : lines) {
        if (std::exchange(year, year_of(day)) != year)
            html += concat(html.empty() ? "" : "</dd>\n", "<dt>", year, "</dt><dd>");
        html += line + " ";
    }
    return html.empty() ? "" : concat("<dl class=\"annals\">\n", html, "</dd></dl>\n");
}

std::string listed(const std::vector<std::string>& items) {
    std::string list;
    for (std::size_t k = 0; k < items.size(); ++k)
        list += concat(k == 0 ? "" : k + 1 < items.size() ? ", " : " and ", items[k]);
    return list;
}

std::string figure_of(std::int64_t number) {
    std::string digits = concat(number);
    for (int at = count_of(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
    return digits;
}

int year_of(int day) { return std::max(day, 0) / days_per_year + 1; }

}  // namespace realmgen::book
