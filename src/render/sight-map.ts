import { DataTexture, FloatType, RedFormat, RepeatWrapping, Vector3 } from 'three';
import type { Grid } from '../level/grid.ts';
import { castRay } from '../level/rays.ts';

const RAYS = 1024;

/** How far one eye sees in every direction, as a texture for the scenery's shaders. */
export class SightMap {
  /** x, y and range in cells; the range is 0 while switched off. */
  readonly eye: Vector3 = new Vector3();
  readonly texture: DataTexture;
  private readonly depths: Float32Array = new Float32Array(RAYS);
  private readonly grid: Grid;

  constructor(grid: Grid) {
    this.grid = grid;
    this.texture = new DataTexture(this.depths, RAYS, 1, RedFormat, FloatType);
    this.texture.wrapS = RepeatWrapping;
  }

  /** Sees all round, unless given the radians of a facing and of a whole cone. */
  lookFrom(x: number, y: number, range: number, facing: number = 0, cone: number = 2 * Math.PI): void {
    const edge = Math.cos(cone / 2);
    for (let ray = 0; ray < RAYS; ray++) {
      const radians = ((ray + 0.5) / RAYS) * 2 * Math.PI;
      const inCone = Math.cos(radians - facing) >= edge;
      this.depths[ray] = inCone ? castRay(this.grid, x, y, Math.cos(radians), Math.sin(radians), range) : 0;
    }
    this.eye.set(x, y, range);
    this.texture.needsUpdate = true;
  }

  switchOff(): void {
    this.eye.z = 0;
  }
}

/** `seenShare` is 1 where the eye sees a point, with `slack` cells of allowance for the wall that stops its sight. */
export const SIGHT_GLSL = /* glsl */ `
  float seenShare(sampler2D depths, vec3 eye, vec2 point, float slack) {
    vec2 away = point - eye.xy;
    float cells = length(away);
    if (cells > eye.z + slack) return 0.0;
    float depth = texture2D(depths, vec2(atan(away.y, away.x) / 6.2831853, 0.5)).r;
    return 1.0 - smoothstep(depth + slack * 0.5, depth + slack, cells);
  }
`;
