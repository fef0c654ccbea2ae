import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { listen } from '../../server/addresses.ts';
import { jsonFlag, wallLayerFlag, wholeNumber } from '../flags.ts';
import type { LevelFlags } from '../load-level.ts';
import { report } from '../output.ts';
import { withServedLevel } from '../served-level.ts';

/** Beside the built command, from which this code runs. */
export const PAGE_FOLDER = fileURLToPath(new URL(/* @vite-ignore */ '../page', import.meta.url));

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('serve the game and print its address')
    .argument('[level]', 'a level file or a built-in level to open at once')
    .addOption(wallLayerFlag())
    .option('--port <n>', 'the browser keeps separate memories for each port', wholeNumber(0, 65535), 5870)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addOption(jsonFlag())
    .action(async (level: string | undefined, flags: LevelFlags & { port: number; host: string; json?: boolean }) => {
      const { port, host, json } = flags;
      // Loaded here, so that other commands do not wait for them.
      const [{ createServer }, { servePageFiles }] = await Promise.all([
        import('node:http'),
        import('../../server/page-files.ts'),
      ]);
      const servePage = servePageFiles(PAGE_FOLDER);
      const server = createServer(level === undefined ? servePage : await withServedLevel(servePage, level, flags));
      const url = `http://${host.includes(':') ? `[${host}]` : host}:${(await listen(server, host, port)).port}/`;
      report(json, { url }, () => [`Grudge is ready at ${url}`, 'Press Ctrl+C to stop.']);
    });
}
