import type { Command } from 'commander';
import { Match } from '../../match/match.ts';
import { tictactoe, type Tictactoe } from '../../modes/tictactoe/mode.ts';
import { LEARNER_NAME } from '../../modes/tictactoe/notebook.ts';
import { OPPONENTS, type Opponent } from '../../modes/tictactoe/opponents.ts';
import { playUntilUnbeatable } from '../../modes/tictactoe/series.ts';
import { MAX_GAMES } from '../../modes/tictactoe/settings.ts';
import { choiceFlag, jsonFlag, seedFlag, wholeNumber } from '../flags.ts';
import { addMatchFileFlags, MatchFiles, type MatchFileFlags } from '../match-files.ts';
import { formatTable, report, startProgress } from '../output.ts';

/** Nine moves, and one to clear the board. */
const MOST_TICKS_A_GAME = 10;

interface Flags extends MatchFileFlags {
  opponent: Opponent;
  games: number;
  seed: number;
  json?: boolean;
}

export function addTictactoeCommand(program: Command): void {
  const command = program
    .command('tictactoe')
    .description('play the tic-tac-toe learner against an opponent, swapping sides every game')
    .addOption(choiceFlag('--opponent <name>', 'who it learns from', OPPONENTS).default('adversary'))
    .option('--games <n>', 'how many to play', wholeNumber(1, MAX_GAMES), 200)
    .addOption(seedFlag());
  addMatchFileFlags(command).addOption(jsonFlag()).action(runSeries);
}

function runSeries(flags: Flags): void {
  const { opponent, games, seed, json } = flags;
  const files = new MatchFiles(flags, {});
  const match = new Match<Tictactoe>(tictactoe, {
    seed,
    memories: files.memories,
    settings: { rival: opponent, games },
  });
  files.follow(match, games * MOST_TICKS_A_GAME + 1, 'tic-tac-toe');
  const progress = startProgress(games);
  match.commandHooks.push(() => match.tick % 1000 === 0 && progress.update(match.game.state.Board.game[0]));
  const unbeatableAfter = playUntilUnbeatable(match);
  match.playToEnd();
  progress.stop();
  files.write(match);

  const { Player, Board, learner, rival } = match.game.state;
  const [wins, draws, losses] = [Player.wins[learner], Board.draws[0], Player.wins[rival]];
  const records = match.game.minds.notebook.games.length;
  report(json, { wins, draws, losses, unbeatableAfter, records }, () => [
    formatTable(
      ['Learner', 'Opponent', 'Wins', 'Draws', 'Losses', 'Games on record'],
      [[LEARNER_NAME, opponent, wins, draws, losses, records]],
    ),
    unbeatableAfter === null
      ? 'Some line of play can still beat it.'
      : `Unbeatable on both sides ${unbeatableAfter === 0 ? 'from the start' : `after game ${unbeatableAfter}`}.`,
  ]);
}
