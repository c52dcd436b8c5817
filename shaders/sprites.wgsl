// Paints the sprites for `deno task bake`; the game itself never runs this. The fruit is modelled as distance
// fields and lit in 3D. Each draw's instance index picks the sprite, in the order of SPRITES in the baking task.

struct Varying {
  @builtin(position) position: vec4f,
  @location(0) point: vec2f,
  @location(1) @interpolate(flat) sprite: u32,
}

@vertex
fn vertex(@builtin(vertex_index) corner: u32, @builtin(instance_index) sprite: u32) -> Varying {
  let point = vec2f(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0;
  return Varying(vec4f(point, 0.0, 1.0), point, sprite);
}

// The nearest surface to a point: how far away it is, and its colour.
struct Surface {
  distance: f32,
  colour: vec3f,
}

const STEM = vec3f(0.42, 0.24, 0.1);
const LIGHT = vec3f(-0.46, 0.6, 0.655);

fn nearer(a: Surface, b: Surface) -> Surface {
  if a.distance < b.distance { return a; }
  return b;
}

fn blend(a: f32, b: f32, width: f32) -> f32 {
  let overlap = max(width - abs(a - b), 0.0) / width;
  return min(a, b) - overlap * overlap * width / 4.0;
}

fn tilt(p: vec3f, angle: f32) -> vec3f {
  return vec3f(cos(angle) * p.x + sin(angle) * p.y, cos(angle) * p.y - sin(angle) * p.x, p.z);
}

fn hash(p: vec3f) -> f32 {
  return fract(sin(dot(p, vec3f(41.3, 97.1, 63.7))) * 5718.37);
}

fn noise(p: vec3f) -> f32 {
  let cell = floor(p);
  let t = smoothstep(vec3f(0.0), vec3f(1.0), fract(p));
  var sum = 0.0;
  for (var i = 0u; i < 8u; i++) {
    let corner = vec3f(f32(i & 1u), f32((i >> 1u) & 1u), f32(i >> 2u));
    let weight = mix(1.0 - t, t, corner);
    sum += hash(cell + corner) * weight.x * weight.y * weight.z;
  }
  return sum;
}

fn rod(p: vec3f, a: vec3f, b: vec3f, radius: f32) -> f32 {
  let along = clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0);
  return length(p - mix(a, b, along)) - radius;
}

// A leaf that grows from `root` at `angle`.
fn leaf(point: vec3f, root: vec3f, angle: f32, size: f32) -> Surface {
  let p = tilt(point - root, angle) / size - vec3f(0.5, 0.0, 0.0);
  let y = p.y + 0.3 * (p.x * p.x - 0.25);
  let outline = length(vec2f(p.x, abs(y) + 0.36)) - 0.616;
  let sheet = abs(p.z - 0.16 * abs(y) + 0.12 * p.x) - 0.03;
  let vein = smoothstep(0.03, 0.005, abs(y));
  let green = mix(vec3f(0.16, 0.55, 0.16), vec3f(0.45, 0.82, 0.25), p.x + 0.5);
  return Surface(-blend(-outline, -sheet, 0.05) * size * 0.7, mix(green, vec3f(0.7, 0.92, 0.45), vein * 0.7));
}

fn grapes(point: vec3f) -> Surface {
  let p = tilt(point, -0.2);
  var berries = array(
    vec3f(-0.44, 0.27, 0.0), vec3f(0.0, 0.3, 0.1), vec3f(0.44, 0.27, 0.0),
    vec3f(-0.23, -0.03, 0.28), vec3f(0.23, -0.03, 0.28), vec3f(-0.47, -0.12, -0.2), vec3f(0.47, -0.12, -0.2),
    vec3f(-0.21, -0.39, 0.05), vec3f(0.21, -0.39, 0.05), vec3f(0.0, -0.66, 0.2),
  );
  var surface = Surface(rod(p, vec3f(0.0, 0.4, 0.0), vec3f(0.05, 0.83, 0.0), 0.055), STEM);
  for (var i = 0; i < 10; i++) {
    let purple = mix(vec3f(0.6, 0.27, 0.95), vec3f(0.78, 0.42, 1.0), hash(berries[i]));
    surface = nearer(surface, Surface(length(p - berries[i]) - 0.245, purple));
  }
  return nearer(surface, leaf(p, vec3f(0.0, 0.6, 0.25), 2.95, 0.62));
}

fn apple(p: vec3f) -> Surface {
  let body = p + vec3f(0.0, 0.17, 0.0);
  let lobe = vec3f(abs(body.x) * (1.0 - 0.2 * body.y) - 0.19, body.y * 0.9, body.z);
  let other = vec3f(lobe.x + 0.38, lobe.yz);
  let whole = blend(length(lobe) - 0.6, length(other) - 0.6, 0.08);
  let dimple = length((p - vec3f(0.0, 0.66, 0.05)) * vec3f(1.0, 1.0, 0.6)) - 0.25;
  let streaks = noise(p * vec3f(12.0, 1.5, 12.0));
  let blush = smoothstep(0.8, 0.0, length(p.xy - vec2f(-0.1, 0.42))) * (0.3 + 0.35 * streaks);
  let skin = Surface(-blend(-whole, dimple, 0.16) * 0.8, mix(vec3f(1.0, 0.13, 0.16), vec3f(1.0, 0.62, 0.3), blush));
  let stem = Surface(rod(p, vec3f(0.0, 0.3, 0.1), vec3f(-0.11, 0.78, 0.1), 0.05), STEM);
  return nearer(nearer(skin, stem), leaf(p, vec3f(-0.02, 0.52, 0.3), 0.36, 0.7));
}

fn banana(point: vec3f) -> Surface {
  let p = tilt(point / 1.12 - vec3f(-0.24, 0.3, 0.0), 0.72);
  let angle = clamp(atan2(p.x, -p.y), -1.22, 1.3);
  let outward = vec3f(sin(angle), -cos(angle), 0.0);
  let offset = p - outward * 0.76;
  let radius = 0.07 + 0.215 * smoothstep(1.3, 0.35, abs(angle + 0.08));
  let ridges = cos(5.0 * atan2(offset.z, dot(offset, outward)) + 0.9);
  var colour = mix(vec3f(1.0, 0.84, 0.16), vec3f(1.0, 0.93, 0.42), 0.5 - 0.5 * ridges);
  colour = mix(colour, vec3f(0.66, 0.78, 0.2), smoothstep(0.75, 1.15, angle));
  colour = mix(colour, STEM, max(smoothstep(1.24, 1.29, angle), smoothstep(-1.1, -1.17, angle)));
  return Surface((length(offset) - radius * (1.0 + 0.03 * ridges)) * 0.7, colour);
}

fn pear(point: vec3f) -> Surface {
  let p = tilt(point, -0.14);
  let belly = length((p - vec3f(0.0, -0.35, 0.0)) * vec3f(0.92, 1.0, 1.0)) - 0.54;
  let neck = rod(p, vec3f(0.0, 0.0, 0.0), vec3f(0.0, 0.38, 0.0), 0.26);
  var colour = mix(vec3f(0.5, 0.86, 0.2), vec3f(0.82, 0.95, 0.35), smoothstep(0.6, 0.0, length(p.xy + vec2f(0.1, 0.25))));
  colour = mix(colour, vec3f(0.4, 0.55, 0.12), 0.55 * smoothstep(0.8, 0.92, noise(p * 26.0)));
  let stem = Surface(rod(p, vec3f(0.0, 0.55, 0.0), vec3f(0.09, 0.85, 0.0), 0.05), STEM);
  return nearer(Surface(blend(belly, neck, 0.28), colour), stem);
}

fn orange(p: vec3f) -> Surface {
  let pores = smoothstep(0.55, 0.95, noise(p * 17.0));
  let navel = vec3f(0.16, 0.55, 0.53);
  let peel = length(p + vec3f(0.0, 0.02, 0.0)) - 0.79 + 0.008 * pores + 0.04 * smoothstep(0.25, 0.0, length(p - navel));
  let calyx = length(p - navel * 0.95) - 0.085 - 0.025 * cos(5.0 * atan2(p.y - navel.y * 0.95, p.x - navel.x));
  let colour = mix(vec3f(1.0, 0.52, 0.05), vec3f(1.0, 0.68, 0.14), 0.5 + 0.6 * p.y) - 0.06 * pores;
  return nearer(Surface(peel * 0.8, colour), Surface(calyx * 0.7, vec3f(0.25, 0.6, 0.15)));
}

fn model(sprite: u32, p: vec3f) -> Surface {
  switch sprite {
    case 0u: { return grapes(p); }
    case 1u: { return apple(p); }
    case 2u: { return banana(p); }
    case 3u: { return pear(p); }
    case 4u: { return orange(p); }
    default: { return leaf(p, vec3f(-0.88, -0.05, 0.0), 0.0, 1.76); }
  }
}

fn lit(sprite: u32, p: vec3f) -> vec3f {
  let surface = model(sprite, p);
  var slope = vec3f(0.0);
  for (var axis = 0; axis < 3; axis++) {
    var nudge = vec3f(0.0);
    nudge[axis] = 0.003;
    slope[axis] = model(sprite, p + nudge).distance - surface.distance;
  }
  let normal = normalize(slope);
  let open = clamp(model(sprite, p + normal * 0.1).distance / 0.065, 0.35, 1.0);
  let day = smoothstep(-0.45, 0.9, dot(normal, LIGHT)) * open;
  // Shade deepens a fruit's own colour instead of greying it.
  let shade = surface.colour * mix(surface.colour, vec3f(1.0), 0.35) * 0.6;
  let shine = dot(normal, normalize(LIGHT + vec3f(0.0, 0.0, 1.0)));
  let glint = 0.7 * smoothstep(0.968, 0.988, shine) + 0.16 * pow(max(shine, 0.0), 14.0);
  let bounce = 0.3 * smoothstep(0.5, 1.0, dot(normal, vec3f(0.7, -0.7, 0.1))) * open;
  return mix(mix(shade, surface.colour, day) + surface.colour * bounce, vec3f(1.0, 0.98, 0.92), glint * open);
}

// The model seen head on, inside a dark outline that keeps its shape clear on a tile of the same colour.
fn fruit(sprite: u32, point: vec2f) -> vec4f {
  var p = vec3f(point, 1.2);
  var closest = 1.0;
  for (var i = 0; i < 160 && p.z > -1.0; i++) {
    let distance = model(sprite, p).distance;
    if distance < 0.001 { return vec4f(lit(sprite, p), 1.0); }
    closest = min(closest, distance);
    p.z -= distance;
  }
  return vec4f(0.13, 0.04, 0.1, 1.0) * 0.8 * smoothstep(0.058, 0.042, closest);
}

// Light above zero and shade below, to lay over a colour.
fn relief(light: f32) -> vec4f {
  return vec4f(vec3f(max(light, 0.0)), abs(light));
}

fn bevel(p: vec2f) -> f32 {
  let beyond = max(abs(p) - 0.52, vec2f(0.0));
  let facing = dot(normalize(beyond * sign(p) + 1e-5), vec2f(-0.4, 0.9));
  return smoothstep(0.2, 0.3, length(beyond)) * facing * 0.4;
}

fn gloss(p: vec2f) -> vec4f {
  let sheen = 0.17 * smoothstep(0.02, -0.02, length((p - vec2f(-0.5, 1.7)) * vec2f(0.7, 1.0)) - 1.65);
  let spark = 0.6 * smoothstep(0.02, -0.02, rod(vec3f(p, 0.0), vec3f(-0.52, 0.54, 0.0), vec3f(-0.24, 0.54, 0.0), 0.075));
  return relief(bevel(p) + sheen + spark);
}

fn stone(p: vec2f) -> vec4f {
  let crack = smoothstep(0.035, 0.0, abs(noise(vec3f(p * 1.3, 4.0)) - 0.5));
  return relief(bevel(p) * 0.7 + 0.22 * (noise(vec3f(p * 7.0, 1.0)) - 0.5) - 0.25 * crack);
}

// Drawn square, and stretched along each plank.
fn grain(p: vec2f) -> vec4f {
  let rings = sin(p.y * 17.0 + 9.0 * noise(vec3f(p * vec2f(3.5, 1.3), 2.0)));
  return relief(0.1 * (noise(vec3f(p * vec2f(9.0, 14.0), 7.0)) - 0.5) - 0.14 * smoothstep(0.4, 1.0, rings));
}

fn arrowHead(p: vec2f, tip: vec2f, size: f32) -> f32 {
  return rod(vec3f(p.x, tip.y + abs(p.y - tip.y), 0.0), vec3f(tip, 0.0), vec3f(tip + vec2f(-size, size), 0.0), 0.16);
}

fn arrow(p: vec2f) -> vec4f {
  let shaft = rod(vec3f(p, 0.0), vec3f(-0.7, 0.0, 0.0), vec3f(0.65, 0.0, 0.0), 0.16);
  return vec4f(f32(min(shaft, arrowHead(p, vec2f(0.7, 0.0), 0.58)) < 0.0));
}

// The wall of a hollow brick: a frame with two wires across it, and nothing between them.
fn wire(p: vec2f) -> vec4f {
  let across = min((1.0 - max(abs(p.x), abs(p.y))) / 0.17, abs(abs(p.x) - abs(p.y)) / 0.1);
  return vec4f(vec3f(1.0 - 0.4 * across * across), 1.0) * f32(across < 1.0);
}

// Five rounded points, each with a lit side and a shaded one. It is white, to be tinted.
fn star(point: vec2f) -> vec4f {
  let p = point + vec2f(0.0, 0.07);
  let fifth = 1.256637;
  let around = atan2(p.x, p.y);
  let axis = round(around / fifth) * fifth;
  let q = length(p) * vec2f(abs(sin(around - axis)), cos(around - axis));
  let tip = vec2f(0.0, 0.84);
  let edge = 0.38 * vec2f(sin(fifth / 2.0), cos(fifth / 2.0)) - tip;
  let distance = rod(vec3f(q, 0.0), vec3f(tip, 0.0), vec3f(tip + edge, 0.0), 0.0) * sign(dot(q - tip, vec2f(-edge.y, edge.x)));
  let facing = axis + sign(around - axis) * 1.2;
  let light = 0.9 + 0.1 * dot(vec2f(sin(facing), cos(facing)), vec2f(-0.6, 0.8));
  return vec4f(vec3f(select(0.36, light, distance < 0.07)), 1.0) * f32(distance < 0.13);
}

@fragment
fn fragment(in: Varying) -> @location(0) vec4f {
  switch in.sprite {
    case 6u: { return gloss(in.point); }
    case 7u: { return stone(in.point); }
    case 8u: { return grain(in.point); }
    case 9u: { return arrow(in.point); }
    case 10u: { return wire(in.point); }
    case 11u: { return star(in.point); }
    default: { return fruit(in.sprite, in.point); }
  }
}
