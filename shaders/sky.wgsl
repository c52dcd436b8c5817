// The sky and the land, worked out from each pixel's bearing and height. The air is drawn first and one landscape
// over it, each only in the rows where it can be seen.

struct Sky {
  horizon: vec2f, // the pixel on the horizon that lies straight ahead
  radian: f32,    // in pixels
  hour: f32,      // from 0 to 1, as the sun sinks and the moon rises
  zenith: vec4f,
  high: vec4f,
  glow: vec4f,
  sunset: vec4f,
  peaks: vec4f,
  farGround: vec4f,
  farTrees: vec4f,
  nearGround: vec4f,
  nearTrees: vec4f,
  fruit: vec4f, // or the light of lamps
  sun: vec4f,
  night: vec4f,
  rows: f32, // of the picture
}

@group(0) @binding(0) var<uniform> sky: Sky;

const TAU = 6.2831853;

// Every landscape is solid below the first of these heights, and has nothing above the second.
const AIR_BOTTOM = -0.08;
const LAND_TOP = 0.12;

// A corner of the strip between `height` and the picture's top or bottom `edge`, which is 1 or -1.
fn strip(corner: u32, height: f32, edge: f32) -> vec4f {
  let y = 1.0 - 2.0 * (sky.horizon.y - height * sky.radian) / sky.rows;
  return vec4f(f32(corner & 1u) * 2.0 - 1.0, select(y, edge, corner > 1u), 0.0, 1.0);
}

@vertex
fn airRows(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  return strip(corner, AIR_BOTTOM, 1.0);
}

@vertex
fn landRows(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  return strip(corner, LAND_TOP, -1.0);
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
  colour += cover(star - 0.0014 * chance) * step(0.62, chance) * smoothstep(0.22, 0.7, p.y) * sky.night.r;

  let sun = length(p - vec2f(TAU - 0.7, mix(0.2, -0.04, sky.hour) - 0.14 * sky.night.r));
  colour = mix(colour, sky.sun.rgb, max(cover(sun - 0.042), 0.5 * smoothstep(0.2, 0.0, sun)));

  let moon = p - vec2f(TAU - 0.7, mix(0.5, 0.79, sky.hour));
  let crescent = max(length(moon) - 0.036, 0.033 - length(moon - vec2f(0.017, 0.01)));
  colour += 0.1 * sky.night.r * smoothstep(0.16, 0.0, length(moon));
  return mix(colour, vec3f(1.0, 0.95, 0.8), cover(crescent) * min(1.0, 1.25 * sky.night.r));
}

// How far `x` is from the nearest of marks that are `spacing` apart.
fn fromMark(x: f32, spacing: f32) -> f32 {
  return abs(fract(x / spacing) - 0.5) * spacing;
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

// Slim trees along a far ridge.
fn cypresses(p: vec2f) -> f32 {
  let ground = -0.02 + 0.025 * sin(p.x * 4.0 + 1.0);
  let tall = 0.075 * step(0.45, hash(vec2f(floor(p.x / (TAU / 130.0)), 3.0)));
  let up = (p.y - ground) / max(tall, 1e-4);
  return min(p.y - ground, max(fromMark(p.x, TAU / 130.0) - 0.011 * (1.0 - up * up), up - 1.0));
}

// A row of vines trained between posts, with bunches under the leaves.
fn vines(p: vec2f) -> vec2f {
  let y = p.y + 0.17 - 0.02 * sin(p.x * 3.0);
  let leaves = abs(y - 0.085) - 0.024 - 0.007 * sin(p.x * 95.0) - 0.005 * sin(p.x * 211.0 + y * 60.0);
  let post = max(fromMark(p.x, TAU / 40.0) - 0.004, y - 0.14);
  let stem = max(fromMark(p.x + 0.006 * sin(y * 70.0), TAU / 120.0) - 0.003, y - 0.08);
  let q = vec2f(fromMark(p.x + 0.02, TAU / 120.0), y - 0.062);
  let bunch = min(min(length(q - vec2f(0.005, 0.0)), length(q + vec2f(0.0, 0.008))), length(q - vec2f(0.0, 0.006)));
  return vec2f(min(min(leaves, y), min(post, stem)), bunch - 0.0045);
}

// A brick wall whose piers carry lamps. The third distance is to the mortar.
fn wall(p: vec2f) -> vec3f {
  let x = fromMark(p.x, TAU / 22.0);
  let top = p.y + 0.06 - 0.025 * smoothstep(0.14, 0.0, x);
  let pier = min(max(x - 0.02, p.y + 0.005), max(x - 0.027, abs(p.y + 0.005) - 0.005));
  let course = floor(p.y / 0.018);
  let mortar = min(0.009 - fromMark(p.y, 0.018), fromMark(p.x + course * 0.022, 0.044));
  return vec3f(min(top, pier), length(vec2f(x, p.y - 0.016)) - 0.012, mortar - 0.0008);
}

// Domes joined by low wings, all of lit panes.
fn glasshouses(p: vec2f) -> vec2f {
  let q = vec2f(fromMark(p.x + 0.18, TAU / 9.0), p.y + 0.07);
  let dome = length(vec2f(q.x, max(q.y, 0.0) * 0.9)) - 0.115;
  let house = min(dome, max(q.x - 0.26, q.y - 0.012 + 0.12 * max(0.0, q.x - 0.2)));
  let spire = max(q.x - 0.003, q.y - 0.165);
  let rib = select(q.x, atan2(q.x, max(q.y, 0.0) + 0.06) * 0.1, q.y > 0.0);
  let panes = max(fromMark(rib, 0.024) - 0.009, fromMark(q.y, 0.036) - 0.0155);
  return vec2f(min(min(house, spire), q.y + 0.1), max(max(house + 0.006, panes), -q.y - 0.072));
}

// A hillside cut in steps, with a lantern on the edge of each.
fn terraces(p: vec2f) -> vec3f {
  let hill = -0.1 + 0.085 * sin(p.x * 5.0 - 1.6) + 0.02 * sin(p.x * 11.0);
  let bend = p.y + 0.008 * sin(p.x * 9.0);
  let ledge = floor(bend / 0.04) * 0.04;
  let step = bend - ledge;
  let lantern = length(vec2f(fromMark(p.x + ledge * 7.3, TAU / 36.0), step - 0.012)) - 0.0035;
  let land = select(1.0, -1.0, ledge < hill) * 0.01;
  return vec3f(min(land, bend - floor(hill / 0.04 + 1.0) * 0.04 + 0.002), max(lantern, land), 0.006 - step);
}

fn bearingOf(pixel: vec2f) -> vec2f {
  let offset = (pixel - sky.horizon) / sky.radian;
  return vec2f(fract(offset.x / TAU) * TAU, -offset.y);
}

// Without this, a gradient shows bands.
fn dithered(pixel: vec2f, colour: vec4f) -> vec4f {
  return vec4f(colour.rgb + colour.a * (hash(pixel) - 0.5) / 255.0, colour.a);
}

@fragment
fn air(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  return dithered(pixel.xy, vec4f(heavens(bearingOf(pixel.xy)), 1.0));
}

// `far` is the distance to the far outline. `near` has those to the near one, to its fruit or lamps, and to its joints.
fn painted(pixel: vec2f, far: f32, near: vec3f) -> vec4f {
  let p = bearingOf(pixel);
  let peaks = 0.045 + 0.026 * sin(p.x * 5.0 + 1.0) + 0.012 * sin(p.x * 13.0);
  let distant = mix(sky.farGround.rgb, sky.farTrees.rgb, smoothstep(-0.1, 0.03, p.y));
  let land = mix(sky.nearGround.rgb, sky.nearTrees.rgb, smoothstep(-0.3, 0.05, p.y)) * (1.0 - 0.3 * cover(near.z));
  var colour = vec4f(sky.peaks.rgb, 1.0) * 0.62 * cover(p.y - peaks);
  colour = mix(colour, vec4f(distant, 1.0), cover(far));
  colour = mix(colour, vec4f(land, 1.0), cover(near.x));
  return dithered(pixel, mix(colour, vec4f(sky.fruit.rgb, 1.0), 0.75 * cover(near.y)));
}

@fragment
fn landscape0(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let p = bearingOf(pixel.xy);
  return painted(pixel.xy, orchard(p, -0.025, 84.0, 2.0).x, vec3f(orchard(p, -0.12, 26.0, 5.0), 1.0));
}

@fragment
fn landscape1(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let p = bearingOf(pixel.xy);
  return painted(pixel.xy, cypresses(p), vec3f(vines(p), 1.0));
}

@fragment
fn landscape2(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let p = bearingOf(pixel.xy);
  return painted(pixel.xy, orchard(p, -0.08, 34.0, 4.0).x, wall(p));
}

@fragment
fn landscape3(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let p = bearingOf(pixel.xy);
  return painted(pixel.xy, cypresses(p), vec3f(glasshouses(p), 1.0));
}

@fragment
fn landscape4(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let p = bearingOf(pixel.xy);
  return painted(pixel.xy, orchard(p, -0.025, 84.0, 2.0).x, terraces(p));
}
