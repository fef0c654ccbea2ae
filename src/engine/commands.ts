/** A move axis runs from minus this to plus this. */
export const FULL_MOVE = 127;

/** All that a player can do in one tick, whether human, bot, remote or replayed. */
export interface Command {
  moveX: number;
  moveY: number;
  /** 0 to 65,535: an angle in a shooter, or whatever else a mode points at. */
  aim: number;
  /** Sixteen bits, which each mode names. */
  buttons: number;
}

/** A command for each entity. */
export interface Commands {
  readonly moveX: Int8Array;
  readonly moveY: Int8Array;
  readonly aim: Uint16Array;
  readonly buttons: Uint16Array;
}

/** A new command that neither moves nor presses anything. */
export function idleCommand(): Command {
  return { moveX: 0, moveY: 0, aim: 0, buttons: 0 };
}

/** Idle commands for the entities below `size`. */
export function createCommands(size: number): Commands {
  return {
    moveX: new Int8Array(size),
    moveY: new Int8Array(size),
    aim: new Uint16Array(size),
    buttons: new Uint16Array(size),
  };
}

/** Sets an entity's command, which stands until it is written again. */
export function writeCommand(commands: Commands, entity: number, command: Command): void {
  commands.moveX[entity] = command.moveX;
  commands.moveY[entity] = command.moveY;
  commands.aim[entity] = command.aim;
  commands.buttons[entity] = command.buttons;
}

export function copyCommand(from: Commands, to: Commands, entity: number): void {
  to.moveX[entity] = from.moveX[entity];
  to.moveY[entity] = from.moveY[entity];
  to.aim[entity] = from.aim[entity];
  to.buttons[entity] = from.buttons[entity];
}
