#version 300 es
// The fog of war. Four blended samples make a B-spline of the sixteen tiles around, which leaves no corners.
precision highp float;
// 0 where unexplored, a half where explored, and 1 in sight.
uniform sampler2D shades;
uniform vec3 dark;
// How much of that lies over what is explored, but not in sight.
uniform float dimness;
in vec2 place;
out vec4 color;

float shadeAt(vec2 at) {
  vec2 size = vec2(textureSize(shades, 0));
  vec2 t = fract(at - 0.5);
  vec2 u = 1.0 - t;
  vec2 second = (4.0 + t * t * (3.0 * t - 6.0)) / 6.0;
  vec2 near = u * u * u / 6.0 + second;
  vec2 low = (at - t - 1.0 + second / near) / size;
  vec2 high = (at - t + 1.0 + t * t * t / 6.0 / (1.0 - near)) / size;
  float above = mix(texture(shades, vec2(high.x, low.y)).r, texture(shades, low).r, near.x);
  float below = mix(texture(shades, high).r, texture(shades, vec2(low.x, high.y)).r, near.x);
  return mix(below, above, near.y);
}

void main() {
  // A slow ripple keeps the edge from looking drawn with a compass.
  float shade = shadeAt(place + 0.35 * sin(place.yx * 0.9 + 1.7 * sin(place * 0.37)));
  float cover = 1.0 - (1.0 - dimness) * smoothstep(0.04, 0.5, shade) - dimness * smoothstep(0.5, 0.95, shade);
  color = vec4(dark, 1.0) * cover;
}
