/** Something wrong with a level's design. */
export interface Problem {
  /** An error spoils the game; a warning is probably a slip, but the level plays. */
  readonly severity: 'error' | 'warning';
  readonly code:
    | 'no-floor'
    | 'sealed-room'
    | 'unreachable-item'
    | 'unreachable-spawn'
    | 'unreachable-goal'
    | 'no-bricks'
    | 'unreachable-brick';
  /** A sentence that names the place. */
  readonly message: string;
  /** Where it lies, as `y * width + x`. Empty for a problem of the whole level. */
  readonly cells: readonly number[];
  /** The index of the stage, in a set of Breaker stages. */
  readonly stage?: number;
}

export function placeOf(cell: number, width: number): string {
  return `${cell % width}, ${Math.floor(cell / width)}`;
}
