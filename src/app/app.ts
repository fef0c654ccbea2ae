import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { BotMemory } from '../ai/bot-memory.ts';
import { messageOf } from '../level/input-error.ts';
import type { Deck } from '../match/deck.ts';
import type { Feed } from '../match/feed.ts';
import type { Replay } from '../match/replay.ts';
import type { Devices } from '../render/mode-view.ts';
import { Database, describeStorageFailure } from '../storage/database.ts';
import { MemoryStore } from '../storage/memory-store.ts';
import { Shelf } from '../storage/shelf.ts';
import { Notices } from '../ui/notices.tsx';
import { Preferences } from '../ui/settings/preferences.ts';
import { loadMode, type GameEntry, type MatchScreen, type Shell, type StartRequest, type Tool } from '../ui/shell.ts';
import { Autosave } from './autosave.ts';
import { readLink } from './link.ts';
import { Screens, type Screen } from './screens.ts';
import { requestServedLevel } from './served-level.ts';
import { Session } from './session.ts';

/** Bare maps are always furnished alike, so that what the bots learn of one still holds next time. */
const LAYOUT_SEED = 1;
/** Storage that has not answered by now is not waited for. */
const STORAGE_PATIENCE_MS = 5000;

function systemReducesMotion(): ReadonlySignal<boolean> {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const matches = signal(query.matches);
  query.addEventListener('change', () => (matches.value = query.matches));
  return matches;
}

/** Moves the page from screen to screen, and owns what outlives a match. */
export class App implements Shell {
  readonly games: readonly GameEntry[];
  readonly tools: readonly Tool[];
  readonly notices: Notices = new Notices();
  readonly database: Database = new Database();
  readonly memories: MemoryStore = new MemoryStore(this.database, this.notices.warnOfFault);
  readonly shelf: Shelf = new Shelf(this.database, this.notices.warnOfFault);
  readonly preferences: Preferences = new Preferences(this.shelf, this.notices.warnOfFault, systemReducesMotion());
  readonly toolScreen: Signal<ComponentType<{ shell: Shell }> | undefined> = signal();
  readonly session: Signal<Session | undefined> = signal();
  matchScreen: MatchScreen | undefined;
  private readonly screens: Screens = new Screens();
  readonly screen: ReadonlySignal<Screen> = this.screens.current;
  private readonly stageContainer: HTMLElement;
  private devices: Devices | undefined;
  /** What stores the match that is being played here. */
  private keepers: { save(): Promise<void>; stop(): Promise<void> }[] = [];
  returnTo: Tool | undefined;
  private lastRequest: StartRequest | undefined;

  constructor(games: readonly GameEntry[], tools: readonly Tool[], stageContainer: HTMLElement) {
    this.games = games;
    this.tools = tools;
    this.stageContainer = stageContainer;
  }

  /** Opens the menu, or the tool or game that the page's query string names. */
  open(search: string): void {
    const tool = this.tools.find(({ key }) => new URLSearchParams(search).has(key));
    if (tool) return void this.openTool(tool);
    if (new URLSearchParams(search).has('file')) return void this.startServedLevel(search);
    try {
      const request = readLink(search, this.games);
      if (request) return void this.start(request);
    } catch (error) {
      this.notices.warn(messageOf(error));
    }
    this.screens.go('menu');
  }

  start(request: StartRequest): Promise<void> {
    const { game, level, choices, spectate } = request;
    return this.launch(request.returnTo, request.paused ?? false, async () => {
      this.lastRequest = request;
      const [{ Deck }, { ReplayKeeper }, { Match }, mode] = await Promise.all([
        import('../match/deck.ts'),
        import('./replay-keeper.ts'),
        import('../match/match.ts'),
        loadMode(game),
        game.view.load(),
      ]);
      const memories = await this.recall(mode.memoryScope(level));
      const seed = request.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
      const settings = game.view.settingsFor(choices, spectate, LAYOUT_SEED);
      const match = new Match(mode, { seed, level, settings, memories });
      const deck = Deck.live(match);
      const warn = this.notices.warnOfFault;
      // Both hold the real match, which the deck never rewinds or edits.
      this.keepers = [new Autosave(match, this.memories, warn), new ReplayKeeper(deck.main, this.shelf, warn)];
      return { game, source: deck };
    });
  }

  watch(replay: Replay, source: string, returnTo?: Tool): Promise<void> {
    return this.launch(returnTo, false, async () => {
      const { Deck } = await import('../match/deck.ts');
      const modes = await Promise.all(this.games.map(loadMode));
      const deck = Deck.replay(replay, modes, source);
      return { game: this.games[modes.indexOf(deck.match.mode)], source: deck };
    });
  }

  join(game: GameEntry, feed: Feed, returnTo?: Tool, screen?: MatchScreen): Promise<void> {
    return this.launch(returnTo, false, async () => {
      this.matchScreen = screen;
      return { game, source: feed };
    });
  }

  async openTool(tool: Tool): Promise<void> {
    if (!this.screens.allows('tool')) return;
    this.toolScreen.value = undefined;
    this.screens.go('tool');
    try {
      this.toolScreen.value = await tool.load();
    } catch (error) {
      this.notices.warn(messageOf(error));
      this.leave();
    }
  }

  leave(): void {
    const returnTo = this.exit() ? this.returnTo : undefined;
    if (returnTo) return void this.openTool(returnTo);
    if (!this.screens.allows('menu')) return;
    history.replaceState(null, '', location.pathname);
    this.screens.go('menu');
  }

  rematch(): void {
    if (!this.lastRequest) this.leave();
    else if (this.exit()) void this.start({ ...this.lastRequest, seed: undefined, paused: false });
  }

  private async launch(
    returnTo: Tool | undefined,
    paused: boolean,
    prepare: () => Promise<{ game: GameEntry; source: Feed | Deck }>,
  ): Promise<void> {
    if (!this.screens.allows('starting')) return;
    this.screens.go('starting');
    this.returnTo = returnTo;
    this.lastRequest = this.matchScreen = undefined;
    try {
      const [{ createDevices }, { game, source }] = await Promise.all([import('./devices.ts'), prepare()]);
      const mount = await game.view.load();
      this.devices ??= createDevices(this.stageContainer, this.shelf, this.preferences);
      const session = new Session(source, game.view, mount, this.devices, () => this.finish());
      session.paused.value = paused;
      this.session.value = session;
      this.screens.go('running');
    } catch (error) {
      this.notices.warn(messageOf(error));
      this.leave();
    }
  }

  private async startServedLevel(search: string): Promise<void> {
    try {
      await this.start(await requestServedLevel(this, search));
    } catch (error) {
      this.notices.warn(messageOf(error));
      this.screens.go('menu');
    }
  }

  private finish(): void {
    this.screens.go('results');
    for (const keeper of this.keepers) void keeper.save();
  }

  /** Releases the match, if there is one. Its last save is under way before anything can read the store. */
  private exit(): boolean {
    if (!this.screens.allows('exit')) return false;
    this.screens.go('exit');
    for (const keeper of this.keepers.splice(0)) void keeper.stop();
    this.session.value?.dispose();
    this.session.value = undefined;
    return true;
  }

  private async recall(scope: string): Promise<BotMemory[]> {
    const { promise: tooSlow, reject } = Promise.withResolvers<never>();
    const timer = setTimeout(() => reject(new Error('it does not answer')), STORAGE_PATIENCE_MS);
    try {
      return await Promise.race([this.memories.load(scope), tooSlow]);
    } catch (error) {
      this.notices.warn(`The bots start without their memories: ${describeStorageFailure(error)}.`);
      return [];
    } finally {
      clearTimeout(timer);
    }
  }
}
