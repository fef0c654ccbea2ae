import { idleCommand, type Command } from '../../../engine/commands.ts';
import { clamp } from '../../../math/scalar.ts';
import type { Point } from '../../../render/camera.ts';
import { PLACE, TRAIN_BRIEFLY, TRAIN_FULLY } from '../rules.ts';
import { squareAt } from './pieces.ts';
import { BOARD, type Scene } from './scene.ts';

function squareUnderPointer({ controls: { pointer }, stage }: Scene): number | undefined {
  return pointer && squareAt(BOARD, stage.camera.toFloor(pointer));
}

/** Gives a function that puts the cursor under the mouse whenever that has moved, so that a still one leaves it to the keys. */
export function followPointer(scene: Scene): () => void {
  let last: Point | undefined = scene.controls.pointer;
  return () => {
    if (scene.controls.pointer === last) return;
    last = scene.controls.pointer;
    scene.cursor = squareUnderPointer(scene) ?? scene.cursor;
  };
}

/** Also moves the cursor by the keys. */
export function readCommand(scene: Scene): Command {
  const { controls } = scene;
  const pressed = (action: string): number => Number(controls.wasPressed(action));
  const column = clamp((scene.cursor % 3) + pressed('right') - pressed('left'), 0, 2);
  const row = clamp(Math.floor(scene.cursor / 3) + pressed('down') - pressed('up'), 0, 2);
  const clicked = pressed('click') ? squareUnderPointer(scene) : undefined;
  scene.cursor = clicked ?? 3 * row + column;
  const places = clicked !== undefined || pressed('mark');
  const buttons = (places ? PLACE : 0) | (pressed('train') * TRAIN_BRIEFLY) | (pressed('trainFully') * TRAIN_FULLY);
  return { ...idleCommand(), aim: scene.cursor, buttons };
}
