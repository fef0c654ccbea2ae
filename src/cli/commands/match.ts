import type { Command } from 'commander';
import { Match } from '../../match/match.ts';
import { deathmatchWith } from '../../modes/deathmatch/custom/with-brains.ts';
import type { Deathmatch } from '../../modes/deathmatch/mode.ts';
import { MAX_FIGHTERS, MAX_MINUTES } from '../../modes/deathmatch/settings.ts';
import { summarise } from '../../modes/deathmatch/summary.ts';
import { DIFFICULTIES } from '../../modes/deathmatch/tuning.ts';
import { loadBrains } from '../brains.ts';
import { choiceFlag, jsonFlag, positiveNumber, seedFlag, wallLayerFlag, wholeNumber } from '../flags.ts';
import { loadLevel, type LevelFlags } from '../load-level.ts';
import { addMatchFileFlags, MatchFiles, type MatchFileFlags } from '../match-files.ts';
import { formatTable, printable, report, startProgress } from '../output.ts';

interface Flags extends LevelFlags, MatchFileFlags {
  level: string;
  team?: string[];
  size: number;
  minutes: number;
  seed: number;
  frags: number;
  difficulty: string;
  ffa?: boolean;
  personalities?: boolean;
  json?: boolean;
}

export function addMatchCommand(program: Command): void {
  const command = program
    .command('match')
    .description('play one deathmatch between bots, without a screen')
    .option('--level <level>', 'a built-in arena or a level file', 'depot')
    .addOption(wallLayerFlag())
    .option(
      '--team <brain>',
      'a team and its brain, such as memory:share=off or the path of a module; repeat for each team (default: memory against memory)',
      (brain, earlier: string[] = []) => [...earlier, brain],
    )
    .option('--size <n>', 'bots in each team', wholeNumber(1, MAX_FIGHTERS), 4)
    .option('--minutes <n>', 'the time limit', positiveNumber(MAX_MINUTES), 5)
    .option('--frags <n>', 'end when a team has this many kills; 0 for no limit', wholeNumber(0, 1e6), 0)
    .option('--ffa', 'everyone against everyone')
    .option('--personalities', 'make the bots bold, vengeful, forgetful, timid and gossips in turn')
    .addOption(choiceFlag('--difficulty <name>', "the bots' skill", DIFFICULTIES).default('normal'))
    .addOption(seedFlag());
  addMatchFileFlags(command).addOption(jsonFlag()).action(runMatch);
}

async function runMatch(flags: Flags): Promise<void> {
  const brains = [...(flags.team ?? [])];
  while (brains.length < 2) brains.push('memory');
  const { level, inputs } = await loadLevel(flags.level, flags);
  const files = new MatchFiles(flags, { ...inputs, 'one of the brains': brains });

  const match = new Match<Deathmatch>(deathmatchWith(await loadBrains(brains)), {
    seed: flags.seed,
    level,
    memories: files.memories,
    settings: {
      sides: brains.map((brain) => ({ brain, size: flags.size })),
      freeForAll: flags.ffa,
      minutes: flags.minutes,
      fragLimit: flags.frags,
      difficulty: flags.difficulty,
      personalities: flags.personalities ? 'on' : 'off',
    },
  });
  files.follow(match, match.game.lastTick, 'this arena');
  const progress = startProgress(match.game.lastTick);
  try {
    while (!match.game.isOver()) {
      match.step();
      if (match.tick % 600 === 0) progress.update(match.tick);
    }
  } finally {
    progress.stop();
  }

  files.write(match);
  printMatch(match, flags.json);
}

function printMatch(match: Match<Deathmatch>, json: boolean | undefined): void {
  const { teams, bots } = summarise(match.game);
  const hash = match.hash();
  report(json, { ticks: match.tick, hash, teams, bots }, () => [
    `${printable(match.game.state.arena.title)}, ${match.tick} ticks, hash ${hash}`,
    formatTable(
      ['Team', 'Brain', 'Kills', 'Deaths'],
      teams.map(({ brain, kills, deaths }, team) => [team, brain, kills, deaths]),
    ),
    formatTable(
      ['Bot', 'Team', 'Kills', 'Deaths', 'Sectors known', 'Longest stuck (s)'],
      bots
        .toSorted((a, b) => a.team - b.team || b.kills - a.kills)
        .map((bot) => [bot.name, bot.team, bot.kills, bot.deaths, bot.sectorsKnown, bot.longestStuckSeconds]),
    ),
  ]);
}
