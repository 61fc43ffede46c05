// WebGL's plumbing.
import type { Area } from "realmgen";
import quad from "./quad.vert?raw";

type Gl = WebGL2RenderingContext;

/** A fragment shader that is run over rectangles. */
export class Shader {
  readonly #gl: Gl;
  readonly #program: WebGLProgram;
  readonly #locations = new Map<string, WebGLUniformLocation | null>();

  constructor(gl: Gl, fragment: string) {
    this.#gl = gl;
    this.#program = gl.createProgram();
    for (const [type, source] of [
      [gl.VERTEX_SHADER, quad],
      [gl.FRAGMENT_SHADER, fragment],
    ] as const) {
      const shader = gl.createShader(type);
      if (!shader) continue;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(this.#program, shader);
    }
    gl.linkProgram(this.#program);
    if (!gl.getProgramParameter(this.#program, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error(`a shader failed: ${gl.getProgramInfoLog(this.#program) ?? ""}`);
    }
  }

  draw(textures: Record<string, WebGLTexture>, uniforms: Record<string, number[]>): void {
    const gl = this.#gl;
    gl.useProgram(this.#program);
    Object.entries(textures).forEach(([name, texture], unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.uniform1i(this.#location(name), unit);
    });
    for (const [name, values] of Object.entries(uniforms)) {
      gl[`uniform${values.length as 1 | 2 | 3 | 4}fv` as const](this.#location(name), values);
    }
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  #location(name: string): WebGLUniformLocation | null {
    if (!this.#locations.has(name)) this.#locations.set(name, this.#gl.getUniformLocation(this.#program, name));
    return this.#locations.get(name) ?? null;
  }
}

/** Clamped bytes are RGBA, plain bytes are shades, and 16-bit values are ids. */
type Texels = Uint8ClampedArray | Uint8Array | Uint16Array;

function formatOf(gl: Gl, values: Texels): [stored: number, format: number, type: number] {
  if (values instanceof Uint16Array) return [gl.R16UI, gl.RED_INTEGER, gl.UNSIGNED_SHORT];
  return values instanceof Uint8Array ? [gl.R8, gl.RED, gl.UNSIGNED_BYTE] : [gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE];
}

export function makeTexture(gl: Gl, width: number, height: number, values: Texels): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  const ids = values instanceof Uint16Array;
  const [stored, format, type] = formatOf(gl, values);
  gl.texImage2D(gl.TEXTURE_2D, 0, stored, width, height, 0, format, type, values);
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
    gl.texParameteri(gl.TEXTURE_2D, filter, ids ? gl.NEAREST : gl.LINEAR);
  }
  for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
  return texture;
}

/** Replaces a part of it. `values` starts with that part's first texel, and has rows of `rowLength`. */
export function patchTexture(
  gl: Gl,
  texture: WebGLTexture,
  { x, y, width, height }: Area,
  values: Texels,
  rowLength = width,
): void {
  const [, format, type] = formatOf(gl, values);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, rowLength);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, format, type, values);
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
}
