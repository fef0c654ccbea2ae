import type { Command } from 'commander';
import { TICKS_PER_SECOND } from '../../engine/world.ts';
import { pong, type Pong } from '../../modes/pong/mode.ts';
import { BALL_SPEEDS, MAX_POINTS } from '../../modes/pong/settings.ts';
import { LEVELS, MODELS, PHYSICS, SPINS } from '../../modes/pong/tuning.ts';
import { choiceFlag, jsonFlag, seedFlag, wallLayerFlag, wholeNumber } from '../flags.ts';
import { loadLevel, type LevelFlags } from '../load-level.ts';
import { addMatchFileFlags } from '../match-files.ts';
import { formatTable, printable, report } from '../output.ts';
import { gamesFlag, playSeries, type SeriesFlags } from '../series.ts';

/** A game counts as unfinished after this long for each point that it could take. */
const PATIENCE_SECONDS_PER_POINT = 300;

interface Flags extends SeriesFlags, LevelFlags {
  left: string;
  right: string;
  model: string;
  board: string;
  physics: string;
  firmness: number;
  spin: string;
  speed: number;
  points: number;
  json?: boolean;
}

export function addPongCommand(program: Command): void {
  const { slowest, normal, fastest } = BALL_SPEEDS;
  addMatchFileFlags(program.command('pong'))
    .description('play Super Pong between two computers, without a screen')
    .addOption(choiceFlag('--left <level>', 'the left player', LEVELS).default('pro'))
    .addOption(choiceFlag('--right <level>', 'the right player', LEVELS).default('pro'))
    .addOption(choiceFlag('--model <name>', 'how both players read the ball', MODELS).default('guess'))
    .option('--board <level>', 'a built-in board or a board file', 'posts')
    .addOption(choiceFlag('--physics <name>', 'how the ball bounces', PHYSICS).default('true'))
    .option('--firmness <percent>', 'of the bumpers, with pool physics', wholeNumber(0, 100), 100)
    .addOption(choiceFlag('--spin <name>', 'how the ball rotates', SPINS).default('static'))
    .option('--speed <n>', "the ball's, in cells a second", wholeNumber(slowest, fastest), normal)
    .option('--points <n>', 'the score that wins', wholeNumber(1, MAX_POINTS), 11)
    .addOption(gamesFlag())
    .addOption(seedFlag())
    .addOption(wallLayerFlag().hideHelp())
    .addOption(jsonFlag())
    .action(runPong);
}

async function runPong(flags: Flags): Promise<void> {
  const { model, physics, firmness, spin, speed } = flags;
  const { level, inputs } = await loadLevel(flags.board, flags);
  const [left, right] = [flags.left, flags.right].map((name) => ({ level: name, model }));
  const settings = { left, right, physics, firmness, spin, speed, points: flags.points };
  const lastTick = 2 * flags.points * PATIENCE_SECONDS_PER_POINT * TICKS_PER_SECOND;
  const wins = [0, 0];
  const points = [0, 0];
  let unfinished = 0;
  let longestTicks = 0;
  for (const game of playSeries<Pong>(pong, { level, settings }, lastTick, flags, inputs)) {
    const { Tally, Rally, ball } = game.state;
    for (const { entity, team } of game.seats) {
      points[team] += Tally.points[entity];
      if (Tally.points[entity] === flags.points) wins[team]++;
    }
    if (!game.isOver()) unfinished++;
    longestTicks = Math.max(longestTicks, Rally.longestTicks[ball]);
  }
  const longestRallySeconds = Math.round((10 * longestTicks) / TICKS_PER_SECOND) / 10;
  report(flags.json, { wins, points, unfinished, longestRallySeconds }, () => [
    `${printable(level.title)}, ${physics} physics, ${spin} spin, first to ${flags.points}`,
    formatTable(
      ['Side', 'Player', 'Wins', 'Points'],
      [
        ['Left', flags.left, wins[0], points[0]],
        ['Right', flags.right, wins[1], points[1]],
      ],
    ),
    `Longest rally: ${longestRallySeconds} s. Unfinished games: ${unfinished}.`,
  ]);
}
