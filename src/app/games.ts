import { MODES } from '../match/modes.ts';
import type { ModeView } from '../render/mode-view.ts';
import type { GameEntry } from '../ui/shell.ts';

const VIEWS = import.meta.glob<ModeView>('../modes/*/view/index.ts', { eager: true, import: 'view' });

/** Each built-in mode with its view. */
export const GAMES: readonly GameEntry[] = MODES.map((mode) => ({
  mode,
  view: VIEWS[`../modes/${mode.name}/view/index.ts`],
}));
