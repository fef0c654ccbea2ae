import { Command, CommanderError } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { InputError } from '../level/input-error.ts';
import { addBreakerCommand } from './commands/breaker.ts';
import { addDuelCommand } from './commands/duel.ts';
import { addLevelCommands } from './commands/level.ts';
import { addMatchCommand } from './commands/match.ts';
import { addPlayCommand } from './commands/play.ts';
import { addPongCommand } from './commands/pong.ts';
import { addReplayCommand } from './commands/replay.ts';
import { addServeCommand } from './commands/serve.ts';
import { addTictactoeCommand } from './commands/tictactoe.ts';
import { printable } from './output.ts';

const COMMANDS = [
  addPlayCommand,
  addServeCommand,
  addMatchCommand,
  addDuelCommand,
  addPongCommand,
  addBreakerCommand,
  addTictactoeCommand,
  addReplayCommand,
  addLevelCommands,
];
const EXIT_BAD_INPUT = 2;

const program = new Command('grudge')
  .description('An arena whose bots remember.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'grudge:')) });
for (const addCommand of COMMANDS) addCommand(program);

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) console.error(`grudge: ${printable(error.message)}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
}
