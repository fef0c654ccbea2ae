import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type BufferGeometry,
  type Material,
  type Object3D,
} from 'three';

const FIRST_CAPACITY = 256;

/** Any number of copies of one shape in one draw call, listed afresh each frame. */
export class Batch {
  private mesh: InstancedMesh;
  /** The copies listed so far this frame. */
  count: number = 0;
  private readonly parent: Object3D;

  constructor(parent: Object3D, geometry: BufferGeometry, material: Material, renderOrder: number = 0) {
    this.parent = parent;
    this.mesh = this.createMesh(geometry, material, FIRST_CAPACITY, renderOrder);
  }

  /**
   * Draws the shape this frame, centred `height` above the floor at x, y. `length` lies along `radians`, which turn
   * from +x toward +y. `brightness` scales the colour, and so fades a glow.
   */
  add(
    x: number,
    y: number,
    height: number,
    radians: number,
    length: number,
    width: number,
    tallness: number,
    colour: number,
    brightness: number = 1,
  ): void {
    if (this.count === this.mesh.instanceMatrix.count) this.grow();
    const matrix = this.mesh.instanceMatrix.array;
    const colours = this.mesh.instanceColor!.array;
    const cos = Math.cos(radians);
    const sin = Math.sin(radians);
    const at = this.count * 16;
    matrix[at] = cos * length;
    matrix[at + 2] = sin * length;
    matrix[at + 5] = tallness;
    matrix[at + 8] = -sin * width;
    matrix[at + 10] = cos * width;
    matrix[at + 12] = x;
    matrix[at + 13] = height;
    matrix[at + 14] = y;
    for (let channel = 0; channel < 3; channel++) {
      colours[this.count * 3 + channel] = (((colour >> (16 - 8 * channel)) & 255) / 255) * brightness;
    }
    this.count++;
  }

  /** The shape stretched between two points. */
  line(
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    height: number,
    width: number,
    colour: number,
    brightness: number = 1,
  ): void {
    const radians = Math.atan2(toY - fromY, toX - fromX);
    const length = Math.hypot(toX - fromX, toY - fromY);
    this.add((fromX + toX) / 2, (fromY + toY) / 2, height, radians, length, width, 0.02, colour, brightness);
  }

  /** Enlarges the copies from `first` on, about a point on the floor. */
  magnify(first: number, x: number, y: number, factor: number): void {
    const matrix = this.mesh.instanceMatrix.array;
    for (let at = first * 16; at < this.count * 16; at += 16) {
      for (let entry = at; entry < at + 12; entry++) matrix[entry] *= factor;
      matrix[at + 12] = x + (matrix[at + 12] - x) * factor;
      matrix[at + 13] *= factor;
      matrix[at + 14] = y + (matrix[at + 14] - y) * factor;
    }
  }

  /** Hands this frame's shapes to the renderer and starts the next list. */
  flush(): void {
    const { mesh, count } = this;
    mesh.count = count;
    mesh.visible = count > 0;
    this.count = 0;
    if (count === 0) return;
    for (const attribute of [mesh.instanceMatrix, mesh.instanceColor!]) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }

  private createMesh(
    geometry: BufferGeometry,
    material: Material,
    capacity: number,
    renderOrder: number,
  ): InstancedMesh {
    const mesh = new InstancedMesh(geometry, material, capacity);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(capacity * 3), 3).setUsage(DynamicDrawUsage);
    // three caches an instanced mesh's bounds, and would cull instances that have moved.
    mesh.frustumCulled = false;
    mesh.renderOrder = renderOrder;
    this.parent.add(mesh);
    return mesh;
  }

  private grow(): void {
    const full = this.mesh;
    this.mesh = this.createMesh(full.geometry, full.material as Material, this.count * 2, full.renderOrder);
    this.mesh.instanceMatrix.array.set(full.instanceMatrix.array);
    this.mesh.instanceColor!.array.set(full.instanceColor!.array);
    full.removeFromParent().dispose();
  }
}
