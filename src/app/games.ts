import type { AnyMode } from '../match/match.ts';
import type { ModeView } from '../render/mode-view.ts';
import type { GameEntry } from '../ui/shell.ts';

const VIEWS = import.meta.glob<ModeView>('../modes/*/view/index.ts', { eager: true, import: 'view' });
const RULES = import.meta.glob<Record<string, AnyMode>>('../modes/*/mode.ts');
/** These head the menu; any others follow. */
const FIRST = ['deathmatch', 'pong', 'breaker'];

const names = new Set([...FIRST, ...Object.keys(VIEWS).map((path) => path.split('/')[2])]);

/** Each built-in mode with its view. Their rules and bots would double the menu's size, and so load on first use. */
export const GAMES: readonly GameEntry[] = [...names].map((name) => ({
  mode: { name, load: async () => (await RULES[`../modes/${name}/mode.ts`]())[name] },
  view: VIEWS[`../modes/${name}/view/index.ts`],
}));
