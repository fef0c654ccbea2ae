import { InputError } from '../input-error.ts';

const MOST_LISTED = 40;

export interface WallChoice {
  /** What to pass as a wall layer. */
  readonly name: string;
  /** Such as "147 tiles". */
  readonly holds: string;
}

/** A Tiled map does not say which layers are its walls. Import it again with some of `choices`. */
export class WallQuestion extends InputError {
  /** Why the map is unclear, as a sentence that names it. */
  readonly reason: string;
  readonly choices: readonly WallChoice[];

  constructor(source: string, reason: string, choices: readonly WallChoice[]) {
    const listed = choices.slice(0, MOST_LISTED).map(({ name, holds }) => `"${name}" (${holds})`);
    if (choices.length > MOST_LISTED) listed.push(`${choices.length - MOST_LISTED} more`);
    super(`${source}: ${reason}. Choose the walls with --wall-layer NAME, once or more, from: ${listed.join(', ')}`);
    this.reason = `In ${source}, ${reason}.`;
    this.choices = choices;
  }
}
