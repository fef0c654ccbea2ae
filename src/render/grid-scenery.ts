import {
  DataTexture,
  Group,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RedFormat,
  ShaderMaterial,
  Shape,
  ShapeGeometry,
  Vector2,
} from 'three';
import type { Grid } from '../level/grid.ts';
import { FLOOR_SHADER, SURROUND_CELLS, SURROUND_SHADER, VERTEX_SHADER, WALL_SHADER } from './grid-shaders.ts';
import { createRockTexture } from './rock-texture.ts';
import { SightMap } from './sight-map.ts';
import type { Scenery } from './stage.ts';
import { buildWallGeometry } from './wall-geometry.ts';

/** In place of a colour: grey stripes, for what is not known. */
export const HATCHED = -1;
const HATCH_COLOUR = 0x2a2f3c;
const MASK_BORDER = 2;

function createFloorMask({ width, height, open }: Grid): DataTexture {
  const across = width + 2 * MASK_BORDER;
  const pixels = new Uint8Array(across * (height + 2 * MASK_BORDER));
  open.forEach((isFloor, cell) => {
    pixels[(Math.floor(cell / width) + MASK_BORDER) * across + (cell % width) + MASK_BORDER] = isFloor * 255;
  });
  const mask = new DataTexture(pixels, across, height + 2 * MASK_BORDER, RedFormat);
  mask.magFilter = mask.minFilter = LinearFilter;
  mask.needsUpdate = true;
  return mask;
}

/** A flat frame from the outside of the ring of wall round a grid. */
function createSurround({ width, height }: Grid, wallHeight: number): ShapeGeometry {
  const outline = (margin: number): Shape =>
    new Shape()
      .moveTo(-margin, margin)
      .lineTo(width + margin, margin)
      .lineTo(width + margin, -height - margin)
      .lineTo(-margin, -height - margin);
  const frame = outline(SURROUND_CELLS);
  frame.holes.push(outline(1));
  return new ShapeGeometry(frame).rotateX(-Math.PI / 2).translate(0, wallHeight, 0);
}

/** A grid's floor, its walls and the rock around, in three draw calls. */
export class GridScenery implements Scenery {
  readonly object: Group = new Group();
  /** While on, whatever it does not see is dimmed. */
  readonly fog: SightMap;
  /** While on, whatever it sees is lit up. */
  readonly cone: SightMap;
  private readonly grid: Grid;
  private readonly pixels: Uint8Array;
  private readonly paint: DataTexture;
  private readonly owned: { dispose(): void }[];

  constructor(grid: Grid, wallHeight: number = 1.15) {
    const { width, height } = grid;
    this.grid = grid;
    this.fog = new SightMap(grid);
    this.cone = new SightMap(grid);
    this.pixels = new Uint8Array(width * height * 4);
    this.paint = new DataTexture(this.pixels, width, height);
    const floorMask = createFloorMask(grid);
    const slabs = createRockTexture();
    const uniforms = {
      gridSize: { value: new Vector2(width, height) },
      wallHeight: { value: wallHeight },
      floorMask: { value: floorMask },
      slabs: { value: slabs },
      paint: { value: this.paint },
      fogDepths: { value: this.fog.texture },
      fogEye: { value: this.fog.eye },
      coneDepths: { value: this.cone.texture },
      coneEye: { value: this.cone.eye },
    };
    const material = (fragmentShader: string): ShaderMaterial =>
      new ShaderMaterial({ uniforms, vertexShader: VERTEX_SHADER, fragmentShader });
    const ground = new PlaneGeometry(width, height).rotateX(-Math.PI / 2).translate(width / 2, 0, height / 2);
    const meshes = [
      new Mesh(buildWallGeometry(grid, wallHeight), material(WALL_SHADER)),
      new Mesh(createSurround(grid, wallHeight), material(SURROUND_SHADER)),
      new Mesh(ground, material(FLOOR_SHADER)),
    ];
    this.object.add(...meshes);
    this.owned = [floorMask, slabs, this.paint, this.fog.texture, this.cone.texture];
    for (const mesh of meshes) this.owned.push(mesh.geometry, mesh.material);
  }

  /** Gives every floor cell a colour, or HATCHED. */
  paintFloor(colourOf: (cell: number) => number): void {
    const { grid, pixels } = this;
    for (let cell = 0; cell < grid.open.length; cell++) {
      if (grid.open[cell] === 0) continue;
      const wanted = colourOf(cell);
      const colour = wanted === HATCHED ? HATCH_COLOUR : wanted;
      pixels[cell * 4] = colour >> 16;
      pixels[cell * 4 + 1] = colour >> 8;
      pixels[cell * 4 + 2] = colour;
      pixels[cell * 4 + 3] = wanted === HATCHED ? 0 : 255;
    }
    this.paint.needsUpdate = true;
  }

  dispose(): void {
    for (const resource of this.owned) resource.dispose();
  }
}
