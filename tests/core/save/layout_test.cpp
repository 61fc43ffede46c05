// Fields and enums are stored by their place. A fixture would miss a swap of two that happen to be equal in it.
#include <gtest/gtest.h>

#include <fstream>

#include "base/text.hpp"
#include "campaign/generated/fields.hpp"
#include "save/world_save.hpp"

namespace realmgen::test {
namespace {

/// In the notation of docs/save-format.md.
struct Layout {
    static std::string of(const std::string& /*text*/) { return "text"; }
    static std::string of(std::string_view /*text*/) { return "text"; }
    static std::string of(Point /*at*/) { return "point"; }
    static std::string of(Color /*color*/) { return "colour"; }

    template <class T>
    static std::string of(const std::optional<T>& /*value*/) {
        return of(T{}) + "?";
    }

    template <class T>
    static std::string of(const std::vector<T>& /*list*/) {
        return "[" + of(T{}) + "]";
    }

    template <class T>
    static std::string of(const T& value) {
        std::string text;
        if constexpr (std::is_integral_v<T>) {
            return "number";
        } else if constexpr (std::is_enum_v<T>) {
            for (const std::string_view name : value_names(value)) text += concat(text.empty() ? "" : "|", name);
            return text;
        } else {
            for_each_field(value, [&](FieldInfo field, const auto& part) {
                if (field.added) return;
                const std::string type = of(part);
                text += concat(text.empty() ? "{" : ", ", field.name, type == "number" ? "" : ": " + type);
            });
            return text + "}";
        }
    }
};

std::string without_spaces(std::string text) {
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n' || letter == '\r'; });
    return text;
}

TEST(SaveLayout, IsAsTheManualGivesIt) {
    std::string layout = "STRY " + Layout::of(Recipe{}) + "\n";
    const WorldData world;
    for_each_tagged_table(world,
                          [&](auto tag, const auto& table) { layout += concat(tag, " ", Layout::of(table), "\n"); });
    for_each_layer(world, [&]<class T>(auto name, auto tag, const Layer<T>& /*layer*/) {
        layout +=
            concat(tag, " ", name, ": ", std::is_enum_v<T> ? Layout::of(T{}) : concat(8 * sizeof(T), " bits"), "\n");
    });
    layout += "state " + Layout::of(war::State{}) + "\n";
    layout += "history " + Layout::of(History{}) + "\n";
    std::string manual;
    std::getline(std::ifstream(DOCS "/save-format.md"), manual, '\0');
    EXPECT_NE(without_spaces(manual).find("```" + without_spaces(layout) + "```"), std::string::npos) << layout;
}

}  // namespace
}  // namespace realmgen::test
