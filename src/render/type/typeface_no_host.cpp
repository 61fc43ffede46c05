// In place of typeface_host.js, where there is no browser: typeface_stb.cpp then sets all text by itself.
#include <cstddef>
#include <cstdint>

extern "C" {
bool realmgen_has_canvas() { return false; }
void realmgen_lend_font(std::uint32_t /*serial*/, const void* /*bytes*/, std::size_t /*length*/) {}
void realmgen_drop_font(std::uint32_t /*serial*/) {}

// These are called only if there is a canvas.
int realmgen_measure_text(const char* /*text*/, std::size_t /*length*/, float* /*measures*/) { return 0; }
void realmgen_draw_text(int /*number*/, float /*x*/, float /*y*/, float /*em_x*/, float /*em_y*/, int /*width*/,
                        int /*height*/, void* /*coverage*/) {}
}
