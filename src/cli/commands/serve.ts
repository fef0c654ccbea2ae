import { homedir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../level/input-error.ts';
import type { ServeOptions } from '../../server/serve.ts';
import { jsonFlag, wholeNumber } from '../flags.ts';
import { printable, report } from '../output.ts';
import { PAGE_FOLDER } from './play.ts';

type Flags = Omit<ServeOptions, 'pageFolder' | 'log'> & { json?: boolean };

/** A shutdown that storage holds up is given up after this long. */
const SHUTDOWN_MS = 10_000;

function publicAddress(text: string): string {
  if (/^[^\s/?#@]+(\/[\w./-]*)?$/.test(text) && !text.includes('//') && URL.canParse(`http://${text}`)) {
    return text.replace(/\/$/, '');
  }
  throw new InvalidArgumentError('It must be like play.example.com/2 or 192.168.1.5:5871, without http://.');
}

async function run({ json, ...flags }: Flags): Promise<void> {
  // Loaded here, so that other commands do not wait for them.
  const [{ serve }, { pino, stdTimeFunctions }] = await Promise.all([import('../../server/serve.ts'), import('pino')]);
  const log = pino(
    { timestamp: stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    // Pino's own stream never lets the process exit once the log's reader has gone. Losing the log ends no match.
    process.stderr.on('error', () => {}),
  );
  const server = await serve({ ...flags, pageFolder: PAGE_FOLDER, log }).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    // What had already started would keep the process alive.
    console.error(`grudge: ${printable(error.message)}`);
    return process.exit(2);
  });
  // Colyseus leaves some of its calls to Redis unawaited, and one that fails must not end every match.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'a background task failed'));

  const stop = async (signal: string): Promise<void> => {
    if (server.health().status === 'stopping') return;
    log.info({ signal }, 'stopping');
    setTimeout(() => {
      log.error('gave up waiting for storage');
      process.exit(1);
    }, SHUTDOWN_MS);
    await server.close();
    log.info('stopped');
    process.exit(0);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop(signal));

  const { urls } = server;
  log.info({ urls, memories: flags.redis === undefined ? flags.data : 'redis' }, 'listening');
  report(json, { url: urls[0], urls }, () => [
    `Grudge is ready. Players open${urls.length > 1 ? ' one of' : ''}:\n${urls.map((url) => `  ${url}?online`).join('\n')}`,
    'Press Ctrl+C to stop.',
  ]);
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('host the game and its rooms for other machines')
    .option('--port <n>', 'the port to listen on', wholeNumber(0, 65535), 5870)
    .option('--host <address>', 'the address to listen on', '0.0.0.0')
    .option('--data <folder>', "where the bots' memories are kept", join(homedir(), '.grudge', 'memories'))
    .option('--redis <url>', 'share the lobby and the memories with other processes')
    .option('--public-address <host/path>', 'with --redis: where browsers reach this very process', publicAddress)
    .option('--trust-proxy <addresses...>', 'believe the X-Forwarded-For of these addresses or ranges', [])
    .option('--max-rooms <n>', 'rooms in this process', wholeNumber(1, 10_000), 100)
    .option('--max-rooms-per-address <n>', 'rooms that one address may open', wholeNumber(1, 10_000), 8)
    .option('--max-players-per-address <n>', 'players and spectators from one address', wholeNumber(1, 100_000), 64)
    .addOption(jsonFlag())
    .action(run);
}
