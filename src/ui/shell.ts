import type { ReadonlySignal, Signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Level } from '../level/level.ts';
import type { Deck } from '../match/deck.ts';
import type { Feed } from '../match/feed.ts';
import type { AnyMode, Match } from '../match/match.ts';
import type { Replay } from '../match/replay.ts';
import type { Choices, Devices, GameView, ModeView } from '../render/mode-view.ts';
import type { Database } from '../storage/database.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { MemoryStore } from '../storage/memory-store.ts';
import type { Notices } from './notices.tsx';
import type { Preferences } from './settings/preferences.ts';

// What the panels need of the app, which they may not import.

/** A mode whose code loads when it is first played. */
export interface DeferredMode {
  readonly name: string;
  load(): Promise<AnyMode>;
}

export interface GameEntry {
  readonly mode: AnyMode | DeferredMode;
  readonly view: ModeView;
}

export async function loadMode({ mode }: GameEntry): Promise<AnyMode> {
  return 'load' in mode ? mode.load() : mode;
}

export interface StartRequest {
  readonly game: GameEntry;
  readonly level: Level | undefined;
  readonly choices: Choices;
  readonly spectate: boolean;
  /** Random when absent. */
  readonly seed?: number | undefined;
  readonly paused?: boolean;
  /** Where leaving the match leads; the menu when absent. */
  readonly returnTo?: Tool;
}

/** A screen that is not a game. `/?KEY` opens it. */
export interface Tool {
  readonly key: string;
  readonly label: string;
  load(): Promise<ComponentType<{ shell: Shell }>>;
}

/** What lies over a match, in place of the usual panels. */
export type MatchScreen = ComponentType<{ shell: Shell; playing: Playing; isOver: boolean }>;

export interface Shell {
  readonly games: readonly GameEntry[];
  readonly tools: readonly Tool[];
  readonly notices: Notices;
  readonly database: Database;
  readonly shelf: Shelf;
  readonly preferences: Preferences;
  readonly memories: MemoryStore;
  /** Where leaving the match leads; the menu when absent. */
  readonly returnTo: Tool | undefined;
  start(request: StartRequest): Promise<void>;
  /** Plays a replay. `source` names it in messages. Nothing that happens in it is stored. */
  watch(replay: Replay, source: string, returnTo?: Tool): Promise<void>;
  /** Shows a match whose ticks come from elsewhere. It is neither recorded nor stored here. */
  join(game: GameEntry, feed: Feed, returnTo?: Tool, screen?: MatchScreen): Promise<void>;
  rematch(): void;
  openTool(tool: Tool): Promise<void>;
  /** Leaves the match or the tool. */
  leave(): void;
}

/** A match on the screen. */
export interface Playing {
  /** With `view` and `players`, it changes as the deck moves between the match, its past and a branch. */
  readonly match: Match;
  /** Absent where the ticks come from elsewhere. */
  readonly deck: Deck | undefined;
  readonly modeView: ModeView;
  readonly view: GameView;
  readonly devices: Devices;
  /** The entities that this page controls; none for a spectator. */
  readonly players: readonly number[];
  readonly paused: Signal<boolean>;
  /** Counts up several times a second. A panel that reads it follows the match. */
  readonly refreshes: ReadonlySignal<number>;
  /** Brings the view and the panels up to date at once, after the deck has been moved. */
  refresh(): void;
  /** Plays one tick of the deck, with its effects. */
  stepOnce(): void;
}

/** Makes the calling component render again as the match goes on. */
export function follow(playing: Playing): void {
  void playing.refreshes.value;
}
