import type { Command } from 'commander';
import { startMatch } from '../../lab/bout.ts';
import { LAB_BRAINS } from '../../lab/brains.ts';
import { formatDuelCsv } from '../../lab/csv.ts';
import { defineDuel, MAX_MATCHES, MAX_WARM } from '../../lab/duel.ts';
import { scoreDuel } from '../../lab/score.ts';
import { MAX_FIGHTERS, MAX_MINUTES } from '../../modes/deathmatch/settings.ts';
import { DIFFICULTIES, type Difficulty } from '../../modes/deathmatch/tuning.ts';
import { loadBrains } from '../brains.ts';
import { playOnThreads } from '../duel-pool.ts';
import { checkWritable, writeOutput } from '../files.ts';
import { choiceFlag, jsonFlag, positiveNumber, seedFlag, wallLayerFlag, wholeNumber } from '../flags.ts';
import { loadLevel, type LevelFlags } from '../load-level.ts';
import { formatTable, printable, report } from '../output.ts';

const MAX_WORKERS = 256;

interface Flags extends LevelFlags {
  level: string;
  size: number;
  matches: number;
  minutes: number;
  seed: number;
  warm: number;
  ffa?: boolean;
  difficulty: Difficulty;
  workers?: number;
  csv?: string;
  json?: boolean;
}

export function addDuelCommand(program: Command): void {
  program
    .command('duel')
    .description("measure one brain's share of the kills against another, over paired matches")
    .argument('<brain>', 'a built-in brain with options, such as memory:share=off, or the path of a module')
    .argument('<rival>', 'the brain to measure it against')
    .option('--level <level>', 'a built-in arena or a level file', 'depot')
    .addOption(wallLayerFlag())
    .option('--size <n>', 'bots on each side', wholeNumber(1, MAX_FIGHTERS / 2), 4)
    .option('--matches <n>', 'counted matches, rounded up to whole pairs', wholeNumber(1, MAX_MATCHES), 40)
    .option('--minutes <n>', 'the length of a match', positiveNumber(MAX_MINUTES), 5)
    .option('--warm <n>', 'uncounted matches that both sides remember, before each', wholeNumber(0, MAX_WARM), 0)
    .option('--ffa', 'everyone against everyone')
    .addOption(choiceFlag('--difficulty <name>', "the bots' skill", DIFFICULTIES).default('normal'))
    .addOption(seedFlag())
    .option('--workers <n>', 'threads; the result is the same (default: one a core)', wholeNumber(1, MAX_WORKERS))
    .option('--csv <file>', 'write a row for each counted match')
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      () =>
        `\n${formatTable(
          ['Brain', 'What it is'],
          LAB_BRAINS.map(({ name, summary }) => [name, summary]),
        )}`,
    )
    .action(runDuel);
}

async function runDuel(brain: string, rival: string, flags: Flags): Promise<void> {
  const { level, inputs } = await loadLevel(flags.level, flags);
  const { size, matches, minutes, seed, warm, difficulty, ffa: freeForAll } = flags;
  const duel = defineDuel({
    brains: [brain, rival],
    level,
    size,
    matches,
    minutes,
    seed,
    warm,
    difficulty,
    freeForAll,
  });
  if (flags.csv !== undefined) checkWritable(flags.csv, { ...inputs, 'one of the brains': duel.brains });
  // Refuses a bad brain or level before any thread starts.
  startMatch(duel, { pair: 0, swapped: false }, await loadBrains(duel.brains));

  const results = await playOnThreads(duel, flags.workers);
  if (flags.csv !== undefined) writeOutput(flags.csv, formatDuelCsv(duel, results));
  const score = scoreDuel(results);
  const percent = (share: number): string => (100 * share).toFixed(1);
  const interval = score.ci95 < 1 ? ` ± ${percent(score.ci95)} (95% interval)` : ' (too few kills or matches to trust)';
  report(flags.json, score, () => [
    `${printable(duel.level.title)}, ${score.matches} matches of ${duel.minutes} min`,
    formatTable(
      ['Brain', 'Kills', 'Wins'],
      duel.brains.map((name, index) => [name, score.kills[index], score.wins[index]]),
    ),
    `Kill share of ${printable(brain)}: ${percent(score.killShare)}%${interval}`,
  ]);
}
