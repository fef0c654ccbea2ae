import { Option } from 'commander';
import { InputError } from '../level/input-error.ts';
import { Match, type AnyGame, type AnyMode, type MatchOptions } from '../match/match.ts';
import type { Inputs } from './files.ts';
import { wholeNumber } from './flags.ts';
import { MatchFiles, type MatchFileFlags } from './match-files.ts';
import { startProgress } from './output.ts';

export interface SeriesFlags extends MatchFileFlags {
  games: number;
  seed: number;
}

export function gamesFlag(): Option {
  return new Option('--games <n>', 'how many to play, on successive seeds').argParser(wholeNumber(1, 1e6)).default(1);
}

/** Plays separate games from the same starting memories, and gives each when it is over or has reached `lastTick`. */
export function* playSeries<G extends AnyGame>(
  mode: AnyMode<G>,
  options: MatchOptions,
  lastTick: number,
  flags: SeriesFlags,
  inputs: Inputs,
): Generator<G> {
  const { games, seed } = flags;
  const written = flags.record ?? flags.saveMemories;
  if (written !== undefined && games > 1) {
    throw new InputError(`${written}: can be written for only one game, but --games is ${games}`);
  }
  const files = new MatchFiles(flags, inputs);
  const progress = startProgress(games);
  try {
    for (let played = 0; played < games; played++) {
      const match = new Match(mode, { ...options, memories: files.memories, seed: (seed + played) >>> 0 });
      if (played === 0) files.follow(match, lastTick, 'this game');
      while (!match.game.isOver() && match.tick < lastTick) match.step();
      files.write(match);
      progress.increment();
      yield match.game;
    }
  } finally {
    progress.stop();
  }
}
