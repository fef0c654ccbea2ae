import type { Command } from 'commander';
import { TICKS_PER_SECOND } from '../../engine/world.ts';
import { BRICK_LIMITS } from '../../level/bricks.ts';
import { expectLevel } from '../../level/level.ts';
import { breaker, type Breaker } from '../../modes/breaker/mode.ts';
import { isWon } from '../../modes/breaker/rules/state.ts';
import { BALL_SPEEDS } from '../../modes/breaker/settings.ts';
import { jsonFlag, seedFlag, wallLayerFlag, wholeNumber } from '../flags.ts';
import { loadLevel, type LevelFlags } from '../load-level.ts';
import { formatTable, printable, report } from '../output.ts';
import { gamesFlag, playSeries, type SeriesFlags } from '../series.ts';

/** A game counts as unfinished after this long for each stage. */
const PATIENCE_SECONDS_PER_STAGE = 3 * 3600;

interface Flags extends SeriesFlags, LevelFlags {
  level: string;
  stage: number;
  lastStage?: number;
  speed: number;
  json?: boolean;
}

export function addBreakerCommand(program: Command): void {
  const { slowest, normal, fastest } = BALL_SPEEDS;
  const stageNumber = wholeNumber(1, BRICK_LIMITS.maxStages);
  program
    .command('breaker')
    .description('let the autopilot play Breaker, without a screen')
    .option('--level <level>', 'a built-in brick set or a level file', 'classic')
    .option('--stage <n>', 'the stage to play', stageNumber, 1)
    .option('--last-stage <n>', 'play on through this stage, on the same lives', stageNumber)
    .option('--speed <n>', "the ball's at the start, in cells a second", wholeNumber(slowest, fastest), normal)
    .addOption(gamesFlag())
    .addOption(seedFlag())
    .option('--record <file>', 'write a replay')
    .addOption(wallLayerFlag().hideHelp())
    .addOption(jsonFlag())
    .action(runBreaker);
}

async function runBreaker(flags: Flags): Promise<void> {
  const { stage, lastStage = stage, speed, games } = flags;
  const loaded = await loadLevel(flags.level, flags);
  const level = expectLevel(loaded.level, 'bricks');
  const lastTick = (lastStage - stage + 1) * PATIENCE_SECONDS_PER_STAGE * TICKS_PER_SECOND;
  const ticks: number[] = [];
  let [cleared, livesLost, unfinished] = [0, 0, 0];
  const options = { level, settings: { stage, lastStage, speed } };
  for (const game of playSeries<Breaker>(breaker, options, lastTick, flags, loaded.inputs)) {
    ticks.push(game.world.tick);
    cleared += Number(isWon(game.state));
    livesLost += game.state.Run.livesLost[game.state.paddle];
    unfinished += Number(!game.isOver());
  }
  ticks.sort((a, b) => a - b);
  const medianTicks = (ticks[(games - 1) >> 1] + ticks[games >> 1]) / 2;
  const medianSeconds = Math.round((10 * medianTicks) / TICKS_PER_SECOND) / 10;
  const stages =
    lastStage > stage ? `stages ${stage} to ${lastStage}` : `stage ${stage}: ${level.stages[stage - 1].name}`;
  report(flags.json, { cleared, livesLost, medianSeconds, unfinished }, () => [
    printable(`${level.title}, ${stages}`),
    formatTable(
      ['Games', 'Cleared', 'Lives lost', 'Median (s)', 'Unfinished'],
      [[games, cleared, livesLost, medianSeconds, unfinished]],
    ),
  ]);
}
