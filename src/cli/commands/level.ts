import type { Command } from 'commander';
import { Tile } from '../../level/board.ts';
import { countBricks } from '../../level/bricks.ts';
import { formatLevel } from '../../level/formats/native.ts';
import { countOpen } from '../../level/grid.ts';
import { InputError } from '../../level/input-error.ts';
import type { Level } from '../../level/level.ts';
import { countOf } from '../../math/wording.ts';
import { checkWritable, writeOutput } from '../files.ts';
import { jsonFlag, wallLayerFlag } from '../flags.ts';
import { loadLevel, type LevelFlags } from '../load-level.ts';
import { formatTable, printable, report } from '../output.ts';

type Counts = Record<string, number | { name: string; bricks: number }[]>;

function countParts(level: Level): Counts {
  if (level.kind === 'bricks') {
    return { stages: level.stages.map((stage) => ({ name: stage.name, bricks: countBricks(stage) })) };
  }
  if (level.kind === 'board') {
    const { width, height, tiles } = level;
    const walls = tiles.filter((tile) => tile !== Tile.empty);
    const diagonals = walls.filter((tile) => tile !== Tile.full).length;
    return { width, height, open: tiles.length - walls.length, walls: walls.length, sectors: 0, diagonals };
  }
  const { grid, sectorNames, items, spawns } = level;
  const open = countOpen(grid);
  return {
    width: grid.width,
    height: grid.height,
    open,
    walls: grid.open.length - open,
    sectors: sectorNames.length,
    items: items.length,
    spawns: spawns.length,
  };
}

interface Flags extends LevelFlags {
  json?: boolean;
}

interface OutputFlags extends Flags {
  output: string;
}

const MOST_PROBLEMS_SHOWN = 50;
/** Names that promise a format which is never written. Such a file may well be the user's own map or picture. */
const FOREIGN_EXTENSION = /\.(tmx|tmj|tsx|tsj|map|png|jpe?g|gif|webp|bmp|pdf)$/i;

async function printInfo(name: string, flags: Flags): Promise<void> {
  const { level, notes, walls } = await loadLevel(name, flags);
  const { title, kind } = level;
  const counts = countParts(level);
  const rows = Array.isArray(counts.stages)
    ? counts.stages.map((row, index) => ({ stage: index + 1, ...row }))
    : [counts];
  const layers = walls?.choices.map((layer) => ({ ...layer, isWall: walls.chosen.includes(layer.name) }));
  report(flags.json, { title, kind, ...counts, layers, notes }, () => [
    printable(title),
    formatTable(Object.keys(rows[0]), rows.map(Object.values)),
    ...(layers
      ? [
          formatTable(
            ['layer', 'holds', ''],
            layers.map((one) => [one.name, one.holds, one.isWall ? 'walls' : '']),
          ),
        ]
      : []),
  ]);
}

async function checkLevel(name: string, flags: Flags): Promise<void> {
  const { findProblems } = await import('../../level/problems/index.ts');
  const { level } = await loadLevel(name, flags);
  const problems = findProblems(level).map(({ severity, code, message }) => ({ severity, code, message }));
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const warnings = problems.length - errors;
  const lines = problems
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map(({ severity, message }) => printable(`${severity}: ${message}`));
  if (problems.length > lines.length) lines.push(`and ${problems.length - lines.length} more; --json lists them all`);
  const verdict =
    problems.length === 0 ? 'no problems' : `${countOf(errors, 'error')}, ${countOf(warnings, 'warning')}`;
  report(flags.json, { ok: errors === 0, errors, warnings, problems }, () =>
    [lines.join('\n'), `${printable(level.title)}: ${verdict}`].filter(Boolean),
  );
  if (errors > 0) process.exitCode = 1;
}

async function writeLevel(
  name: string,
  flags: OutputFlags,
  extension: string,
  format: (level: Level) => string,
): Promise<void> {
  const { output, json } = flags;
  const { level, inputs } = await loadLevel(name, flags);
  checkWritable(output, inputs);
  const foreign = FOREIGN_EXTENSION.exec(output)?.[0];
  if (foreign) throw new InputError(`${output}: this command writes ${extension} files, not ${foreign}`);
  writeOutput(output, format(level));
  report(json, { output }, () => [`Wrote ${printable(output)}`]);
}

async function convertLevel(name: string, flags: OutputFlags): Promise<void> {
  const { readLevel } = await import('../../level/read-level.ts');
  await writeLevel(name, flags, '.json', (level) => {
    const text = formatLevel(level);
    // The largest imports can outgrow the native format's limits, and a file that cannot be opened is of no use.
    readLevel(Buffer.from(text), `${flags.output} would not open again`);
    return text;
  });
}

export function addLevelCommands(program: Command): void {
  const group = program.command('level').description('inspect, check, convert and draw levels');
  const addCommand = (name: string, description: string): Command =>
    group
      .command(name)
      .description(description)
      .argument('<level>', 'a built-in level, or a Grudge, Tiled, Moving AI or LBreakout2 file')
      .addOption(wallLayerFlag())
      .addOption(jsonFlag());
  addCommand('info', "count a level's cells and sectors, or its bricks").action(printInfo);
  addCommand('check', 'list what is sealed off or out of reach; exits 1 on an error').action(checkLevel);
  addCommand('convert', 'write a level in the native format')
    .requiredOption('-o, --output <file>', 'the file to write')
    .action(convertLevel);
  addCommand('render', 'draw a level, with its sectors, as SVG')
    .requiredOption('-o, --output <file>', 'the file to write')
    .action(async (name: string, flags: OutputFlags) => {
      await writeLevel(name, flags, '.svg', (await import('../../render/svg/index.ts')).levelToSvg);
    });
  group
    .command('schema')
    .description('print the JSON Schema of the native format')
    .addOption(jsonFlag())
    .action(async () => {
      const { levelJsonSchema } = await import('../../level/formats/native-schema.ts');
      console.log(JSON.stringify(levelJsonSchema(), undefined, 2));
    });
}
