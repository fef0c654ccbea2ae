import { Option } from 'commander';
import { InputError } from '../level/input-error.ts';
import { Match, type AnyGame, type AnyMode, type MatchOptions } from '../match/match.ts';
import { formatReplayFile } from '../match/replay-file.ts';
import { recordMatch } from '../match/replay.ts';
import { checkWritable, writeOutput } from './files.ts';
import { wholeNumber } from './flags.ts';
import { startProgress } from './output.ts';

export interface SeriesFlags {
  games: number;
  seed: number;
  record?: string;
}

export function gamesFlag(): Option {
  return new Option('--games <n>', 'how many to play, on successive seeds').argParser(wholeNumber(1, 1e6)).default(1);
}

export function recordFlag(): Option {
  return new Option('--record <file>', 'write a replay of a single game');
}

/** Plays separate games, and gives each one when it is over or has reached `lastTick`. */
export function* playSeries<G extends AnyGame>(
  mode: AnyMode<G>,
  options: MatchOptions,
  lastTick: number,
  { games, seed, record }: SeriesFlags,
): Generator<G> {
  if (record !== undefined) {
    if (games > 1) throw new InputError(`${record}: a replay holds one game, but --games is ${games}`);
    checkWritable(record);
  }
  const progress = startProgress(games);
  try {
    for (let played = 0; played < games; played++) {
      const match = new Match(mode, { ...options, seed: (seed + played) >>> 0 });
      const replaySoFar = record === undefined ? undefined : recordMatch(match);
      while (!match.game.isOver() && match.tick < lastTick) match.step();
      if (replaySoFar) writeOutput(record!, formatReplayFile(replaySoFar()));
      progress.increment();
      yield match.game;
    }
  } finally {
    progress.stop();
  }
}
