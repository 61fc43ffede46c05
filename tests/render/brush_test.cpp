#include "render/brush.hpp"

#include <gtest/gtest.h>

#include <array>
#include <functional>

namespace realmgen {
namespace {

/// The area, in pixels, that white paint covers on black.
double painted_area(const std::function<void(Brush&)>& draw) {
    Image image({60, 60});
    image.fill({0, 0, 0});
    Brush brush(image);
    draw(brush);
    brush.paint({255, 255, 255});
    double area = 0;
    for (const Rgba pixel : image.values()) area += pixel.red / 255.0;
    return area;
}

TEST(Brush, ShapesCoverTheirAreas) {
    EXPECT_NEAR(painted_area([](Brush& brush) { brush.disc({30.2F, 29.7F}, 10); }), 314.2, 2);
    EXPECT_NEAR(painted_area([](Brush& brush) { brush.line({10, 10}, {40, 50}, 4); }), 212.6, 3);
    EXPECT_NEAR(painted_area([](Brush& brush) { brush.line({10, 10}, {50, 10}, 0.5F); }), 20.5, 1);
    EXPECT_NEAR(painted_area([](Brush& brush) {
                    brush.polygon(std::array<Vec2, 3>{{{5, 5}, {45.5F, 5}, {9, 25}}});
                }),
                405, 1);
}

TEST(Brush, ClipsToTheImage) {
    EXPECT_NEAR(painted_area([](Brush& brush) { brush.line({-500, 30}, {500, 30}, 2); }), 120, 1);
    EXPECT_NEAR(painted_area([](Brush& brush) {
                    brush.polygon(std::array<Vec2, 3>{{{-200, -9}, {400, -9}, {0, 400}}});
                }),
                3600, 1);
}

}  // namespace
}  // namespace realmgen
