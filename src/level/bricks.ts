/** A brick is the number of hits that it needs, from 1 to `MOST_HITS`, or one of these. */
export const Brick = { none: 0, explosive: 10, unbreakable: 11 } as const;
export const MOST_HITS = 9;

/** What a brick lets fall when it breaks. */
export const Drop = { none: 0, wide: 1, multiball: 2, slow: 3, fire: 4, life: 5, points: 6 } as const;

/** With `byHits`, a brick takes the colour of the hits that it still needs. */
export const BrickColour = {
  byHits: 0,
  red: 1,
  orange: 2,
  yellow: 3,
  green: 4,
  cyan: 5,
  blue: 6,
  purple: 7,
  white: 8,
} as const;

/** One wall of bricks. Each array has the brick in column x of row y, from the top, at `y * width + x`. */
export interface BrickStage {
  readonly name: string;
  /** Whom to credit, if anyone. */
  readonly author?: string | undefined;
  readonly width: number;
  readonly height: number;
  readonly bricks: Uint8Array;
  /** A stage that names no drop at all gets some from the seed. */
  readonly drops: Uint8Array;
  readonly colours: Uint8Array;
}

/** The stages of a game of Breaker, in order. */
export interface BrickSet {
  readonly kind: 'bricks';
  readonly title: string;
  readonly stages: readonly BrickStage[];
}

export const BRICK_LIMITS = { minWidth: 6, maxWidth: 24, minHeight: 1, maxHeight: 24, maxStages: 1000 } as const;

export function emptyStage(name: string, width: number, height: number): BrickStage {
  const layer = (): Uint8Array => new Uint8Array(width * height);
  return { name, width, height, bricks: layer(), drops: layer(), colours: layer() };
}

/** Unbreakable ones count too. */
export function countBricks({ bricks }: BrickStage): number {
  return bricks.filter((brick) => brick !== Brick.none).length;
}

export function isBreakable(brick: number): boolean {
  return brick !== Brick.none && brick !== Brick.unbreakable;
}
