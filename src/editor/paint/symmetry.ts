/** Which axes a copy of a stroke is flipped along. */
export interface Flip {
  readonly x: boolean;
  readonly y: boolean;
}

const UNFLIPPED: Flip = { x: false, y: false };
const ACROSS: Flip = { x: true, y: false };
const DOWN: Flip = { x: false, y: true };
const TURNED: Flip = { x: true, y: true };

/** The copies of every stroke. The stroke itself comes last, so that it wins on an axis. */
export const SYMMETRIES = {
  none: { label: 'None', flips: [UNFLIPPED] },
  across: { label: 'Left and right', flips: [ACROSS, UNFLIPPED] },
  down: { label: 'Top and bottom', flips: [DOWN, UNFLIPPED] },
  turned: { label: 'Half turn', flips: [TURNED, UNFLIPPED] },
  quarters: { label: 'Four quarters', flips: [TURNED, DOWN, ACROSS, UNFLIPPED] },
} as const;

export type Symmetry = keyof typeof SYMMETRIES;
