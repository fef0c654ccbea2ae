import { FULL_MOVE } from '../engine/commands.ts';
import { InputError } from '../level/input-error.ts';

// Commands are nearly all that a server reads, and as JSON they took a fifth of its time. So their schema is this
// layout: the epoch in four bytes, then up to eight commands of ten.

/** Move x and y, aim, buttons, and the tick at which the player saw the others. */
export type SentCommand = readonly [moveX: number, moveY: number, aim: number, buttons: number, seenTick: number];

/** It names no seat: a socket acts only for its own. */
export interface CommandBatch {
  /** From the start of the match that the commands are meant for. */
  readonly epoch: number;
  readonly list: readonly SentCommand[];
}

const HEADER_BYTES = 4;
const COMMAND_BYTES = 10;
const MOST_COMMANDS = 8;

export function encodeCommands({ epoch, list }: CommandBatch): Uint8Array {
  const view = new DataView(new ArrayBuffer(HEADER_BYTES + list.length * COMMAND_BYTES));
  view.setUint32(0, epoch);
  list.forEach(([moveX, moveY, aim, buttons, seenTick], index) => {
    const at = HEADER_BYTES + index * COMMAND_BYTES;
    view.setInt8(at, moveX);
    view.setInt8(at + 1, moveY);
    view.setUint16(at + 2, aim);
    view.setUint16(at + 4, buttons);
    view.setUint32(at + 6, seenTick);
  });
  return new Uint8Array(view.buffer);
}

export function decodeCommands(bytes: Uint8Array): CommandBatch {
  const count = (bytes.length - HEADER_BYTES) / COMMAND_BYTES;
  if (!Number.isInteger(count) || count < 1 || count > MOST_COMMANDS) {
    throw new InputError(`commands: ${bytes.length} bytes are not 1 to ${MOST_COMMANDS} commands`);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const list: SentCommand[] = [];
  for (let at = HEADER_BYTES; at < bytes.length; at += COMMAND_BYTES) {
    const moveX = view.getInt8(at);
    const moveY = view.getInt8(at + 1);
    if (moveX < -FULL_MOVE || moveY < -FULL_MOVE) throw new InputError('commands: a move is faster than full');
    list.push([moveX, moveY, view.getUint16(at + 2), view.getUint16(at + 4), view.getUint32(at + 6)]);
  }
  return { epoch: view.getUint32(0), list };
}
