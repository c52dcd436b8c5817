// Everything flat: rounded rectangles, sprites and distance-field text, one instance each. Units are pixels.

struct Quad {
  @location(0) box: vec4f,    // centre, half size
  @location(1) form: vec4f,   // angle, corner radius, outline width or text weight, edge softness
  @location(2) top: vec4f,
  @location(3) bottom: vec4f,
  @location(4) source: vec4f, // in the atlas: corner, size
  @location(5) paint: vec3f,  // kind, opacity, pixels that a glyph's distance field spans
}

struct Varying {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(linear) local: vec2f,
  @location(1) @interpolate(linear) uv: vec2f,
  @location(2) @interpolate(linear) fill: vec4f,
  @location(3) @interpolate(flat) half: vec2f,
  @location(4) @interpolate(flat) form: vec3f,
  @location(5) @interpolate(flat) paint: vec3f,
}

// The kinds of QUAD in src/scene/quads.ts.
const OVERLAID = 1.0;
const SPRITE = 2.0;
const GLYPH = 3.0;
const TRACED = 4.0;

struct Sizes {
  screen: vec2f,
  atlas: vec2f,
}

@group(0) @binding(0) var<uniform> sizes: Sizes;
@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var linear: sampler;
@group(0) @binding(3) var tracedGlyphs: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Varying {
  let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
  // A shade under half, so that a box on whole pixels does not reach the next row of them only to leave it as it was.
  let margin = select(quad.form.w * 0.48, 0.0, quad.paint.x >= SPRITE);
  let local = corner * (quad.box.zw + margin);
  let turn = vec2f(cos(quad.form.x), sin(quad.form.x));
  let pixel = quad.box.xy + local.x * turn + local.y * vec2f(-turn.y, turn.x);
  let along = local / quad.box.zw * 0.5 + 0.5;
  let fill = mix(quad.top, quad.bottom, corner.y * 0.5 + 0.5);
  return Varying(
    vec4f((pixel / sizes.screen * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0),
    local,
    (quad.source.xy + along * quad.source.zw) / sizes.atlas,
    vec4f(fill.rgb * fill.a, fill.a),
    quad.box.zw,
    quad.form.yzw,
    quad.paint,
  );
}

fn shade(in: Varying, texel: vec4f) -> vec4f {
  let kind = in.paint.x;

  let beyond = abs(in.local) - in.half + in.form.x;
  let solid = in.form.x - length(max(beyond, vec2f(0.0))) - min(max(beyond.x, beyond.y), 0.0);
  let shape = select(solid, min(solid, in.form.y - solid), in.form.y > 0.0);
  let median = max(min(texel.r, texel.g), min(max(texel.r, texel.g), texel.b));
  let inside = select(shape, (median - 0.5) * in.paint.z + in.form.y, kind >= GLYPH);
  let ramp = clamp(inside / in.form.z + 0.5, 0.0, 1.0);
  let cover = select(ramp, ramp * ramp * (3.0 - 2.0 * ramp), in.form.z > 1.0);

  let colour = select(in.fill, texel + in.fill * (1.0 - texel.a), kind == OVERLAID);
  return select(colour * cover, texel * in.fill, kind == SPRITE) * in.paint.y;
}

@fragment
fn baked(in: Varying) -> @location(0) vec4f {
  return shade(in, textureSampleLevel(atlas, linear, in.uv, 0.0));
}

@fragment
fn withTraced(in: Varying) -> @location(0) vec4f {
  if (in.paint.x == TRACED) {
    let uv = in.uv * sizes.atlas / vec2f(textureDimensions(tracedGlyphs));
    return shade(in, textureSampleLevel(tracedGlyphs, linear, uv, 0.0).rrrr);
  }
  return shade(in, textureSampleLevel(atlas, linear, in.uv, 0.0));
}
