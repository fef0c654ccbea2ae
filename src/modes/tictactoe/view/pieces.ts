import { Group, MeshPhongMaterial, TorusGeometry, type InstancedMesh } from 'three';
import { Batch } from '../../../render/batch.ts';
import type { Point } from '../../../render/camera.ts';
import type { Scenery, Stage } from '../../../render/stage.ts';
import { X } from '../board.ts';

/** A board on the floor: its top left corner, and the side of one square. */
export interface Layout extends Point {
  readonly side: number;
}

export function centreOf({ x, y, side }: Layout, square: number): Point {
  return { x: x + ((square % 3) + 0.5) * side, y: y + (Math.floor(square / 3) + 0.5) * side };
}

export function squareAt({ x, y, side }: Layout, point: Point): number | undefined {
  const [column, row] = [Math.floor((point.x - x) / side), Math.floor((point.y - y) / side)];
  return Math.min(column, row) >= 0 && Math.max(column, row) < 3 ? 3 * row + column : undefined;
}

/** Tiles and marks, for boards of any size. A tile's top is at floor level. */
export class Pieces implements Scenery {
  readonly object: Group = new Group();
  private readonly stage: Stage;
  private readonly torus: TorusGeometry = new TorusGeometry(0.4, 0.1, 12, 48).rotateX(Math.PI / 2);
  private readonly material: MeshPhongMaterial = new MeshPhongMaterial({ shininess: 40 });
  private readonly rings: Batch = new Batch(this.object, this.torus, this.material);

  constructor(stage: Stage) {
    this.stage = stage;
  }

  slab({ x, y, side }: Layout, colour: number): void {
    this.stage.shapes.box.add(
      x + 1.5 * side,
      y + 1.5 * side,
      -0.16 * side,
      0,
      3.12 * side,
      3.12 * side,
      0.16 * side,
      colour,
    );
  }

  tile(layout: Layout, square: number, colour: number): void {
    const { x, y } = centreOf(layout, square);
    this.stage.shapes.box.add(
      x,
      y,
      -0.04 * layout.side,
      0,
      0.93 * layout.side,
      0.93 * layout.side,
      0.08 * layout.side,
      colour,
    );
  }

  outline(layout: Layout, square: number, colour: number): void {
    const { x, y } = centreOf(layout, square);
    const [reach, width] = [0.465 * layout.side, 0.025 * layout.side];
    for (const sign of [-1, 1]) {
      this.stage.shapes.neon.add(x, y + sign * reach, 0.02, 0, 2 * reach + width, width, 0.04, colour);
      this.stage.shapes.neon.add(x + sign * reach, y, 0.02, 0, width, 2 * reach + width, 0.04, colour);
    }
  }

  /** `lift` is in squares above the tile. */
  mark(layout: Layout, square: number, mark: number, colour: number, lift: number = 0): void {
    const { x, y } = centreOf(layout, square);
    const size = 0.68 * layout.side;
    const height = (0.07 + lift) * layout.side;
    if (mark !== X) return this.rings.add(x, y, height, 0, size, size, size, colour);
    for (const radians of [Math.PI / 4, -Math.PI / 4]) {
      this.stage.shapes.box.add(x, y, height, radians, 1.15 * size, 0.2 * size, 0.2 * size, colour);
    }
  }

  /** Call once a frame, after the last mark. */
  flush(): void {
    this.rings.flush();
  }

  dispose(): void {
    for (const mesh of this.object.children) (mesh as InstancedMesh).dispose();
    this.torus.dispose();
    this.material.dispose();
  }
}
