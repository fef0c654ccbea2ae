import type { Command } from 'commander';
import { MODES } from '../../match/modes.ts';
import { readReplayFile } from '../../match/replay-file.ts';
import { verifyReplay } from '../../match/replay.ts';
import { MAX_REPLAY_BYTES } from '../../match/tape.ts';
import { readInput } from '../files.ts';
import { jsonFlag } from '../flags.ts';
import { report } from '../output.ts';

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('play a replay through and check it against its hashes; exits 1 if they differ')
    .argument('<file>', 'a replay file')
    .addOption(jsonFlag())
    .action((file: string, { json }: { json?: boolean }) => {
      const result = verifyReplay(readReplayFile(readInput(file, MAX_REPLAY_BYTES), file), MODES, file);
      const verdict = result.verified ? 'Verified' : `Not verified: the match differs by tick ${result.divergedByTick}`;
      report(json, result, () => [`${verdict}. ${result.ticks} ticks, hash ${result.hash}`]);
      if (!result.verified) process.exitCode = 1;
    });
}
