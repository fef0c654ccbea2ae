import {
  AdditiveBlending,
  BoxGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  DataTexture,
  LinearFilter,
  MeshBasicMaterial,
  MeshLambertMaterial,
  OctahedronGeometry,
  PlaneGeometry,
  RingGeometry,
  SphereGeometry,
  type Object3D,
} from 'three';
import { Batch } from './batch.ts';

/** Every shape is one unit across before scaling, and costs one draw call however often it is used. */
export interface Shapes {
  // Solid and lit.
  readonly box: Batch;
  readonly ball: Batch;
  readonly cylinder: Batch;
  /** Points along its length. */
  readonly cone: Batch;
  readonly gem: Batch;
  // Unlit, in exactly their colour.
  readonly neon: Batch;
  readonly ring: Batch;
  readonly disc: Batch;
  // Flat and see-through.
  readonly shadow: Batch;
  readonly glow: Batch;
  readonly beam: Batch;
}

/** Enlarges whatever `draw` adds, about a point on the floor, so that a figure stays readable from afar. */
export function magnified(shapes: Shapes, x: number, y: number, factor: number, draw: () => void): void {
  if (factor === 1) return draw();
  const batches = Object.values(shapes) as Batch[];
  const firsts = batches.map(({ count }) => count);
  draw();
  batches.forEach((batch, index) => batch.magnify(firsts[index], x, y, factor));
}

function softSpot(): DataTexture {
  const side = 64;
  const pixels = new Uint8Array(side * side * 4).fill(255);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const distance =
      Math.hypot((pixel % side) + 0.5 - side / 2, Math.floor(pixel / side) + 0.5 - side / 2) / (side / 2);
    pixels[pixel * 4 + 3] = 255 * Math.max(0, 1 - distance) ** 1.6;
  }
  const texture = new DataTexture(pixels, side, side);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

export function createShapes(scene: Object3D): Shapes {
  const lit = new MeshLambertMaterial();
  const unlit = new MeshBasicMaterial();
  const box = new BoxGeometry();
  const flat = new PlaneGeometry().rotateX(-Math.PI / 2);
  const clear = { transparent: true, depthWrite: false };
  const map = softSpot();
  return {
    box: new Batch(scene, box, lit),
    ball: new Batch(scene, new SphereGeometry(0.5, 14, 9), lit),
    cylinder: new Batch(scene, new CylinderGeometry(0.5, 0.5, 1, 16), lit),
    cone: new Batch(scene, new ConeGeometry(0.5, 1, 10).rotateZ(-Math.PI / 2), lit),
    gem: new Batch(scene, new OctahedronGeometry(0.5), lit),
    neon: new Batch(scene, box, unlit),
    ring: new Batch(scene, new RingGeometry(0.44, 0.5, 32).rotateX(-Math.PI / 2), unlit),
    disc: new Batch(scene, new CircleGeometry(0.5, 24).rotateX(-Math.PI / 2), unlit),
    shadow: new Batch(scene, flat, new MeshBasicMaterial({ ...clear, map, color: 0 }), 1),
    glow: new Batch(scene, flat, new MeshBasicMaterial({ ...clear, map, blending: AdditiveBlending }), 2),
    beam: new Batch(scene, flat, new MeshBasicMaterial({ ...clear, blending: AdditiveBlending }), 2),
  };
}
