import {
  Color,
  ExtrudeGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  ShaderMaterial,
  Shape,
  Vector2,
} from 'three';
import type { TileGrid } from '../../level/board.ts';
import type { Shapes } from '../shapes.ts';
import type { Scenery } from '../stage.ts';
import { tileOutlines, type Corner } from './outlines.ts';

/** Walls, bricks and paddles all stand this high, and the ball flies at half of it. */
export const COURT_HEIGHT = 0.5;
export const RAIL_COLOUR = 0x8fa6d8;
const WALL_COLOUR = 0x2c3760;
const RAIL_CELLS = 0.45;

const VERTEX_SHADER = /* glsl */ `
  varying vec2 point;
  void main() {
    point = position.xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const FLOOR_SHADER = /* glsl */ `
  uniform vec2 size, axis;
  uniform vec3 nearTint, farTint;
  varying vec2 point;
  void main() {
    vec2 toSeam = 0.5 - abs(fract(point) - 0.5);
    float seam = 1.0 - smoothstep(0.0, 0.015 + fwidth(point.x), min(toSeam.x, toSeam.y));
    float along = dot(point / size, axis);
    vec3 tint = nearTint * pow(1.0 - along, 4.0) + farTint * pow(along, 4.0);
    gl_FragColor = vec4((vec3(0.05, 0.065, 0.12) + 0.16 * tint) * (1.0 + 0.4 * seam), 1.0);
  }
`;

/** The edges that only one outline has. Neighbours run along a shared edge in opposite directions. */
function exposedEdges(outlines: Corner[][]): [Corner, Corner][] {
  const edges = outlines.flatMap((corners) =>
    corners.map((from, index): [Corner, Corner] => [from, corners[(index + 1) % corners.length]]),
  );
  const all = new Set(edges.map(String));
  return edges.filter(([from, to]) => !all.has(String([to, from])));
}

/** A floor that glows toward its two ends, and the fixed walls on it. */
export class CourtScenery implements Scenery {
  readonly object: Group = new Group();
  private readonly meshes: Mesh<PlaneGeometry | ExtrudeGeometry, ShaderMaterial | MeshLambertMaterial>[];
  private readonly edges: [Corner, Corner][];

  constructor(grid: TileGrid, axis: 'x' | 'y', nearTint: number, farTint: number) {
    const { width, height } = grid;
    const uniforms = {
      size: { value: new Vector2(width, height) },
      axis: { value: new Vector2(Number(axis === 'x'), Number(axis === 'y')) },
      nearTint: { value: new Color(nearTint) },
      farTint: { value: new Color(farTint) },
    };
    const outlines = tileOutlines(grid);
    const shapes = outlines.map((corners) => new Shape(corners.map(([x, y]) => new Vector2(x, -y))));
    this.edges = exposedEdges(outlines);
    this.meshes = [
      new Mesh(
        new PlaneGeometry(width, height).rotateX(-Math.PI / 2).translate(width / 2, 0, height / 2),
        new ShaderMaterial({ uniforms, vertexShader: VERTEX_SHADER, fragmentShader: FLOOR_SHADER }),
      ),
      new Mesh(
        new ExtrudeGeometry(shapes, { depth: COURT_HEIGHT, bevelEnabled: false }).rotateX(-Math.PI / 2),
        new MeshLambertMaterial({ color: WALL_COLOUR }),
      ),
    ];
    this.object.add(...this.meshes);
  }

  drawEdges({ neon }: Shapes): void {
    for (const [from, to] of this.edges) neon.line(...from, ...to, COURT_HEIGHT, 0.08, RAIL_COLOUR);
  }

  dispose(): void {
    for (const { geometry, material } of this.meshes) {
      geometry.dispose();
      material.dispose();
    }
  }
}

/** An outer wall, on the left of the way from the first point to the second. */
export function drawRail({ box, neon }: Shapes, fromX: number, fromY: number, toX: number, toY: number): void {
  const radians = Math.atan2(toY - fromY, toX - fromX);
  const length = Math.hypot(toX - fromX, toY - fromY) + 2 * RAIL_CELLS;
  const x = (fromX + toX + Math.sin(radians) * RAIL_CELLS) / 2;
  const y = (fromY + toY - Math.cos(radians) * RAIL_CELLS) / 2;
  box.add(x, y, COURT_HEIGHT / 2, radians, length, RAIL_CELLS, COURT_HEIGHT, WALL_COLOUR);
  neon.line(fromX, fromY, toX, toY, COURT_HEIGHT, 0.08, RAIL_COLOUR);
}
