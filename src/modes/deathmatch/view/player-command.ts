import { FULL_MOVE, type Command } from '../../../engine/commands.ts';
import { angleOf } from '../../../math/angle.ts';
import { PING_KINDS, pingButtons } from '../buttons.ts';
import { FIRE, SPRINT, WEAPON_SHIFT, WEAPONS } from '../tuning.ts';
import type { Scene } from './scene.ts';

/** Shots fly at this height, so that is where the pointer must meet them. */
const GUN_HEIGHT = 0.5;
/** With no pointer to say how far, a ping lands this far ahead. */
const STICK_PING_CELLS = 8;

/** What the controls ask of a fighter. It aims with the right stick or at the pointer, or else the way it walks. */
export function readCommand({ game, stage, controls, shown }: Scene, player: number): Command {
  const moveX = Math.round(controls.lean('left', 'right') * FULL_MOVE);
  const moveY = Math.round(controls.lean('up', 'down') * FULL_MOVE);
  let aim = moveX === 0 && moveY === 0 ? game.state.Fighter.facing[player] : angleOf(moveX, moveY);
  let pointedCells = STICK_PING_CELLS;
  if (controls.aim) {
    aim = angleOf(controls.aim.x, controls.aim.y);
  } else if (controls.pointer) {
    const target = stage.camera.toFloor(controls.pointer, GUN_HEIGHT);
    aim = angleOf(target.x - shown.x[player], target.y - shown.y[player]);
    pointedCells = Math.hypot(target.x - shown.x[player], target.y - shown.y[player]);
  }
  const drawn = WEAPONS.findIndex((_, weapon) => controls.wasPressed(`weapon${weapon}`)) + 1;
  const buttons =
    (controls.isDown('fire') ? FIRE : 0) | (controls.isDown('sprint') ? SPRINT : 0) | (drawn << WEAPON_SHIFT);
  const ping = PING_KINDS.find((kind) => controls.wasPressed(kind));
  return { moveX, moveY, aim, buttons: buttons | (ping ? pingButtons(ping, pointedCells) : 0) };
}
