import { ROCK_CELLS } from './rock-texture.ts';
import { SIGHT_GLSL } from './sight-map.ts';

/** The rock round a grid fades into the background over this many cells. */
export const SURROUND_CELLS = 30;

export const VERTEX_SHADER = /* glsl */ `
  attribute float shade;
  varying vec3 place;
  varying float faceShade;
  void main() {
    place = position;
    faceShade = shade;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const COMMON = /* glsl */ `
  uniform vec2 gridSize;
  uniform sampler2D floorMask, fogDepths;
  uniform vec3 fogEye;
  varying vec3 place;
  varying float faceShade;
  ${SIGHT_GLSL}

  // From 0 inside a wall to 1 on open floor, blending over one cell. The mask has a border of two cells.
  float openness(vec2 point) { return texture2D(floorMask, (point + 2.0) / (gridSize + 4.0)).r; }

  vec3 fogged(vec3 colour, float slack) {
    if (fogEye.z == 0.0) return colour;
    float light = seenShare(fogDepths, fogEye, place.xz, slack);
    float reach = distance(place.xz, fogEye.xy) / fogEye.z;
    vec3 dim = mix(vec3(dot(colour, vec3(0.33))), colour, 0.45) * vec3(0.34, 0.37, 0.5);
    return mix(dim, colour * (1.3 - 0.45 * reach), light * (1.0 - smoothstep(0.92, 1.0, reach)));
  }
`;

export const FLOOR_SHADER = /* glsl */ `
  uniform sampler2D paint, coneDepths;
  uniform vec3 coneEye;
  ${COMMON}
  void main() {
    vec2 point = place.xz;
    vec4 cell = texture2D(paint, point / gridSize);
    float pixel = fwidth(point.x);
    vec2 toSeam = 0.5 - abs(fract(point) - 0.5);
    float seam = 1.0 - smoothstep(0.0, 0.02 + pixel, min(toSeam.x, toSeam.y));
    float wear = fract(sin(dot(floor(point), vec2(12.9898, 78.233))) * 437.585);
    vec3 colour = cell.rgb * (0.97 + 0.06 * wear) * (1.0 - 0.24 * seam * (1.0 - smoothstep(0.05, 0.2, pixel)));
    if (cell.a < 0.5) colour *= 0.7 + 0.55 * smoothstep(0.2, 0.2 + pixel, abs(fract((point.x + point.y) * 0.6) - 0.5));
    colour *= 0.5 + 0.5 * smoothstep(0.15, 1.0, openness(point - vec2(0.22, 0.1)));
    colour = fogged(colour, 0.12);
    if (coneEye.z > 0.0) colour = mix(colour, vec3(1.0), 0.3 * seenShare(coneDepths, coneEye, point, 0.1));
    gl_FragColor = vec4(colour, 1.0);
  }
`;

const ROCK = /* glsl */ `
  uniform sampler2D slabs;
  vec3 rock(vec2 point) {
    float beyond = length(max(abs(point - 0.5 * gridSize) - 0.5 * gridSize, 0.0));
    float light = 1.0 - smoothstep(0.0, ${SURROUND_CELLS}.0, beyond);
    return vec3(0.031, 0.043, 0.078) + vec3(0.036, 0.043, 0.062) * light * texture2D(slabs, point / ${ROCK_CELLS}.0).r;
  }
`;

/** Apart from the walls' shader, which is too slow for so much of the screen. */
export const SURROUND_SHADER = /* glsl */ `
  uniform vec2 gridSize;
  varying vec3 place;
  ${ROCK}
  void main() { gl_FragColor = vec4(rock(place.xz), 1.0); }
`;

export const WALL_SHADER = /* glsl */ `
  uniform float wallHeight;
  ${COMMON}
  ${ROCK}
  float floorAt(vec2 point) { return openness(floor(point) + 0.5); }

  void main() {
    vec2 point = place.xz;
    vec3 colour;
    if (faceShade > 0.99) {
      // A bright rim where the top meets open floor.
      vec2 within = fract(point) - 0.5;
      vec2 outward = sign(within);
      vec2 rim = smoothstep(0.39 - fwidth(point.x), 0.39, abs(within));
      float edge = max(rim.x * floorAt(point + vec2(outward.x, 0.0)), rim.y * floorAt(point + vec2(0.0, outward.y)));
      edge = max(edge, rim.x * rim.y * floorAt(point + outward));
      float nearFloor = smoothstep(0.0, 0.1, openness(point));
      vec3 top = mix(rock(point), vec3(0.13, 0.16, 0.25), nearFloor);
      colour = mix(top, vec3(0.52, 0.62, 0.82), edge);
      colour = mix(top, fogged(colour, 1.3) * 1.1, max(edge, nearFloor));
    } else {
      colour = fogged(vec3(0.36, 0.43, 0.6) * faceShade * (0.5 + 0.5 * place.y / wallHeight), 0.5);
    }
    gl_FragColor = vec4(colour, 1.0);
  }
`;
