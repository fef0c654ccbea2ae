import type { Grid } from '../level/grid.ts';

export interface MapMark {
  readonly x: number;
  readonly y: number;
  readonly colour: number;
  /** Only an arrow needs `radians`. */
  readonly shape: 'arrow' | 'round' | 'square' | 'item' | 'ring';
  readonly radians?: number;
  readonly opacity?: number;
}

/** What the player knows of the level, for the corner of the screen. */
export interface Minimap {
  readonly grid: Grid;
  /** Of a level too large to show whole, the part round here is shown. */
  readonly centre: { x: number; y: number };
  readonly marks: readonly MapMark[];
  readonly caption: string;
  floorColour(cell: number): number;
}
