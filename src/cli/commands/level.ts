import type { Command } from 'commander';
import { formatLevel } from '../../level/formats/native.ts';
import { countOpen } from '../../level/grid.ts';
import { loadLevel, writeOutput } from '../files.ts';
import { jsonFlag } from '../flags.ts';
import { formatTable, printable, report } from '../output.ts';

export function addLevelCommands(program: Command): void {
  const level = program.command('level').description('inspect and convert levels');
  level
    .command('info')
    .description("count a level's cells and sectors")
    .argument('<level>', 'a built-in level or a level file')
    .addOption(jsonFlag())
    .action((name: string, { json }: { json?: boolean }) => {
      const { title, grid, sectorNames, items, spawns } = loadLevel(name);
      const open = countOpen(grid);
      const counts = {
        width: grid.width,
        height: grid.height,
        open,
        walls: grid.open.length - open,
        sectors: sectorNames.length,
        items: items.length,
        spawns: spawns.length,
      };
      report(json, { title, ...counts }, () => [
        printable(title),
        formatTable(Object.keys(counts), [Object.values(counts)]),
      ]);
    });
  level
    .command('convert')
    .description('write a level in the native format')
    .argument('<level>', 'a built-in level or a level file')
    .requiredOption('-o, --output <file>', 'the file to write')
    .addOption(jsonFlag())
    .action((name: string, { output, json }: { output: string; json?: boolean }) => {
      writeOutput(output, formatLevel(loadLevel(name)));
      report(json, { output }, () => [`Wrote ${printable(output)}`]);
    });
}
