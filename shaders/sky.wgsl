// The orchard: a skybox worked out from each pixel's bearing and height, seamless all the way round.

struct Sky {
  horizon: vec2f, // the pixel on the horizon that lies straight ahead
  radian: f32,    // in pixels
  bearing: f32,
  zenith: vec4f,
  high: vec4f,
  glow: vec4f,
  sunset: vec4f,
  peaks: vec4f,
  farGround: vec4f,
  farTrees: vec4f,
  nearGround: vec4f,
  nearTrees: vec4f,
  fruit: vec4f,
}

@group(0) @binding(0) var<uniform> sky: Sky;

const TAU = 6.2831853;

@vertex
fn vertex(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

fn hash(p: vec2f) -> f32 {
  let q = fract(p * vec2f(0.3183, 0.3679) + vec2f(0.71, 0.113)) * 37.0;
  return fract(q.x * q.y * (q.x + q.y));
}

// How much of a pixel a shape covers, from the signed distance to its edge.
fn cover(distance: f32) -> f32 {
  return clamp(0.5 - distance * sky.radian, 0.0, 1.0);
}

fn heavens(p: vec2f) -> vec3f {
  let sunset = 0.62 + 0.38 * cos(p.x + 0.55);
  var colour = mix(sky.high.rgb, sky.zenith.rgb, smoothstep(0.3, 0.85, p.y));
  colour = mix(colour, sky.glow.rgb, smoothstep(0.48, 0.02, p.y) * sunset);
  colour = mix(colour, sky.sunset.rgb, smoothstep(0.23, -0.02, p.y) * sunset * sunset);

  let grid = p * 120.0 / TAU;
  let chance = hash(floor(grid));
  let star = length(fract(grid) - 0.15 - 0.7 * fract(chance * vec2f(17.0, 53.0))) * TAU / 120.0;
  colour += cover(star - 0.0014 * chance) * step(0.62, chance) * smoothstep(0.22, 0.7, p.y) * 0.8;

  let moon = p - vec2f(TAU - 0.7, 0.79);
  let crescent = max(length(moon) - 0.036, 0.033 - length(moon - vec2f(0.017, 0.01)));
  colour += 0.1 * smoothstep(0.16, 0.0, length(moon));
  return mix(colour, vec3f(1.0, 0.95, 0.8), cover(crescent));
}

// A ridge with `count` trees around it. Returns the distances to its outline and to the nearest fruit.
fn orchard(p: vec2f, level: f32, count: f32, phase: f32) -> vec2f {
  let spacing = TAU / count;
  let tree = floor(p.x / spacing);
  let chance = hash(vec2f(tree, phase));
  let root = (tree + 0.42 + 0.16 * chance) * spacing;
  let ground = level + 0.02 * sin(vec2f(p.x, root) * 4.0 + phase) + 0.008 * sin(vec2f(p.x, root) * 11.0 + phase);
  let size = spacing * (0.25 + 0.13 * fract(chance * 7.0));
  let q = vec2f(p.x - root, p.y - ground.y) / size - vec2f(0.0, 1.2);
  let side = vec2f(abs(q.x), q.y);
  let crown = min(
    min(length(q - vec2f(0.05, 0.42)) - 0.52, length(side - vec2f(0.42, 0.16)) - 0.48),
    min(length(side - vec2f(0.66, -0.2)) - 0.38, length(side - vec2f(0.2, -0.2)) - 0.45),
  );
  let trunk = max(side.x - 0.07 - 0.06 * q.y * q.y, max(q.y, -1.5 - q.y));
  let spot = q * 2.6 + vec2f(0.5 * floor(q.y * 2.6), 0.0);
  let ripe = hash(floor(spot) + tree);
  let fruit = select(1.0, max(length(fract(spot) - 0.3 - 0.4 * ripe) / 2.6 - 0.05, crown + 0.06), ripe > 0.45);
  return vec2f(min(min(crown, trunk) * size, p.y - ground.x), fruit * size);
}

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let offset = (pixel.xy - sky.horizon) / sky.radian;
  let p = vec2f(fract((offset.x + sky.bearing) / TAU) * TAU, -offset.y);
  var colour = heavens(p);

  let peaks = 0.045 + 0.026 * sin(p.x * 5.0 + 1.0) + 0.012 * sin(p.x * 13.0);
  colour = mix(colour, mix(colour, sky.peaks.rgb, 0.62), cover(p.y - peaks));
  let far = orchard(p, -0.025, 84.0, 2.0);
  colour = mix(colour, mix(sky.farGround.rgb, sky.farTrees.rgb, smoothstep(-0.1, 0.03, p.y)), cover(far.x));
  let near = orchard(p, -0.12, 26.0, 5.0);
  colour = mix(colour, mix(sky.nearGround.rgb, sky.nearTrees.rgb, smoothstep(-0.3, 0.05, p.y)), cover(near.x));
  colour = mix(colour, sky.fruit.rgb, 0.75 * cover(near.y));

  // Dither, or the gradient shows bands.
  return vec4f(colour + (hash(pixel.xy) - 0.5) / 255.0, 1.0);
}
