#version 300 es
// One piece of the library's picture.
precision highp float;
uniform sampler2D picture;
uniform vec4 pieceBox;
// Screen pixels to a texel for pixel art, which blends only across one pixel. 1 blends smoothly.
uniform float crispness;
uniform vec2 mapSize;
// Tiles over which the map's edge fades into the backdrop.
uniform float feather;
// 1 for a map that has no east or west edge.
uniform float wraps;
in vec2 place;
out vec4 color;

void main() {
  vec2 size = vec2(textureSize(picture, 0));
  vec2 texel = (place - pieceBox.xy) / (pieceBox.zw - pieceBox.xy) * size;
  vec2 seam = floor(texel + 0.5);
  texel = seam + clamp((texel - seam) * crispness, -0.5, 0.5);
  vec2 inside = min(place, mapSize - place);
  float cover = smoothstep(0.0, feather, mix(min(inside.x, inside.y), inside.y, wraps));
  color = vec4(texture(picture, texel / size).rgb, 1.0) * cover;
}
