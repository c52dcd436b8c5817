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
  @location(3) surface: vec3f, // u and v in cells; then a brick's emblem, or how strong the lines on glass are
  @location(4) colour: vec4f,
}

struct Varying {
  @builtin(position) position: vec4f,
  @location(0) normal: vec3f,
  @location(1) halfway: vec3f,
  @location(2) uv: vec2f,
  @location(3) @interpolate(flat) detail: f32,
  @location(4) @interpolate(flat) colour: vec4f,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var emblems: texture_2d_array<f32>;
@group(0) @binding(2) var trilinear: sampler;

// Its place in EMBLEMS in src/scene/mesh.ts.
const WIRE = 1;

@vertex
fn vertex(in: Vertex) -> Varying {
  return Varying(
    view.toClip * vec4f(in.position, 1.0),
    mix(in.faceNormal, in.vertexNormal, view.smoothness),
    normalize(view.light + normalize(view.eye - in.position)),
    in.surface.xy,
    in.surface.z,
    in.colour,
  );
}

// Pixels to the nearest cell border.
fn toBorder(uv: vec2f) -> f32 {
  let pixels = abs(uv - round(uv)) / max(vec2f(length(vec2f(dpdx(uv.x), dpdy(uv.x))), length(vec2f(dpdx(uv.y), dpdy(uv.y)))), vec2f(1e-5));
  return min(pixels.x, pixels.y);
}

fn lit(colour: vec3f, normal: vec3f, halfway: vec3f) -> vec3f {
  let shine = max(dot(normal, halfway), 0.0);
  let tight = shine * shine * shine * shine;
  return colour * (0.62 + 0.46 * dot(normal, view.light)) + 0.16 * tight * tight * tight;
}

// Dark seams between cubes, which also soften the outline against the dark well.
fn seamed(colour: vec3f, uv: vec2f) -> vec4f {
  let fromMiddle = abs(fract(uv) - 0.5);
  let rim = smoothstep(0.39, 0.43, max(fromMiddle.x, fromMiddle.y));
  let seam = clamp(toBorder(uv) - 0.35 * view.linePixels, 0.0, 1.0);
  return vec4f(mix(vec3f(0.07, 0.05, 0.14), colour * (1.0 + 0.14 * rim), 0.12 + 0.88 * seam), 1.0);
}

@fragment
fn solid(in: Varying) -> @location(0) vec4f {
  return seamed(lit(in.colour.rgb, normalize(in.normal), in.halfway), in.uv);
}

fn emblem(in: Varying) -> vec4f {
  return textureSample(emblems, trilinear, (in.uv - 0.5) * 1.14 + 0.5, i32(in.detail));
}

@fragment
fn decorated(in: Varying) -> @location(0) vec4f {
  let fruit = emblem(in);
  let colour = lit(in.colour.rgb * (1.0 - fruit.a) + fruit.rgb, normalize(in.normal), in.halfway);
  return seamed(mix(colour, fruit.rgb, 0.45 * fruit.a), in.uv);
}

// Holes are cut rather than blended, so the depth test alone sorts the walls from any angle.
@fragment
fn hollow(in: Varying, @builtin(front_facing) outside: bool) -> @location(0) vec4f {
  let wire = textureSample(emblems, trilinear, in.uv, WIRE);
  let fruit = emblem(in) * f32(outside);
  if max(wire.a, fruit.a) < 0.5 { discard; }
  let paint = in.colour.rgb * wire.rgb / max(wire.a, 0.01) * (1.0 - fruit.a) + fruit.rgb;
  let normal = normalize(in.normal) * select(-1.0, 1.0, outside);
  return vec4f(lit(paint, normal, in.halfway) * select(0.5, 1.1, outside), 1.0);
}

@fragment
fn glass(in: Varying) -> @location(0) vec4f {
  let border = toBorder(in.uv);
  let line = in.detail * clamp(view.linePixels * (0.4 + in.detail) + 0.4 - border, 0.0, 1.0);
  let tint = in.colour.rgb / max(max(in.colour.r, in.colour.g), in.colour.b);
  return mix(vec4f(in.colour.rgb, 1.0) * in.colour.a, vec4f(mix(tint, vec3f(1.0), 0.55), 1.0), line);
}

// A mown lawn that fades into the dusk. u and v run from -1 to 1, and `detail` is its radius in cells.
@fragment
fn ground(in: Varying) -> @location(0) vec4f {
  let stripes = smoothstep(vec2f(-0.12), vec2f(0.12), sin(in.uv * in.detail * 1.5));
  let reach = length(in.uv);
  let grass = in.colour.rgb * (0.86 + 0.12 * (stripes.x + stripes.y)) * (1.15 - 0.6 * reach);
  return vec4f(grass, 1.0) * smoothstep(1.0, 0.45, reach);
}
