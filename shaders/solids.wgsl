// Everything in 3D. One vertex stage feeds a fragment stage for each material in src/scene/mesh.ts.

struct View {
  toClip: mat4x4f,
  eye: vec3f,
  smoothness: f32, // 0 lights by face normals, 1 by averaged vertex normals
  light: vec3f,
  linePixels: f32,
}

struct Vertex {
  @location(0) position: vec3f,
  @location(1) faceNormal: vec3f,
  @location(2) vertexNormal: vec3f,
  @location(3) surface: vec3f, // u and v in cells; then a brick's emblem, its mark below 0, or how strong the lines on glass are
  @location(4) colour: vec4f,
}

// Light is worked out at the corners: faces are small, and a software renderer pays dearly for each pixel.
struct Varying {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) colour: vec4f,
  @location(2) light: f32,
  @location(3) @interpolate(flat) detail: f32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var emblems: texture_2d_array<f32>;
@group(0) @binding(2) var trilinear: sampler;

// Its place in EMBLEMS in src/scene/mesh.ts.
const WIRE = 1;
const SEAM = vec3f(0.07, 0.05, 0.14);

@vertex
fn vertex(in: Vertex) -> Varying {
  let normal = normalize(mix(in.faceNormal, in.vertexNormal, view.smoothness));
  let shine = pow(max(dot(normal, normalize(view.light + normalize(view.eye - in.position))), 0.0), 12.0);
  let light = 0.64 + 0.44 * dot(normal, view.light) + 0.14 * shine;
  return Varying(view.toClip * vec4f(in.position, 1.0), in.surface.xy, in.colour, light, in.surface.z);
}

// One face of a cube as a glazed tile: rounded, bevelled toward its upper left, and set in dark seams.
fn tile(colour: vec3f, uv: vec2f) -> vec4f {
  let p = uv - 0.5;
  let pixel = max(fwidth(uv.x), fwidth(uv.y));
  let inside = 0.085 - length(max(abs(p) - 0.4, vec2f(0.0)));
  let bevel = clamp(1.0 - inside * 12.0, 0.0, 1.0) * -(p.x + p.y);
  let glaze = colour * (1.0 - 0.1 * p.y) + bevel * 0.24 * (colour + 0.4);
  return vec4f(mix(SEAM, glaze, 0.3 + 0.7 * clamp(inside / pixel + 0.2, 0.0, 1.0)), 1.0);
}

@fragment
fn solid(in: Varying) -> @location(0) vec4f {
  return tile(in.colour.rgb * in.light, in.uv);
}

// The distance to each of the marks in src/view/flat/patterns.ts, in the order of LAYER_MARKS. Stones have none.
fn toMark(mark: i32, p: vec2f) -> f32 {
  let a = abs(p);
  let ends = length(p) - 0.22;
  switch mark {
    case 1: { return max(a.y, ends); }
    case 2: { return abs(max(a.x, a.y) - 0.19); }
    case 3: { return max(min(a.x, a.y), ends); }
    case 4: { return max(abs(p.x + p.y) * 0.71, ends); }
    case 5: { return max(abs(a.x - a.y) * 0.71, ends); }
    case 6: { return max(a.x, ends); }
    case 7: { return length(p) - 0.13; }
    default: { return 1.0; }
  }
}

@fragment
fn patterned(in: Varying) -> @location(0) vec4f {
  let mark = clamp((0.06 - toMark(i32(-in.detail), in.uv - 0.5)) / max(fwidth(in.uv.x), fwidth(in.uv.y)) + 0.5, 0.0, 1.0);
  return tile(mix(in.colour.rgb * in.light, SEAM, 0.75 * mark), in.uv);
}

fn emblem(in: Varying) -> vec4f {
  return textureSample(emblems, trilinear, (in.uv - 0.5) * 1.14 + 0.5, max(0, i32(in.detail)));
}

@fragment
fn decorated(in: Varying) -> @location(0) vec4f {
  let fruit = emblem(in);
  return tile(in.colour.rgb * (1.0 - fruit.a) * in.light + fruit.rgb * (0.45 + 0.55 * in.light), in.uv);
}

// Holes are cut rather than blended, so the depth test alone sorts the walls from any angle.
@fragment
fn hollow(in: Varying, @builtin(front_facing) outside: bool) -> @location(0) vec4f {
  let wire = textureSample(emblems, trilinear, in.uv, WIRE);
  let fruit = emblem(in) * f32(outside);
  if max(wire.a, fruit.a) < 0.5 { discard; }
  let paint = in.colour.rgb * wire.rgb / max(wire.a, 0.01) * (1.0 - fruit.a) + fruit.rgb;
  return vec4f(paint * select(0.5 * (1.28 - in.light), 1.1 * in.light, outside), 1.0);
}

@fragment
fn glass(in: Varying) -> @location(0) vec4f {
  let pixels = abs(in.uv - round(in.uv)) / max(fwidth(in.uv) * 0.85, vec2f(1e-5));
  let line = in.detail * clamp(view.linePixels * (0.4 + in.detail) + 0.4 - min(pixels.x, pixels.y), 0.0, 1.0);
  let tint = in.colour.rgb / max(max(in.colour.r, in.colour.g), in.colour.b);
  return mix(vec4f(in.colour.rgb, 1.0) * in.colour.a, vec4f(mix(tint, vec3f(1.0), 0.55), 1.0), line);
}

fn hash(p: vec2f) -> f32 {
  return fract(sin(dot(p, vec2f(12.99, 78.23))) * 43758.55);
}

// Boards a cell wide, each with its own shade and grain.
@fragment
fn wood(in: Varying) -> @location(0) vec4f {
  let board = hash(vec2f(floor(in.uv.y * 1.6), 3.0));
  let grain = sin(in.uv.y * 46.0 + 2.2 * sin(in.uv.x * 1.3 + board * 40.0) + sin(in.uv.x * 4.1));
  let joint = smoothstep(0.0, 0.05, abs(fract(in.uv.y * 1.6 + 0.5) - 0.5));
  return vec4f(in.colour.rgb * in.light * (0.86 + 0.14 * board + 0.045 * grain) * (0.7 + 0.3 * joint), 1.0);
}

// A mown plot with the base's shadow on it. u and v run from -1 to 1, and `detail` is the base's share of that.
@fragment
fn ground(in: Varying) -> @location(0) vec4f {
  let reach = length(in.uv);
  let stripes = smoothstep(vec2f(-0.15), vec2f(0.15), sin(in.uv * 11.0));
  let blades = hash(floor(in.uv * 150.0));
  let shadow = smoothstep(-0.02, 0.16, length(max(abs(in.uv) - in.detail, vec2f(0.0))));
  let grass = in.colour.rgb * (0.9 + 0.1 * (stripes.x + stripes.y) + 0.14 * blades) * (0.42 + 0.58 * shadow);
  return vec4f(grass, 1.0) * smoothstep(1.0, 0.72, reach) * in.colour.a;
}
