import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import sirv from 'sirv';
import { InputError } from '../../level/input-error.ts';
import { causeOf } from '../files.ts';
import { jsonFlag, wallLayerFlag, wholeNumber } from '../flags.ts';
import type { LevelFlags } from '../load-level.ts';
import { report } from '../output.ts';
import { withServedLevel } from '../served-level.ts';

/** Beside the built library, from which this code runs. */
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
      const servePage = sirv(PAGE_FOLDER, { etag: true });
      const server = createServer(
        level === undefined ? servePage : await withServedLevel(servePage, level, flags),
      ).listen(port, host);
      await once(server, 'listening').catch((error: unknown) => {
        throw new InputError(`cannot listen on ${host}, port ${port}: ${causeOf(error)}`);
      });
      const url = `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
      report(json, { url }, () => [`Grudge is ready at ${url}`, 'Press Ctrl+C to stop.']);
    });
}
