import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { indexMemories, mergeMemories, type BotMemory } from '../ai/bot-memory.ts';
import { InputError } from '../level/input-error.ts';
import type { Match } from '../match/match.ts';
import { formatMemoryFile, MAX_MEMORY_BYTES, readMemoryFile } from '../match/memory-file.ts';
import { formatReplayFile } from '../match/replay-file.ts';
import { checkRecordable, recordMatch, type Replay } from '../match/replay.ts';
import { checkWritable, isSameFile, readInput, writeOutput, type Inputs } from './files.ts';
import { printable } from './output.ts';

export interface MatchFileFlags {
  memories?: string;
  saveMemories?: string;
  record?: string;
}

export function addMatchFileFlags(command: Command): Command {
  return command
    .option('--memories <file>', 'start with these memories')
    .option('--save-memories <file>', 'write the memories afterwards, keeping those of other bots and arenas')
    .option('--record <file>', 'write a replay');
}

function readMemories(path: string): BotMemory[] {
  return readMemoryFile(readInput(path, MAX_MEMORY_BYTES), path);
}

/** What a file that is about to be saved to holds. An empty one, as mktemp makes, has nothing to lose. */
function readStored(path: string): BotMemory[] {
  return existsSync(path) && statSync(path).size > 0 ? readMemories(path) : [];
}

/** `stored`, with the tables that the match's bots keep replaced. The rest of `loaded` only fills gaps. */
function saveOver(stored: readonly BotMemory[], loaded: readonly BotMemory[], match: Match): BotMemory[] {
  const all = indexMemories(stored);
  const learned = match.game.saveMemories();
  const played = indexMemories(learned);
  for (const [key, memory] of indexMemories(mergeMemories(match.startingMemories, learned, loaded))) {
    const tables = { ...memory.tables, ...all.get(key)?.tables };
    for (const name in played.get(key)?.tables) tables[name] = memory.tables[name];
    all.set(key, { ...memory, tables });
  }
  return [...all.values()];
}

/** The memories and the replay of one match on the command line. Every path is checked before the match is played. */
export class MatchFiles {
  readonly memories: readonly BotMemory[];
  private readonly flags: MatchFileFlags;
  private replaySoFar: (() => Replay) | undefined;

  constructor(flags: MatchFileFlags, inputs: Inputs) {
    const { memories, record, saveMemories } = flags;
    this.flags = flags;
    this.memories = memories === undefined ? [] : readMemories(memories);
    for (const path of [record, saveMemories]) if (path !== undefined) checkWritable(path, inputs);
    if (
      record !== undefined &&
      [saveMemories, memories].some((path) => path !== undefined && isSameFile(path, record))
    ) {
      throw new InputError(`${record}: the replay and the memories need different files`);
    }
    // A file that is not a memory file is refused here, so that it is never overwritten.
    if (saveMemories !== undefined) readStored(saveMemories);
  }

  /** Call before the first tick. `subject` names what the match's memories are of, as in "this arena". */
  follow(match: Match, mostTicks: number, subject: string): void {
    const { memories, record } = this.flags;
    if (this.memories.length > 0 && match.setup.memories.length === 0) {
      console.error(`grudge: ${printable(memories!)} holds no memories of ${subject}; the bots start with none`);
    }
    if (record === undefined) return;
    checkRecordable(match.game.seats.length, mostTicks, record);
    this.replaySoFar = recordMatch(match);
  }

  write(match: Match): void {
    const { memories, record, saveMemories } = this.flags;
    if (this.replaySoFar) writeOutput(record!, formatReplayFile(this.replaySoFar()));
    if (saveMemories === undefined) return;
    // Read afresh, because another command may have saved to it during the match.
    const stored = readStored(saveMemories);
    const isOneFile = memories !== undefined && isSameFile(memories, saveMemories);
    const file = Buffer.from(formatMemoryFile(saveOver(stored, isOneFile ? stored : this.memories, match)));
    if (file.length > MAX_MEMORY_BYTES) {
      throw new InputError(
        `${saveMemories}: left as it was, because it would outgrow the 128 MB that can be read again`,
      );
    }
    writeOutput(saveMemories, file);
  }
}
