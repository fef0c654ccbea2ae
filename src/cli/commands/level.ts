import type { Command } from 'commander';
import { Tile } from '../../level/board.ts';
import { countBricks } from '../../level/bricks.ts';
import { formatLevel } from '../../level/formats/native.ts';
import { countOpen } from '../../level/grid.ts';
import type { Level } from '../../level/level.ts';
import { writeOutput } from '../files.ts';
import { loadLevel } from '../load-level.ts';
import { jsonFlag } from '../flags.ts';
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

export function addLevelCommands(program: Command): void {
  const level = program.command('level').description('inspect and convert levels');
  level
    .command('info')
    .description("count a level's cells and sectors, or its bricks")
    .argument('<level>', 'a built-in level or a level file')
    .addOption(jsonFlag())
    .action(async (name: string, { json }: { json?: boolean }) => {
      const loaded = await loadLevel(name, {});
      const { title, kind } = loaded;
      const counts = countParts(loaded);
      const rows = Array.isArray(counts.stages) ? counts.stages : [counts];
      report(json, { title, kind, ...counts }, () => [
        printable(title),
        formatTable(Object.keys(rows[0]), rows.map(Object.values)),
      ]);
    });
  level
    .command('convert')
    .description('write a level in the native format')
    .argument('<level>', 'a built-in level or a level file')
    .requiredOption('-o, --output <file>', 'the file to write')
    .addOption(jsonFlag())
    .action(async (name: string, { output, json }: { output: string; json?: boolean }) => {
      writeOutput(output, formatLevel(await loadLevel(name, {})));
      report(json, { output }, () => [`Wrote ${printable(output)}`]);
    });
}
